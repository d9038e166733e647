//! The fields that say how the game is set up.

use endroll_formulas::ultima::RuleSet;
use endroll_model::field::{Field, Inputs, Role};

pub static RULES: Field<RuleSet> = Field::rule_set("exult").help(
    "Exult today is read from the engine. The 2009 post is a developer's summary, with no reach, luck or stat changes.",
);
pub static DIFFICULTY: Field<i8> = Field::whole("difficulty", "Difficulty", -3, 3)
    .help("Exult's option, from −3 (easiest) to 3 (hardest). Each step is worth 2/30 to hit, 1 damage and 1 armor.")
    .role(Role::Given);

pub(super) fn is_exult(inputs: &Inputs) -> bool {
    inputs.get(&RULES) == RuleSet::Exult
}
