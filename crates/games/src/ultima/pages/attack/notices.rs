//! What a player should know before trusting the figures.

use endroll_formulas::Named;
use endroll_formulas::ultima::tables::Role;
use endroll_formulas::ultima::{Effect, Flag, RuleSet, spawned_stat};
use endroll_model::field::Inputs;
use endroll_model::format;
use endroll_model::report::Notice;

use super::Blow;
use crate::ultima::character::fighter::notices::*;
use crate::ultima::character::fighter::{ATTACKER, CHARACTER, DEFENDER};

pub(super) const CORRECTION: &str = "The 2009 description swaps the two Combat values in its hit rule, so that training would \
     make a fighter worse. Both rule sets use the corrected rule, as the engine does.";

pub(super) fn notices(blow: &Blow) -> Vec<Notice> {
    let Blow { inputs, attack, .. } = blow;
    let (attacker, defender) = (inputs.row(&ATTACKER), inputs.row(&DEFENDER));
    let correction = (attack.rules == RuleSet::Post).then(|| Notice::info(CORRECTION));
    let of_attack =
        [helpless_attacker(blow), target_state(blow), weapon_note(&attacker), blast(blow), effects(blow), correction];
    let of_defender = of_all(std::slice::from_ref(&defender), &[armor_total, no_room, unknown_armor]);
    let of_both = of_all(&[attacker, defender], &[spawn_spread, character_note, combat_cap, unconfirmed]);
    of_attack.into_iter().flatten().chain(of_defender).chain(of_both).collect()
}

fn helpless_attacker(Blow { attack, .. }: &Blow) -> Option<Notice> {
    // Strength 0 alone means health 0, but says nothing of the attacker's state.
    let is_stated = attack.attacker.health.is_some() || !attack.attacker.status.is_empty();
    (is_stated && attack.attacker.is_helpless())
        .then(|| Notice::warning("The attacker is helpless, and in the game would not attack at all."))
}

fn target_state(Blow { attack, .. }: &Blow) -> Option<Notice> {
    let target = &attack.defender;
    Some(Notice::warning(match target.damage_to_kill() {
        None => "Health never drops below −50, so no damage kills a target with Strength of 150 or more.",
        Some(0) => "The defender is dead already: its health is below minus a third of its Strength.",
        _ => return None,
    }))
}

fn spawn_spread(inputs: &Inputs) -> Option<Notice> {
    let kind = inputs.get(&CHARACTER).filter(|entry| entry.value.role == Role::Creature)?;
    let strength = spawned_stat(kind.value.fighter.strength);
    let (name, least, most) = (kind.name, strength.min(), strength.max());
    Some(Notice::info(format!("{name}. Each one spawns with its own stats: Strength runs from {least} to {most}.")))
}

fn blast(Blow { attack, .. }: &Blow) -> Option<Notice> {
    let explodes = attack.weapon.flags.union(attack.ammo.flags).contains(Flag::Explodes);
    (explodes && attack.rules == RuleSet::Exult)
        .then(|| Notice::info("Everyone in the blast takes a roll of their own, friends and attacker included."))
}

fn effects(Blow { attack, .. }: &Blow) -> Option<Notice> {
    let lasting = |(effect, _): (Effect, f64)| {
        let (shortest, longest) = effect.lasts()?;
        Some(format!("{} lasts {} seconds. ", effect.name(), format::range(shortest, longest)))
    };
    let durations: String = attack.effect_chances().into_iter().filter_map(lasting).collect();
    (!durations.is_empty()).then(|| Notice::info(durations + "The counts of attacks assume that no effect takes hold."))
}
