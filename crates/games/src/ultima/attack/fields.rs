//! The fields of one attack, beside those of its two fighters, and the typed attack that they all make.

use endroll_formulas::ultima::Attack;
use endroll_model::field::{Field, FieldSpec, Inputs, Role};
use endroll_model::specs;

use crate::ultima::fighter::{ATTACKER, DEFENDER, ammo, fighter, weapon};
use crate::ultima::rules::{DIFFICULTY, RULES, is_exult};

pub static DISTANCE: Field<u8> =
    Field::whole("distance", "Distance", 0, 255).default(1.0).unit("tiles").role(Role::Given).when(is_exult);
pub static HIT_MODIFIER: Field<i16> = Field::whole("hit_modifier", "Bonus to hit", -999, 999)
    .help("Points added to the attack, each worth 1/30. The 2009 rules have no bonuses of their own.")
    .role(Role::Given);
pub static RANGE_PENALTY: Field<i16> = Field::whole("range_penalty", "Range penalty", 0, 999)
    .help("Points taken from the attack. Exult's own penalty for a throw is counted already.")
    .role(Role::Given);

pub(super) static ALL: &[&[&FieldSpec]] = &[specs![RULES, DIFFICULTY, DISTANCE, HIT_MODIFIER, RANGE_PENALTY]];

pub(super) fn attack(inputs: &Inputs) -> Attack {
    let attacker = inputs.row(&ATTACKER);
    let mut attack = Attack::new(fighter(&attacker), weapon(&attacker), fighter(&inputs.row(&DEFENDER)));
    attack.ammo = ammo(&attacker);
    attack.rules = inputs.get(&RULES);
    attack.difficulty = inputs.get(&DIFFICULTY);
    attack.distance = inputs.get(&DISTANCE);
    attack.hit_modifier = inputs.get(&HIT_MODIFIER);
    attack.range_penalty = inputs.get(&RANGE_PENALTY);
    attack
}
