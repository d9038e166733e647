//! What one creature does to the character. Each attack is taken at the highest AS or CS that it was seen with.

use endroll_formulas::gemstone::warding::{Cva, Td};
use endroll_formulas::gemstone::weapon::{Ds, Hit};
use endroll_formulas::gemstone::{AttackKind, Creature, CreatureAttack};
use endroll_model::field::Inputs;
use endroll_model::format;
use endroll_model::report::Cell;

use super::fields::{MY_BOLT_DS, MY_DS, MY_MAGIC_ARMOR, MY_TD};
use crate::gemstone::character::ASG;

pub(super) const COLUMNS: [&str; 4] = ["It hits you", "Its damage", "Its spells land", "Maneuvers"];

/// One attack against this character.
struct Threat {
    attack: &'static CreatureAttack,
    /// Or why it is unknown.
    chance: Result<f64, &'static str>,
    hit: Option<Hit>,
}

const UNKNOWN: &str = "Unknown";

/// A cell for each of [`COLUMNS`], and a sentence on the likeliest blow if any is known.
pub(super) fn assess(hunter: &Inputs, creature: &Creature) -> ([Cell; 4], Option<String>) {
    let of = |kinds: &'static [AttackKind]| creature.attacks.iter().filter(|attack| kinds.contains(&attack.kind));
    let blows: Vec<_> = of(&[AttackKind::Physical, AttackKind::Bolt]).map(|attack| blow(hunter, attack)).collect();
    let spells: Vec<_> = of(&[AttackKind::Warding]).map(|attack| spell(hunter, attack)).collect();
    let maneuvers: Vec<&str> = of(&[AttackKind::Maneuver]).map(|attack| attack.name).collect();
    // With no attack at all on record, nobody has looked.
    let none = || Cell::text(if creature.attacks.is_empty() { UNKNOWN } else { "None seen" });
    let cells = [
        likeliest(&blows, "AS").unwrap_or_else(|| Cell::text(UNKNOWN)),
        hardest(&blows),
        likeliest(&spells, "CS").unwrap_or_else(none),
        if maneuvers.is_empty() { none() } else { Cell::text(format::capitalized(&maneuvers.join(", "))) },
    ];
    let least = if blows.iter().all(|threat| threat.chance.is_ok()) { "" } else { "at least " };
    let chance = blows
        .iter()
        .filter_map(|threat| threat.chance.ok())
        .max_by(f64::total_cmp)
        .filter(|&chance| chance > 0.0 || least.is_empty());
    let sentence = |chance: f64| match chance {
        1.0 => " It always hits you.".to_owned(),
        _ => format!(" It hits you {least}{} of the time.", format::chance(chance)),
    };
    (cells, chance.map(sentence))
}

fn blow(hunter: &Inputs, attack: &'static CreatureAttack) -> Threat {
    let ds = match attack.kind {
        AttackKind::Bolt => hunter.get(&MY_BOLT_DS).ok_or("Needs bolt DS"),
        _ => hunter.get(&MY_DS).ok_or("Needs DS"),
    };
    match ds.and_then(|ds| attack.against(Ds(ds), hunter.get(&ASG)).ok_or(UNKNOWN)) {
        Ok(outcome) => Threat { attack, chance: Ok(outcome.endrolls.hit_chance()), hit: outcome.hit },
        Err(why) => Threat { attack, chance: Err(why), hit: None },
    }
}

fn spell(hunter: &Inputs, attack: &'static CreatureAttack) -> Threat {
    let armor = hunter.get(&ASG);
    let cva = Cva(if hunter.get(&MY_MAGIC_ARMOR) { armor.cva_magic } else { armor.cva } as i32);
    let cast = hunter.get(&MY_TD).ok_or("Needs TD").and_then(|td| attack.cast_at(Td(td), cva).ok_or(UNKNOWN));
    Threat { attack, chance: cast.map(|outcome| outcome.endrolls.hit_chance()), hit: None }
}

/// The chance of the attack that lands most often.
fn likeliest(threats: &[Threat], strength: &str) -> Option<Cell> {
    let named = |Threat { attack, .. }: &Threat| {
        let name = format::capitalized(attack.name);
        attack.strength.map_or_else(|| name.clone(), |value| format!("{name}, {strength} {value}"))
    };
    let known = threats.iter().filter_map(|threat| Some((threat.chance.ok()?, threat)));
    let unknown = threats.iter().filter_map(|threat| Some((threat.chance.err()?, threat)));
    let unknown = unknown.max_by_key(|(_, threat)| threat.attack.strength);
    Some(match (known.max_by(|one, other| one.0.total_cmp(&other.0)), unknown) {
        (Some((chance @ 1.0, threat)), _) | (Some((chance, threat)), None) => {
            Cell::chance(chance).detail(named(threat))
        }
        // It has no number to sort by, so that a gap never ranks as safe.
        (Some((chance, threat)), Some((_, gap))) if chance > 0.0 => Cell::text(format!(
            "{} or more",
            format::chance(chance)
        ))
        .detail(format!("{}. Not counted: {}", named(threat), gap.attack.name)),
        (_, Some((why, threat))) => Cell::text(why).detail(named(threat)),
        (None, None) => return None,
    })
}

/// The mean damage of a hit with the attack that deals most.
fn hardest(blows: &[Threat]) -> Cell {
    let mean = |hit: &Hit| hit.wound.as_ref().map_or(&hit.raw_damage, |wound| &wound.total_damage).mean();
    let hits = || blows.iter().filter_map(|threat| threat.hit.as_ref());
    let is_complete = !blows.is_empty() && blows.iter().all(|threat| threat.chance.is_ok());
    let Some(most) = hits().map(mean).max_by(f64::total_cmp) else {
        return if is_complete { Cell::shown(0.0, "None") } else { Cell::text(UNKNOWN) };
    };
    let detail = if hits().all(|hit| hit.wound.is_some()) { "" } else { "Plus a critical" };
    let text = format::whole(most.round() as i64);
    if is_complete { Cell::shown(most, text) } else { Cell::text(format!("{text} or more")) }.detail(detail)
}
