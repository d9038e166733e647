//! A folder for each question. A page uses the character and the target, and reaches another page only by its route.

pub mod boss;
mod common;
pub mod damage;
pub mod death;
pub mod defence;
pub mod hp;
pub mod maps;
pub mod plan;
pub mod route;
pub mod scrolls;
pub mod tables;
pub mod training;

use endroll_model::field::Inputs;
use endroll_model::link::Link;
use endroll_model::report::Action;

use super::GAME;

/// Opens the page at `route` with these inputs, and with these keys of its own as a link would have them.
fn open(route: &str, inputs: &Inputs, keys: &[(&str, String)]) -> Option<Action> {
    let page = GAME.pages().find(|page| page.route == route)?;
    let mut inputs = inputs.clone();
    for (key, text) in keys {
        let field = page.field(key)?;
        inputs.set(field, field.parse(text).ok()?);
    }
    Some(Action::open(&Link::of(page, inputs).on(page)))
}
