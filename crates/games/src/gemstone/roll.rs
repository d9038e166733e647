//! What the pages say alike about a roll and the totals that go into it.

use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::Endrolls;
use endroll_model::field::{Field, FieldSpec, Inputs, Role};
use endroll_model::format;
use endroll_model::report::{Block, Notice};

pub static DIE: Field<u8> = Field::whole("die", "Sides of the die", 1, 250)
    .help("Nearly always 100. A few spells and maneuvers roll a d80, a d125 or the like.")
    .default(100.0)
    .role(Role::Given);
pub static BONUS: Field<i32> = Field::whole("bonus", "Bonus to the roll", -999, 999)
    .help("Anything else that the roll adds, such as True Strike or “Bonus: +8”. A printed “- -5” adds 5.")
    .role(Role::Given);

pub(super) const NO_HIT: &str = "No hit";
/// For an attack with no critical table. The game never prints it, so Check my hits has to say how to get it.
pub(super) const RAW_DAMAGE: &str = "Raw damage (the printed damage less its critical)";

/// What the die shows, where it may be larger than a d100.
pub(super) const fn field() -> Field<u8> {
    Field::whole("roll", "Your roll", 1, 250).default(50.0).role(Role::Given)
}

pub(super) fn beyond_the_die(inputs: &Inputs, roll: u8) -> Option<Notice> {
    let sides = inputs.get(&DIE);
    (roll > sides).then(|| Notice::warning(format!("A d{sides} cannot show {roll}.")))
}

/// "always hits", "hits 45% of the time (on 56 or more)".
pub(super) fn how_often(verb: &str, endrolls: Endrolls) -> String {
    match endrolls.lowest_hitting_roll() {
        Some(2) if endrolls.fumbles(1) => {
            format!("{verb} unless you fumble ({})", format::chance(endrolls.hit_chance()))
        }
        Some(lowest @ 2..) => {
            format!("{verb} {} of the time (on {lowest} or more)", format::chance(endrolls.hit_chance()))
        }
        Some(_) => format!("always {verb}"),
        None => format!("never {verb}"),
    }
}

/// The part of a breakdown for a total that may be typed or built up.
pub(super) fn total(inputs: &Inputs, field: &'static FieldSpec, built: &Explained<i64>) -> Vec<Block> {
    match inputs.typed(field) {
        Some(seen) => vec![Block::Text(format!("{} is {}, as you typed it.", field.label, field.describe(Some(seen))))],
        None => vec![Block::Text(format!("{} is built up:", field.label)), Block::steps(&built.steps)],
    }
}
