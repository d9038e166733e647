//! The fields of one attack, beside those of its two fighters, and the typed attack that they all make.

use endroll_formulas::ultima::{Attack, RuleSet};
use endroll_model::field::{Field, Inputs, Needs, Role};

use crate::ultima::character::fighter::{ATTACKER, COMPANIONS, DEFENDER, in_use, known_weapon, member, someone};
use crate::ultima::rules::{DIFFICULTY, RULES};

pub static DISTANCE: Field<u8> = Field::whole("distance", "Distance", 0, 255)
    .default(1.0)
    .unit("tiles")
    .role(Role::Given)
    .when(|inputs| inputs.get(&RULES) == RuleSet::Exult);
pub static HIT_MODIFIER: Field<i16> = Field::whole("hit_modifier", "Bonus to hit", -999, 999)
    .help("Points added to the attack, each worth 1/30. The 2009 rules have no bonuses of their own.")
    .role(Role::Given);
pub static RANGE_PENALTY: Field<i16> = Field::whole("range_penalty", "Range penalty", 0, 999)
    .help("Points taken from the attack. Exult's own penalty for a throw is counted already.")
    .role(Role::Given);

pub(super) fn attack(inputs: &Inputs) -> Result<Attack, Needs> {
    // A link with no party may rest on the fields' defaults. A player who has a party has not picked anyone yet.
    for (side, who) in [(&ATTACKER, "an attacker"), (&DEFENDER, "a defender")] {
        if !inputs.has_row(side) && !in_use(inputs, &COMPANIONS).is_empty() {
            return Err(someone(inputs, side, who));
        }
    }
    known_weapon(&inputs.row(&ATTACKER))?;
    let [attacker, defender] = [&ATTACKER, &DEFENDER].map(|side| member(&inputs.row(side)).combatant());
    Ok(Attack::new(attacker.fighter, attacker.weapon, defender.fighter)
        .with_ammo(attacker.ammo)
        .with_rules(inputs.get(&RULES))
        .with_difficulty(inputs.get(&DIFFICULTY))
        .with_distance(inputs.get(&DISTANCE))
        .with_hit_modifier(inputs.get(&HIT_MODIFIER))
        .with_range_penalty(inputs.get(&RANGE_PENALTY)))
}
