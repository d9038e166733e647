//! The fields of an attack with a weapon, and the typed inputs that they make.

use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::weapon::{self, As, Attack, Conditions, DamageType, Ds, Training, WEAPONS, Weapon};
use endroll_formulas::gemstone::{BodyPart, Lighting, Stance};

use crate::field::{Carry, Choice, Feeds, Field, Role, choices_of};
use crate::format;
use crate::gemstone::roll;
pub use crate::gemstone::roll::{BONUS, DIE};
pub use crate::gemstone::target::TARGET_ASG;
use crate::gemstone::target::{self, Defense};
use crate::inputs::Inputs;

/// What only the damage depends on.
const DAMAGE_ONLY: Feeds = Feeds::AllBut(&["hit_chance", "lowest_roll", "endroll", "endroll_min", "endroll_max", "as"]);

pub static AS: Field = Field::whole("as", "AS", -9_999, 99_999)
    .help("Attack strength. Copy it from a roll in your log, or leave it empty and build melee AS from your training.")
    .step(10.0)
    .auto(|inputs| Some(built_as(inputs).value.into()))
    .observed(Carry::By(as_shift));
pub static DS: Field = Field::whole("ds", "DS", -9_999, 99_999)
    .help("Defensive strength, from a roll in your log.")
    .step(10.0)
    .auto(|inputs| DEFENSE.middle(inputs))
    .feeds(Feeds::AllBut(&["as"]));
pub static AVD: Field = Field::whole("avd", "AvD", -999, 999)
    .help("Attack versus defense: how well this weapon gets past this armor. The weapon fills it in.")
    .auto(|inputs| Some(listed_avd(inputs)?.into()))
    .observed(Carry::By(avd_shift))
    .role(Role::Given)
    .feeds(Feeds::AllBut(&["as"]));
pub static ROLL: Field = roll::field().feeds(Feeds::Only(&["endroll", "raw_damage"]));

pub static WEAPON: Field =
    Field::choice("weapon", "Weapon or bolt", weapon_choices, "").fills(&[&AVD, &DF, &DAMAGE_TYPE]);
pub static DF: Field = Field::decimal("df", "Damage factor", 0.0, 9.999, 3)
    .help("The raw damage of each point of endroll above 100, such as 0.45. The weapon fills it in.")
    .default("")
    .step(0.025)
    .auto(|inputs| Some((weapon(inputs)?.df(target::armor(inputs, &TARGET_ASG).group) as f64 / 1000.0).into()))
    .role(Role::Given)
    .feeds(DAMAGE_ONLY);
pub static DAMAGE_TYPE: Field = Field::choice("damage_type", "Damage type", damage_type_choices, "mixed")
    .help("A weapon deals one of its types at random. The Precision maneuver picks one.");
pub static BODY_PART: Field = Field::choice("body_part", "Body part", choices_of::<BodyPart>, "chest");
pub static WEIGHTING: Field = Field::whole("weighting", "Critical weighting", 0, 999)
    .help("Points, from the weapon, ambushing and spells. Heavy weighting is about 10, and 4 of Dexterity bonus give about 1.")
    .feeds(DAMAGE_ONLY);

pub static CREATURE: Field =
    target::picker().fills(&[&TARGET_ASG, &AVD, &NON_CORPOREAL]).brings(|_, picked| DEFENSE.refill(picked));
pub static PADDING: Field = Field::whole("padding", "Critical padding", 0, 999)
    .help("Points, from armor and spells. Heavy padding is about 10, and 4 of Constitution bonus give about 1.")
    .owner("Target")
    .role(Role::Given)
    .feeds(DAMAGE_ONLY);
pub static NON_CORPOREAL: Field = Field::switch("non_corporeal", "Non-corporeal")
    .help("A ghost or spirit, which criticals neither stun nor kill outright.")
    .auto(|inputs| Some(target::creature(inputs)?.non_corporeal.into()))
    .owner("Target")
    .role(Role::Given);
pub static LIGHT: Field = Field::choice("light", "Room lighting", choices_of::<Lighting>, "normal");
pub static STUNNED: Field = Field::switch("stunned", "Stunned").owner("Target");
pub static PRONE: Field = Field::switch("prone", "Sitting, kneeling or prone").owner("Target");
pub static BOUND: Field = Field::switch("bound", "Bound or webbed").owner("Target");

pub static STANCE: Field = Field::choice("stance", "Stance", choices_of::<Stance>, "offensive");
pub static WEAPON_RANKS: Field = Field::whole("weapon_ranks", "Weapon skill ranks", 0, 999);
pub static MANEUVERS: Field = Field::whole("maneuvers", "Combat Maneuvers ranks", 0, 999);
pub static STR_BONUS: Field = Field::whole("str_bonus", "Strength bonus", -999, 999);
pub static ENCHANT: Field = Field::whole("enchant", "Weapon enchant", -999, 999).step(5.0);
pub static AS_BONUS: Field = Field::whole("as_bonus", "Spells and other", -999, 999).step(5.0);

