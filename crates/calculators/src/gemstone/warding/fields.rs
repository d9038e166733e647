//! The fields of a warding spell, and the typed inputs that they make.

use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::warding::{self, Cast, Caster, Cs, Cva, Defender, Sphere, Td};

use crate::field::{Carry, Feeds, Field, Role, choices_of};
pub use crate::gemstone::roll::{BONUS, DIE};
pub use crate::gemstone::target::TARGET_ASG;
use crate::gemstone::{roll, target};
use crate::inputs::Inputs;

pub static CS: Field = Field::whole("cs", "CS", -9_999, 99_999)
    .help("Casting strength. Copy it from a roll in your log, or leave it empty and build it from your training.")
    .step(5.0)
    .auto(|inputs| Some(built_cs(inputs).value.into()))
    .observed(Carry::LikeAuto)
    .feeds(Feeds::AllBut(&["td"]));
pub static TD: Field = Field::whole("td", "TD", -9_999, 99_999)
    .help("Target defense against this spell. Copy it from a roll in your log, or leave it empty and build it up.")
    .step(5.0)
    .auto(|inputs| Some(built_td(inputs).value.into()))
    .observed(Carry::LikeAuto)
    .feeds(Feeds::AllBut(&["cs"]));
pub static CVA: Field = Field::whole("cva", "CvA", -999, 999)
    .help("Cast versus armor. The target's armor fills it in.")
    .auto(|inputs| Some(listed_cva(inputs).into()))
    .observed(Carry::By(cva_shift))
    .role(Role::Given)
    .feeds(Feeds::AllBut(&["cs", "td"]));
pub static ROLL: Field = roll::field().feeds(Feeds::Only(&["endroll"]));
pub static SPHERE: Field = Field::choice("sphere", "Sphere of the spell", choices_of::<Sphere>, "spiritual")
    .help("Bard and wizard spells are elemental. Cleric, empath, ranger and paladin spells are spiritual.")
    .role(Role::Given);

pub static LEVEL: Field = Field::whole("level", "Level", 0, 999);
pub static CIRCLE_RANKS: Field = Field::whole("circle_ranks", "Ranks in the spell's circle", 0, 999);
pub static SECOND_RANKS: Field = Field::whole("second_ranks", "Ranks in a second circle", 0, 999);
pub static THIRD_RANKS: Field = Field::whole("third_ranks", "Ranks in a third circle", 0, 999);
pub static FOURTH_RANKS: Field = Field::whole("fourth_ranks", "Ranks in a fourth circle", 0, 999)
    .help("For a spell from a circle that you cannot train, all three of your own count as other circles.")
    .when(|inputs| inputs.whole(&CIRCLE_RANKS) == 0 || inputs.whole(&FOURTH_RANKS) > 0);
pub static AURA: Field = bonus("aur_bonus", "Aura bonus").when(uses_aura);
pub static WISDOM: Field = bonus("wis_bonus", "Wisdom bonus").when(uses_wisdom);
pub static CS_BONUS: Field = bonus("cs_bonus", "Spells and other").step(5.0);

pub static CREATURE: Field = target::picker().fills(&[&TD, &CVA, &TARGET_ASG, &TARGET_LEVEL]);
pub static MAGIC_ARMOR: Field = of_target(Field::switch("magic_armor", "The armor is magical"));
pub static TARGET_LEVEL: Field = of_target(Field::whole("target_level", "Level", 0, 999))
    .auto(|inputs| Some(i64::from(target::creature(inputs)?.level).into()));
pub static TARGET_AURA: Field = of_target(bonus("target_aur_bonus", "Aura bonus")).when(uses_aura);
pub static TARGET_WISDOM: Field = of_target(bonus("target_wis_bonus", "Wisdom bonus")).when(uses_wisdom);
pub static TARGET_DISCIPLINE: Field =
    of_target(bonus("target_dis_bonus", "Discipline bonus")).when(|inputs| sphere(inputs) == Sphere::Mental);
