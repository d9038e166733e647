//! The fields that say how the engine is set up.

use endroll_formulas::ultima::RuleSet;
use endroll_model::choices;
use endroll_model::field::{Field, Role};

pub static RULES: Field<RuleSet> = Field::rule_set(choices!(of RuleSet), "exult").help(
    "Current Exult is how the game plays now. A developer's description of 2009 has no reach, luck or stat changes.",
);
pub static DIFFICULTY: Field<i8> = Field::whole("difficulty", "Difficulty", -3, 3)
    .help("Exult's option, from −3 (easiest) to 3 (hardest). Each step is worth 2/30 to hit, 1 damage and 1 armor.")
    .role(Role::Given);
