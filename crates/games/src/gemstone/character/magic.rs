//! The spells that the character wears, and the warding spell that they cast.

use endroll_formulas::Named;
use endroll_formulas::gemstone::warding::{Circle, Sphere};
use endroll_formulas::gemstone::{SPELLS, Spell};
use endroll_model::choices;
use endroll_model::field::{Choice, Field, Inputs, Role, TotalShift, Value, choices_of};

use super::training::ranks;
use super::unarmed::points;
use super::{adventurer, built, trained};

const ANY: &str = "any";

pub static WORN_SPELLS: Field<Vec<&'static Spell>> =
    Field::list_among("spells", "Spells on you", choices!(spell_choices), |ids| {
        ids.iter().filter_map(|id| Spell::by_number(id.parse().ok()?).ok()).collect::<Vec<_>>()
    })
    .help("Each counts as you would cast it, or at its base if you have no ranks in its circle.")
    .role(Role::Given);

pub static CS: Field<Option<i32>> = Field::whole("cs", "CS", -9_999, 99_999)
    .help(
        "Casting strength. Copy it from a roll in your log, or leave it to be built from your level, ranks and spells.",
    )
    .step(5.0)
    .stat()
    .auto(|inputs| Some(built(inputs, |given| given.cs = None).casting_strength().ok()?.into()))
    .total(TotalShift::By(|before, after| (built_cs(after) - built_cs(before)) as f64));
pub static CIRCLE: Field<Option<Circle>> =
    Field::lookup("circle", "Spell circle", choices!(circle_choices), Circle::from_id)
        .default_id(ANY)
        .help("A creature's TD differs from circle to circle.")
        .auto(|inputs| trained(inputs).main_circle().filter(|_| inputs.typed(&SPHERE).is_none()).map(Value::of))
        .role(Role::Given);
pub static SPHERE: Field<Sphere> = Field::choice("sphere", "Sphere of the spell", choices!(of Sphere), "spiritual")
    .help("Bard and wizard spells are elemental. Cleric, empath, ranger and paladin spells are spiritual.")
    .when(|inputs| inputs.get(&CIRCLE).is_none())
    .role(Role::Given);

pub static CIRCLE_RANKS: Field<Option<u16>> = ranks("circle_ranks", "Ranks in the spell's circle")
    .auto(|inputs| Some(i64::from(inputs.get(super::circle_ranks(circle(inputs)))?).into()));
pub static SECOND_RANKS: Field<Option<u16>> = ranks("second_ranks", "Ranks in a second circle").auto(|it| other(it, 0));
pub static THIRD_RANKS: Field<Option<u16>> = ranks("third_ranks", "Ranks in a third circle").auto(|it| other(it, 1));
pub static FOURTH_RANKS: Field<Option<u16>> = ranks("fourth_ranks", "Ranks in a fourth circle")
    .help("For a spell from a circle that you cannot train, all three of your own count as other circles.")
    .auto(|inputs| other(inputs, 2))
    .when(|inputs| !inputs.is_on(&CIRCLE_RANKS) || inputs.is_on(&FOURTH_RANKS));
pub static CS_BONUS: Field<i32> = points("cs_bonus", "Other CS").help(super::OTHER);

/// The circle that is named, or else the one that stands for the sphere.
pub(in crate::gemstone) fn circle(inputs: &Inputs) -> Circle {
    inputs.get(&CIRCLE).unwrap_or_else(|| inputs.get(&SPHERE).circles()[0])
}

/// The ranks of the other circles, where the player has typed any of them.
pub(super) fn typed_other_circles(inputs: &Inputs) -> Option<[u16; 3]> {
    let fields = [&SECOND_RANKS, &THIRD_RANKS, &FOURTH_RANKS];
    fields.iter().any(|field| inputs.typed(field).is_some()).then(|| fields.map(|field| inputs.get(field).unwrap_or(0)))
}

fn other(inputs: &Inputs, place: usize) -> Option<Value> {
    let ranks = trained(inputs).with_circle(circle(inputs)).other_circle_ranks()[place];
    (ranks > 0).then(|| i64::from(ranks).into())
}

fn built_cs(inputs: &Inputs) -> i64 {
    adventurer(inputs).built_casting_strength().value
}

fn circle_choices() -> Vec<Choice> {
    [vec![Choice::new(ANY, "Go by the sphere")], choices_of::<Circle>()].concat()
}

fn spell_choices() -> Vec<Choice> {
    let choice = |spell: &Spell| {
        let mut boosts: Vec<&str> = spell.boosts().map(Named::name).collect();
        boosts.dedup();
        Choice {
            group: Circle::of_spell(spell.number).map_or("Arcane and societies", Named::name),
            detail: if boosts.is_empty() { "Roundtime".to_owned() } else { boosts.join(", ") },
            ..Choice::new(spell.number.to_string(), format!("{} ({})", spell.name, spell.number))
        }
    };
    SPELLS.iter().map(choice).collect()
}