pub static ELEMENTAL_TD: Field = of_target(bonus("elemental_td", "Elemental TD spells")).help(CROSSOVER);
pub static SPIRITUAL_TD: Field = of_target(bonus("spiritual_td", "Spiritual TD spells")).help(CROSSOVER);
pub static TD_BONUS: Field =
    of_target(bonus("td_bonus", "Other TD")).help("Anything that counts in full against this spell.");

const CROSSOVER: &str =
    "What they add against their own sphere. They give three quarters of it against sorcery, and half otherwise.";

pub(super) static ALL: &[&[&Field]] = &[
    &[&CS, &TD, &CVA, &ROLL, &DIE, &BONUS, &SPHERE],
    &[&LEVEL, &CIRCLE_RANKS, &SECOND_RANKS, &THIRD_RANKS, &FOURTH_RANKS, &AURA, &WISDOM, &CS_BONUS],
    &[&CREATURE, &TARGET_ASG, &MAGIC_ARMOR, &TARGET_LEVEL, &TARGET_AURA, &TARGET_WISDOM, &TARGET_DISCIPLINE],
    &[&ELEMENTAL_TD, &SPIRITUAL_TD, &TD_BONUS],
];

const fn bonus(key: &'static str, label: &'static str) -> Field {
    Field::whole(key, label, -999, 999)
}

const fn of_target(field: Field) -> Field {
    field.owner("Target").role(Role::Given)
}

pub(super) fn sphere(inputs: &Inputs) -> Sphere {
    inputs.pick(&SPHERE)
}

fn uses_aura(inputs: &Inputs) -> bool {
    matches!(sphere(inputs), Sphere::Elemental | Sphere::Sorcerer)
}

fn uses_wisdom(inputs: &Inputs) -> bool {
    matches!(sphere(inputs), Sphere::Spiritual | Sphere::Sorcerer)
}

fn listed_cva(inputs: &Inputs) -> i64 {
    let armor = target::armor(inputs, &TARGET_ASG);
    if inputs.is_on(&MAGIC_ARMOR) { armor.cva_magic } else { armor.cva }
}

/// A CvA that was seen with no armor named has no remainder to keep: an armor's own figure replaces it.
fn cva_shift(before: &Inputs, after: &Inputs) -> f64 {
    let old = if target::first_names_armor(before, after) { before.whole(&CVA) } else { listed_cva(before) };
    (listed_cva(after) - old) as f64
}

pub(super) fn built_cs(inputs: &Inputs) -> Explained<i64> {
    let mut caster = Caster::default();
    caster.level = inputs.whole(&LEVEL) as u16;
    caster.circle_ranks = inputs.whole(&CIRCLE_RANKS) as u16;
    caster.other_circle_ranks = [&SECOND_RANKS, &THIRD_RANKS, &FOURTH_RANKS].map(|field| inputs.whole(field) as u16);
    caster.stats.aura = inputs.whole(&AURA) as i32;
    caster.stats.wisdom = inputs.whole(&WISDOM) as i32;
    caster.other_bonus = inputs.whole(&CS_BONUS) as i32;
    warding::casting_strength(&caster, sphere(inputs))
}

pub(super) fn built_td(inputs: &Inputs) -> Explained<i64> {
    let points = |field: &Field| inputs.whole(field) as i32;
    let mut defender = Defender::default();
    defender.level = points(&TARGET_LEVEL) as u16;
    defender.stats.aura = points(&TARGET_AURA);
    defender.stats.wisdom = points(&TARGET_WISDOM);
    defender.stats.discipline = points(&TARGET_DISCIPLINE);
    defender.elemental_spells = points(&ELEMENTAL_TD);
    defender.spiritual_spells = points(&SPIRITUAL_TD);
    defender.other_bonus = points(&TD_BONUS);
    warding::target_defense(&defender, sphere(inputs))
}

pub(super) fn cast(inputs: &Inputs) -> Cast {
    let points = |field: &Field| inputs.whole(field) as i32;
    let mut cast = Cast::new(Cs(points(&CS)), Td(points(&TD)), Cva(points(&CVA)));
    cast.die = points(&DIE) as u8;
    cast.bonus = points(&BONUS);
    cast
}
