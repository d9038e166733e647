//! What several pages say alike.

pub(super) mod cases;
pub(super) mod criticals;
pub(super) mod listed_defense;
pub(super) mod penalty_tables;
pub(super) mod prey;
pub(in crate::gemstone) mod roll;
pub(super) mod timing;

use endroll_model::field::{Change, Inputs};
use endroll_model::link::Link;
use endroll_model::report::Action;

use crate::gemstone::GAME;

/// Opens another of the game's pages with the same character and target, and these changes.
pub(super) fn open(route: &str, inputs: &Inputs, changes: &[Change]) -> Option<Action> {
    let page = GAME.pages().find(|page| page.route == route)?;
    Some(Action::open(&Link::of(page, inputs.with_all(changes)).on(page)))
}
