//! The hunter's defenses and the list's filters. The attack is that of the other pages.

use endroll_formulas::Named;
use endroll_formulas::gemstone::{AREAS, Area, Town};
use endroll_model::field::{Choice, Field, FieldSpec, Inputs, Role, Value, choices_of};
use endroll_model::specs;

use crate::gemstone::character::{ASG, LEVEL, LIGHT, MANEUVERS, STANCE, STR_BONUS};
use crate::gemstone::{unarmed, warding, weapon};

/// Which page's attack the list is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Unarmed,
    Weapon,
    Spell,
}

impl Named for Method {
    const ALL: &'static [Self] = &[Self::Unarmed, Self::Weapon, Self::Spell];

    fn id(self) -> &'static str {
        match self {
            Self::Unarmed => "unarmed",
            Self::Weapon => "weapon",
            Self::Spell => "spell",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Unarmed => "Unarmed combat",
            Self::Weapon => "A weapon or bolt",
            Self::Spell => "A warding spell",
        }
    }
}

pub static METHOD: Field<Method> =
    Field::choice("hunt_with", "Hunt with", "unarmed").auto(|inputs| Some(Value::of(likeliest_method(inputs))));

pub static MY_DS: Field<Option<i32>> = Field::whole("my_ds", "Your DS", -9_999, 99_999)
    .help("From a creature's swing at you, in the stance that you attack from.")
    .step(10.0);
pub static MY_BOLT_DS: Field<Option<i32>> =
    Field::whole("my_bolt_ds", "Your DS against bolts", -9_999, 99_999).step(10.0);
pub static MY_TD: Field<Option<i32>> = Field::whole("my_td", "Your TD", -9_999, 99_999)
    .help("From a spell cast at you. It differs by circle, so type your lowest.")
    .step(5.0);
pub static MY_MAGIC_ARMOR: Field<bool> = Field::switch("my_magic_armor", "Your armor is magical");

pub static TOWN: Field<Option<Town>> = Field::lookup("town", "Town", town_choices, Town::from_id)
    .default_id(ANY)
    .help("Only some areas have a known town. The others show under “Any”.")
    .role(Role::View);
pub static AREA: Field<Option<&'static Area>> = Field::lookup("area", "Area", area_choices, Area::by_id)
    .offered(|inputs, choice| Area::by_id(&choice.id).is_some_and(|area| is_near_town(inputs, area)))
    .role(Role::View)
    .cleared_by(specs![TOWN]);
pub static BELOW: Field<u8> = Field::whole("levels_below", "Levels below yours", 0, 200).default(5.0).role(Role::View);
pub static ABOVE: Field<u8> = Field::whole("levels_above", "Levels above yours", 0, 200).default(5.0).role(Role::View);

pub(super) static ALL: &[&[&FieldSpec]] = &[
    specs![LEVEL, METHOD, STANCE, ASG, LIGHT, MANEUVERS, STR_BONUS],
    unarmed::fields::OF_HUNTER,
    weapon::fields::OF_HUNTER,
    warding::fields::OF_HUNTER,
    specs![MY_DS, MY_BOLT_DS, MY_TD, MY_MAGIC_ARMOR, TOWN, AREA, BELOW, ABOVE],
];

const ANY: &str = "any";

fn likeliest_method(inputs: &Inputs) -> Method {
    let is_set = |fields: &[&'static FieldSpec]| fields.iter().any(|field| inputs.typed(field).is_some());
    if is_set(specs![weapon::fields::WEAPON]) {
        Method::Weapon
    } else if is_set(specs![unarmed::fields::UAF, unarmed::fields::BRAWLING]) {
        Method::Unarmed
    } else if is_set(specs![warding::fields::CS, warding::fields::CIRCLE_RANKS]) {
        Method::Spell
    } else if is_set(specs![weapon::fields::AS, weapon::fields::WEAPON_RANKS]) {
        Method::Weapon
    } else {
        Method::Unarmed
    }
}

fn town_choices() -> Vec<Choice> {
    [vec![Choice::new(ANY, "Any")], choices_of::<Town>()].concat()
}

fn area_choices() -> Vec<Choice> {
    AREAS.iter().map(|area| Choice { detail: towns(area), ..Choice::new(area.id, area.name) }).collect()
}

fn towns(area: &Area) -> String {
    area.towns.iter().map(|town| town.name()).collect::<Vec<_>>().join(", ")
}

fn is_near_town(inputs: &Inputs, area: &Area) -> bool {
    inputs.get(&TOWN).is_none_or(|town| area.towns.contains(&town))
}

/// Whether the filters let this area through.
pub(super) fn shows(inputs: &Inputs, area: &Area) -> bool {
    inputs.get(&AREA).map_or_else(|| is_near_town(inputs, area), |picked| picked == area)
}
