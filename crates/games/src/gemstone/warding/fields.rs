//! The fields of a warding spell, and the typed inputs that they make.

use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::warding::{self, Cast, Caster, Circle, Cs, Cva, Defender, Sphere, Td};
use endroll_formulas::gemstone::{Creature, Defense};
use endroll_model::field::{Choice, Feeds, Field, FieldSpec, Inputs, Role, TotalShift, choices_of};
use endroll_model::format::mid_sentence;
use endroll_model::specs;

use super::figures;
pub use crate::gemstone::character::LEVEL;
use crate::gemstone::defense::ListedDefense;
pub use crate::gemstone::roll::{BONUS, DIE};
pub use crate::gemstone::target::{CREATURE, TARGET_ASG};
use crate::gemstone::{roll, target};

pub static CS: Field<i32> = Field::whole("cs", "CS", -9_999, 99_999)
    .help("Casting strength. Copy it from a roll in your log, or leave it empty and build it from your training.")
    .step(5.0)
    .auto(|inputs| Some(built_cs(inputs).value.into()))
    .total(TotalShift::LikeAuto)
    .feeds(Feeds::AllBut(specs![figures::TD]));
pub static TD: Field<i32> = Field::whole("td", "TD", -9_999, 99_999)
    .help("Target defense against this spell. Copy it from a roll in your log, or leave it empty and build it up.")
    .step(5.0)
    .auto(|inputs| DEFENSE.middle(inputs).or_else(|| Some(built_td(inputs).value.into())))
    .unknown_when(td_request)
    .total(TotalShift::LikeAuto)
    .feeds(Feeds::AllBut(specs![figures::CS]))
    .cleared_by(specs![CREATURE])
    .of_target();
pub static CVA: Field<i32> = Field::whole("cva", "CvA", -999, 999)
    .help("Cast versus armor. The target's armor fills it in.")
    .auto(|inputs| Some(listed_cva(inputs).into()))
    .unknown_when(cva_request)
    .total(TotalShift::By(cva_shift))
    .role(Role::Given)
    .feeds(Feeds::AllBut(specs![figures::CS, figures::TD]))
    .cleared_by(specs![CREATURE]);
pub static ROLL: Field<u8> = roll::field().feeds(Feeds::Only(specs![figures::ENDROLL]));
pub static SPHERE: Field<Sphere> = Field::choice("sphere", "Sphere of the spell", "spiritual")
    .help("Bard and wizard spells are elemental. Cleric, empath, ranger and paladin spells are spiritual.")
    .when(|inputs| inputs.get(&CIRCLE).is_none())
    .role(Role::Given);
pub static CIRCLE: Field<Option<Circle>> = Field::lookup("circle", "Spell circle", circle_choices, Circle::from_id)
    .default_id("any")
    .help("A creature's TD differs from circle to circle.")
    .role(Role::Given);

pub static CIRCLE_RANKS: Field<u16> = Field::whole("circle_ranks", "Ranks in the spell's circle", 0, 999);
pub static SECOND_RANKS: Field<u16> = Field::whole("second_ranks", "Ranks in a second circle", 0, 999);
pub static THIRD_RANKS: Field<u16> = Field::whole("third_ranks", "Ranks in a third circle", 0, 999);
pub static FOURTH_RANKS: Field<u16> = Field::whole("fourth_ranks", "Ranks in a fourth circle", 0, 999)
    .help("For a spell from a circle that you cannot train, all three of your own count as other circles.")
    .when(|inputs| inputs.get(&CIRCLE_RANKS) == 0 || inputs.get(&FOURTH_RANKS) > 0);
pub static AURA: Field<i32> = bonus("aur_bonus", "Aura bonus").when(uses_aura);
pub static WISDOM: Field<i32> = bonus("wis_bonus", "Wisdom bonus").when(uses_wisdom);
pub static CS_BONUS: Field<i32> = bonus("cs_bonus", "Spells and other bonuses").step(5.0);

pub static MAGIC_ARMOR: Field<bool> = of_target(Field::switch("magic_armor", "The armor is magical"));
pub static TARGET_LEVEL: Field<u16> = of_target(Field::whole("target_level", "Level", 0, 999))
    .auto(|inputs| Some(i64::from(target::creature(inputs)?.level?).into()))
    .cleared_by(specs![CREATURE]);
pub static TARGET_AURA: Field<i32> = of_target(bonus("target_aur_bonus", "Aura bonus")).when(uses_aura);
pub static TARGET_WISDOM: Field<i32> = of_target(bonus("target_wis_bonus", "Wisdom bonus")).when(uses_wisdom);
pub static TARGET_DISCIPLINE: Field<i32> =
    of_target(bonus("target_dis_bonus", "Discipline bonus")).when(|inputs| sphere(inputs) == Sphere::Mental);
pub static ELEMENTAL_TD: Field<i32> = of_target(bonus("elemental_td", "Elemental TD spells")).help(CROSSOVER);
pub static SPIRITUAL_TD: Field<i32> = of_target(bonus("spiritual_td", "Spiritual TD spells")).help(CROSSOVER);
pub static TD_BONUS: Field<i32> =
    of_target(bonus("td_bonus", "Other TD")).help("Anything that counts in full against this spell.");

const CROSSOVER: &str =
    "What they add against their own sphere. They give three quarters of it against sorcery, and half otherwise.";

