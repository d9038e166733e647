//! The fields that say how the game is set up.

use endroll_formulas::ultima::RuleSet;
use endroll_formulas::ultima::tables::Game;
use endroll_model::field::{Field, Inputs, Role, Value};

use super::fighter::{CHARACTER, COMPANIONS, FOES};

pub static RULES: Field<RuleSet> = Field::rule_set("exult").help(
    "Current Exult is how the game plays now. A developer's description of 2009 has no reach, luck or stat changes.",
);
pub static DIFFICULTY: Field<i8> = Field::whole("difficulty", "Difficulty", -3, 3)
    .help("Exult's option, from −3 (easiest) to 3 (hardest). Each step is worth 2/30 to hit, 1 damage and 1 armor.")
    .role(Role::Given);

pub static GAME: Field<Game> = Field::choice("game", "Game", "black-gate")
    .help("Whose items to list.")
    .role(Role::View)
    .auto(|inputs| game_of_picks(inputs).map(Value::of));

/// A companion from The Black Gate can travel on to Serpent Isle, so any pick from there decides.
fn game_of_picks(inputs: &Inputs) -> Option<Game> {
    let picks = COMPANIONS.iter().chain(&FOES).filter_map(|row| inputs.row(row).get(&CHARACTER));
    picks.map(|pick| pick.game).max_by_key(|&game| game == Game::SerpentIsle)
}

pub(super) fn is_exult(inputs: &Inputs) -> bool {
    inputs.get(&RULES) == RuleSet::Exult
}