pub(super) static ALL: &[&[&Field]] = &[
    &[&AS, &DS, &AVD, &ROLL, &DIE, &BONUS],
    &[&WEAPON, &DF, &DAMAGE_TYPE, &BODY_PART, &WEIGHTING],
    &[&CREATURE, &TARGET_ASG, &PADDING, &NON_CORPOREAL, &LIGHT, &STUNNED, &PRONE, &BOUND],
    &[&STANCE, &WEAPON_RANKS, &MANEUVERS, &STR_BONUS, &ENCHANT, &AS_BONUS],
];

pub(super) static DEFENSE: Defense = Defense { field: &DS, seen: |creature| creature.melee_ds };

fn weapon_choices() -> Vec<Choice> {
    let choice = |weapon: &Weapon| Choice {
        group: weapon.skill.name(),
        detail: weapon.skill.name().to_owned(),
        ..Choice::new(weapon.id(), format::capitalized(weapon.name))
    };
    WEAPONS.iter().map(choice).collect()
}

fn damage_type_choices() -> Vec<Choice> {
    [vec![Choice::new("mixed", "The weapon's own")], choices_of::<DamageType>()].concat()
}

fn weapon(inputs: &Inputs) -> Option<&'static Weapon> {
    Weapon::by_id(&inputs.word(&WEAPON))
}

fn listed_avd(inputs: &Inputs) -> Option<i64> {
    weapon(inputs)?.avd(target::armor(inputs, &TARGET_ASG))
}

/// An AvD that was seen with no weapon or no armor named has no remainder to keep: the table's figure replaces it.
fn avd_shift(before: &Inputs, after: &Inputs) -> f64 {
    let old = listed_avd(before).filter(|_| !target::first_names_armor(before, after)).unwrap_or(before.whole(&AVD));
    listed_avd(after).map_or(0.0, |new| (new - old) as f64)
}

/// Stance scales the unexplained part of a typed AS along with the rest.
fn as_shift(before: &Inputs, after: &Inputs) -> f64 {
    let percent = |inputs: &Inputs| weapon::stance_percent(inputs.pick(&STANCE)) as f64;
    let offensive = |inputs: &Inputs| built_as(&inputs.with(&STANCE, Stance::Offensive.id())).value as f64;
    let seen = before.number(&AS);
    let unscaled = (seen * 100.0 / percent(before)).ceil() + offensive(after) - offensive(before);
    (unscaled * percent(after) / 100.0).floor() - seen
}

pub(super) fn built_as(inputs: &Inputs) -> Explained<i64> {
    let mut training = Training::default();
    training.weapon_ranks = inputs.whole(&WEAPON_RANKS) as u16;
    training.maneuver_ranks = inputs.whole(&MANEUVERS) as u16;
    training.strength_bonus = inputs.whole(&STR_BONUS) as i32;
    training.enchant = inputs.whole(&ENCHANT) as i32;
    training.other_bonus = inputs.whole(&AS_BONUS) as i32;
    training.stance = inputs.pick(&STANCE);
    weapon::attack_strength(&training)
}

pub(super) fn moved_ds(inputs: &Inputs) -> Explained<i64> {
    let mut conditions = Conditions::default();
    conditions.lighting = inputs.pick(&LIGHT);
    conditions.stunned = inputs.is_on(&STUNNED);
    conditions.prone = inputs.is_on(&PRONE);
    conditions.bound = inputs.is_on(&BOUND);
    weapon::defensive_strength(inputs.whole(&DS) as i32, conditions)
}

pub(super) fn attack(inputs: &Inputs) -> Attack {
    let mut attack = Attack::new(As(inputs.whole(&AS) as i32), Ds(moved_ds(inputs).value as i32));
    attack.weapon = weapon(inputs);
    attack.avd = inputs.typed_number(&AVD).map(|avd| avd as i32);
    attack.df = inputs.typed_number(&DF).map(|df| (df * 1000.0).round() as u16);
    attack.damage_type = DamageType::from_id(&inputs.word(&DAMAGE_TYPE));
    attack.die = inputs.whole(&DIE) as u8;
    attack.bonus = inputs.whole(&BONUS) as i32;
    attack.weighting = inputs.whole(&WEIGHTING) as u16;
    attack.target_armor = target::armor(inputs, &TARGET_ASG);
    attack.padding = inputs.whole(&PADDING) as u16;
    attack.non_corporeal = inputs.is_on(&NON_CORPOREAL);
    attack.body_part = inputs.pick(&BODY_PART);
    attack
}