pub(super) static ALL: &[&[&FieldSpec]] = &[
    specs![CS, TD, CVA, ROLL, DIE, BONUS, SPHERE, CIRCLE],
    specs![LEVEL, CIRCLE_RANKS, SECOND_RANKS, THIRD_RANKS, FOURTH_RANKS, AURA, WISDOM, CS_BONUS],
    specs![CREATURE, TARGET_ASG, MAGIC_ARMOR, TARGET_LEVEL, TARGET_AURA, TARGET_WISDOM, TARGET_DISCIPLINE],
    specs![ELEMENTAL_TD, SPIRITUAL_TD, TD_BONUS],
];

/// What the hunting list takes from this page alone.
pub(in crate::gemstone) static OF_HUNTER: &[&FieldSpec] =
    specs![CS, SPHERE, CIRCLE, CIRCLE_RANKS, SECOND_RANKS, THIRD_RANKS, FOURTH_RANKS, AURA, WISDOM, CS_BONUS];

pub(in crate::gemstone) static DEFENSE: ListedDefense = ListedDefense {
    field: &TD.spec,
    meets: |inputs, creature| td_circle(inputs, creature).map(Defense::Td),
    // What was seen of a creature stands in for the part of TD that comes from level.
    added: |inputs| built_td(&inputs.with(&TARGET_LEVEL, 0)).value,
};

fn circle_choices() -> Vec<Choice> {
    [vec![Choice::new("any", "Any of a sphere")], choices_of::<Circle>()].concat()
}

/// The circle that is named, or else the one that stands for the sphere.
pub(super) fn circle(inputs: &Inputs) -> Circle {
    inputs.get(&CIRCLE).unwrap_or_else(|| inputs.get(&SPHERE).circles()[0])
}

/// The circle that the creature's TD is read from. A typed level asks for TD to be built up instead.
pub(super) fn td_circle(inputs: &Inputs, creature: &Creature) -> Option<Circle> {
    creature.nearest_td_circle(circle(inputs)).filter(|_| inputs.typed(&TARGET_LEVEL).is_none())
}

/// The sister circle whose TD is in force, where the creature's own is unknown.
pub(in crate::gemstone) fn borrowed_circle(inputs: &Inputs) -> Option<Circle> {
    td_circle(inputs, target::creature(inputs)?).filter(|&used| used != circle(inputs) && inputs.typed(&TD).is_none())
}

fn td_request(inputs: &Inputs) -> Option<String> {
    let name = format!("TD against {} spells", mid_sentence(sphere(inputs).name()));
    DEFENSE.request(inputs, &name).filter(|_| inputs.typed(&TARGET_LEVEL).is_none())
}

fn cva_request(inputs: &Inputs) -> Option<String> {
    let lacks_armor = target::creature(inputs).is_some() && !target::names_armor(inputs);
    lacks_armor.then(|| "The CvA from your log would do as well.".to_owned())
}

const fn bonus(key: &'static str, label: &'static str) -> Field<i32> {
    Field::whole(key, label, -999, 999)
}

const fn of_target<T>(field: Field<T>) -> Field<T> {
    field.owner("Target").of_target().role(Role::Given)
}

pub(super) fn sphere(inputs: &Inputs) -> Sphere {
    circle(inputs).sphere()
}

fn uses_aura(inputs: &Inputs) -> bool {
    matches!(sphere(inputs), Sphere::Elemental | Sphere::Sorcerer)
}

fn uses_wisdom(inputs: &Inputs) -> bool {
    matches!(sphere(inputs), Sphere::Spiritual | Sphere::Sorcerer)
}

fn listed_cva(inputs: &Inputs) -> i64 {
    let armor = inputs.get(&TARGET_ASG);
    if inputs.get(&MAGIC_ARMOR) { armor.cva_magic } else { armor.cva }
}

/// A CvA that was seen with no armor named has no remainder to keep: an armor's own figure replaces it.
fn cva_shift(before: &Inputs, after: &Inputs) -> f64 {
    let old = if target::first_names_armor(before, after) { before.get(&CVA).into() } else { listed_cva(before) };
    (listed_cva(after) - old) as f64
}

pub(super) fn built_cs(inputs: &Inputs) -> Explained<i64> {
    let mut caster = Caster::default();
    caster.level = inputs.get(&LEVEL);
    caster.circle_ranks = inputs.get(&CIRCLE_RANKS);
    caster.other_circle_ranks = [&SECOND_RANKS, &THIRD_RANKS, &FOURTH_RANKS].map(|field| inputs.get(field));
    caster.stats.aura = inputs.get(&AURA);
    caster.stats.wisdom = inputs.get(&WISDOM);
    caster.other_bonus = inputs.get(&CS_BONUS);
    warding::casting_strength(&caster, sphere(inputs))
}

pub(super) fn built_td(inputs: &Inputs) -> Explained<i64> {
    let mut defender = Defender::default();
    defender.level = inputs.get(&TARGET_LEVEL);
    defender.stats.aura = inputs.get(&TARGET_AURA);
    defender.stats.wisdom = inputs.get(&TARGET_WISDOM);
    defender.stats.discipline = inputs.get(&TARGET_DISCIPLINE);
    defender.elemental_spells = inputs.get(&ELEMENTAL_TD);
    defender.spiritual_spells = inputs.get(&SPIRITUAL_TD);
    defender.other_bonus = inputs.get(&TD_BONUS);
    warding::target_defense(&defender, sphere(inputs))
}

pub(super) fn cast(inputs: &Inputs) -> Cast {
    let mut cast = Cast::new(Cs(inputs.get(&CS)), Td(inputs.get(&TD)), Cva(inputs.get(&CVA)));
    cast.die = inputs.get(&DIE);
    cast.bonus = inputs.get(&BONUS);
    cast
}
