//! The list's order and filters.

use endroll_formulas::Named;
use endroll_formulas::gemstone::advice::Ranking;
use endroll_formulas::gemstone::{AREAS, Area, Town};
use endroll_model::field::{Choice, Field, Inputs, Role, choices_of};
use endroll_model::{choices, specs};

const ANY: &str = "any";

pub(super) static RANK: Field<Ranking> = filter(Field::choice("rank", "Order", choices!(of Ranking), "safe"))
    .help("Your mind absorbs only so much experience, so a safer hunt is usually the better one.");
pub(super) static TOWN: Field<Option<Town>> =
    filter(Field::lookup("town", "Town", choices!(town_choices), Town::from_id))
        .default_id(ANY)
        .help("Only some areas have a known town. The others show under “Any”.");
pub(super) static AREA: Field<Option<&'static Area>> =
    filter(Field::lookup("area", "Area", choices!(area_choices), Area::by_id))
        .offered(|inputs, choice| Area::by_id(&choice.id).is_some_and(|area| is_near_town(inputs, area)))
        .cleared_by(specs![TOWN]);
pub(super) static BELOW: Field<u8> = filter(Field::whole("levels_below", "Levels below yours", 0, 200)).default(5.0);
pub(super) static ABOVE: Field<u8> = filter(Field::whole("levels_above", "Levels above yours", 0, 200)).default(5.0);

const fn filter<T>(field: Field<T>) -> Field<T> {
    field.role(Role::View).of_question()
}

fn town_choices() -> Vec<Choice> {
    [vec![Choice::new(ANY, "Any")], choices_of::<Town>()].concat()
}

fn area_choices() -> Vec<Choice> {
    let towns = |area: &Area| area.towns.iter().map(|town| town.name()).collect::<Vec<_>>().join(", ");
    AREAS.iter().map(|area| Choice { detail: towns(area), ..Choice::new(area.id, area.name) }).collect()
}

fn is_near_town(inputs: &Inputs, area: &Area) -> bool {
    inputs.get(&TOWN).is_none_or(|town| area.towns.contains(&town))
}
