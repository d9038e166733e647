//! Which items the planner offers.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::Source;
use endroll_formulas::maple::plan::Wanted;
use endroll_model::choices;
use endroll_model::field::{Field, Inputs, Role, Row, Subject, Value};

use crate::maple::character::gear;

pub static SOURCES: Field<Vec<Source>> = Field::list("plan.sources", "Items from", choices!(of Source))
    .help("Sources are those of a Cosmic server. “Unconfirmed drops” are ones that the game's Monster Book does not list.")
    .auto(|inputs| Some(Value::list(if inputs.is_on(&RARE) { Source::ALL } else { &Source::ORDINARY }.iter().copied())))
    .role(Role::View)
    .of_question();
pub static RARE: Field<bool> =
    Field::switch("plan.rare", "Every source").when(|inputs| inputs.is_on(&RARE)).role(Role::View).of_question();
pub static LEVELS_AHEAD: Field<u32> = Field::whole("plan.levels", "Look ahead", 0, 200)
    .help("Upgrades are listed up to this far above your level.")
    .unit("levels")
    .default(10.0)
    .role(Role::View)
    .of_question();
pub static HIDDEN: Field<Vec<u32>> =
    Field::list_among("plan.hide", "Hidden items", choices!(gear::item_choices), |ids| {
        ids.iter().flat_map(|id| id.parse()).collect()
    })
    .role(Role::View)
    .of_question();

/// An item whose own stats are known, such as one that is for sale.
pub static OFFER: Row =
    Row::new("plan.item", "Item to try", gear::OF_A_SLOT).adjusted(|_, copy| copy.subject = Subject::Question);

pub(super) fn wanted(inputs: &Inputs) -> Wanted {
    let mut wanted = Wanted::default();
    wanted.sources = inputs.get(&SOURCES);
    wanted.levels_ahead = inputs.get(&LEVELS_AHEAD);
    wanted.hidden = inputs.get(&HIDDEN);
    wanted.on_offer = Vec::from_iter(gear::typed_piece(inputs, &OFFER));
    wanted
}
