//! Which rolls are summed up and listed.

use endroll_formulas::Named;
use endroll_formulas::gemstone::log::Party;
use endroll_model::field::{Choice, Field, Role};
use endroll_model::{choices, specs};

/// `None` for every roll.
pub(super) static WHOSE: Field<Option<Party>> =
    Field::lookup("whose", "Rolls to sum up", choices!(whose_choices), Party::from_id)
        .default_id("you")
        .role(Role::View);
pub(super) static MISMATCHES_ONLY: Field<bool> =
    Field::lookup("list", "Rolls to list", choices!(list_choices), |id| id == MISMATCHED)
        .default_id("all")
        .role(Role::View);
pub(super) static FIRST_ROLL: Field<u32> = first("first_roll", "First roll listed").cleared_by(specs![MISMATCHES_ONLY]);
pub(super) static FIRST_UNREADABLE: Field<u32> = first("first_unreadable", "First unreadable line listed");

const MISMATCHED: &str = "mismatched";

const fn first(key: &'static str, label: &'static str) -> Field<u32> {
    Field::whole(key, label, 1, 99_999_999).default(1.0).role(Role::View)
}

fn whose_choices() -> Vec<Choice> {
    let choices =
        [("you", "Your attacks"), ("at-you", "Attacks on you"), ("others", "Others' attacks"), ("all", "Every roll")];
    choices.map(|(id, label)| Choice::new(id, label)).into()
}

fn list_choices() -> Vec<Choice> {
    vec![Choice::new("all", "Every roll"), Choice::new(MISMATCHED, "Rolls that do not add up")]
}
