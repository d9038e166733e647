//! What a player should know before trusting the figures.

use endroll_formulas::Named;
use endroll_formulas::ultima::tables::Role;
use endroll_formulas::ultima::{Effect, Flag, RuleSet, spawned_stat};
use endroll_model::field::Inputs;
use endroll_model::format;
use endroll_model::report::Notice;

use super::Fight;
use crate::ultima::fighter::notices::{armor_total, combat_cap, unconfirmed, weapon_note};
use crate::ultima::fighter::{ARMOR, ATTACKER, CHARACTER, DEFENDER};

pub(super) const CORRECTION: &str = "The 2009 description swaps the two Combat values in its hit rule, so that training would \
     make a fighter worse. Both rule sets use the corrected rule, as the engine does.";

pub(super) fn notices(fight: &Fight) -> Vec<Notice> {
    let Fight { inputs, attack, .. } = fight;
    [
        helpless_attacker(fight),
        target_state(fight),
        armor_total(&inputs.row(&DEFENDER)),
        weapon_note(&inputs.row(&ATTACKER)),
        character_note(&inputs.row(&ATTACKER)),
        character_note(&inputs.row(&DEFENDER)),
        combat_cap(&inputs.row(&ATTACKER)),
        combat_cap(&inputs.row(&DEFENDER)),
        unconfirmed(&[inputs.row(&ATTACKER), inputs.row(&DEFENDER)]),
        blast(fight),
        effects(fight),
        (attack.rules == RuleSet::Post).then(|| Notice::info(CORRECTION)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn helpless_attacker(Fight { attack, .. }: &Fight) -> Option<Notice> {
    // Strength 0 alone means health 0, but says nothing of the attacker's state.
    let is_stated = attack.attacker.health.is_some() || !attack.attacker.status.is_empty();
    (is_stated && attack.attacker.is_helpless())
        .then(|| Notice::warning("The attacker is helpless, and in the game would not attack at all."))
}

fn target_state(Fight { attack, .. }: &Fight) -> Option<Notice> {
    let target = &attack.defender;
    Some(Notice::warning(match target.damage_to_kill() {
        None => "Health never drops below −50, so no damage kills a target with Strength of 150 or more.",
        Some(0) => "The defender is dead already: its health is below minus a third of its Strength.",
        _ if target.is_unconscious() && target.current_health() > 0 => {
            "An unconscious fighter has health of 0 or less. Type the defender's health for the odds of a kill."
        }
        _ => return None,
    }))
}

fn character_note(inputs: &Inputs) -> Option<Notice> {
    let entry = inputs.get(&CHARACTER)?;
    let (character, defends) = (&entry.value, inputs.current_row() == Some(&DEFENDER));
    let fact = match character.role {
        Role::Creature => {
            let strength = spawned_stat(character.fighter.strength);
            format!("Each one spawns with its own stats: Strength runs from {} to {}.", strength.min(), strength.max())
        }
        _ if !defends => String::new(),
        Role::Named => "Natural armor and immunities are unknown, and start at none.".to_owned(),
        Role::Individual => String::new(),
        _ if character.gear.is_empty() || inputs.get(&ARMOR) > 0 => String::new(),
        _ => format!("Nothing is worn yet. A new game gives: {}.", character.gear),
    };
    let text = format!("{fact} {}", character.note);
    (!text.trim().is_empty()).then(|| Notice::info(format!("{}. {}", entry.name, text.trim())))
}

fn blast(Fight { attack, .. }: &Fight) -> Option<Notice> {
    let explodes = attack.weapon.flags.union(attack.ammo.flags).contains(Flag::Explodes);
    (explodes && attack.rules == RuleSet::Exult)
        .then(|| Notice::info("Everyone in the blast takes a roll of their own, friends and attacker included."))
}

fn effects(Fight { attack, .. }: &Fight) -> Option<Notice> {
    let lasting = |(effect, _): (Effect, f64)| {
        let (shortest, longest) = effect.lasts()?;
        Some(format!("{} lasts {} seconds. ", effect.name(), format::range(shortest, longest)))
    };
    let durations: String = attack.effect_chances().into_iter().filter_map(lasting).collect();
    (!durations.is_empty()).then(|| Notice::info(durations + "The counts of attacks assume that no effect takes hold."))
}
