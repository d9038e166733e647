//! The fields of an attack with a weapon, and the typed inputs that they make.

use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::Aim;
use endroll_formulas::gemstone::weapon::{
    self, As, Attack, Conditions, DamageType, Ds, Skill, Training, WEAPONS, Weapon,
};
use endroll_formulas::gemstone::{Armor, Defense, Stance};
use endroll_model::field::{Changes, Choice, Feeds, Field, FieldSpec, Inputs, Role, TotalShift, Value, choices_of};
use endroll_model::format::{self, mid_sentence};
use endroll_model::specs;

use super::figures;
pub use crate::gemstone::character::{BODY_PART, LEVEL, LIGHT, MANEUVERS, STANCE, STR_BONUS};
use crate::gemstone::defense::ListedDefense;
use crate::gemstone::roll;
pub use crate::gemstone::roll::{BONUS, DIE};
use crate::gemstone::target;
pub use crate::gemstone::target::{CREATURE, CRIT_IMMUNE, NON_CORPOREAL, TARGET_ASG, TARGET_HP};

/// What only the damage depends on.
static DAMAGE_ONLY: Feeds = Feeds::AllBut(specs![
    figures::HIT_CHANCE,
    figures::LOWEST_ROLL,
    figures::ENDROLL,
    figures::ENDROLL_MIN,
    figures::ENDROLL_MAX,
    figures::AS
]);

pub static AS: Field<i32> = Field::whole("as", "AS", -9_999, 99_999)
    .help("Attack strength. Copy it from a roll in your log, or leave it empty and build melee AS from your training.")
    .step(10.0)
    .auto(|inputs| Some(built_as(inputs).value.into()))
    .total(TotalShift::By(as_shift));
pub static DS: Field<i32> = Field::whole("ds", "DS", -9_999, 99_999)
    .help("Defensive strength, from a roll in your log.")
    .step(10.0)
    .auto(|inputs| DEFENSE.middle(inputs))
    .unknown_when(ds_request)
    .feeds(Feeds::AllBut(specs![figures::AS]))
    .cleared_by(specs![CREATURE])
    .of_target();
pub static AVD: Field<i32> = Field::whole("avd", "AvD", -999, 999)
    .help("Attack versus defense: how well this weapon gets past this armor. The weapon fills it in.")
    .auto(|inputs| Some(listed_avd(inputs)?.into()))
    .unknown_when(avd_request)
    .total(TotalShift::By(avd_shift))
    .role(Role::Given)
    .feeds(Feeds::AllBut(specs![figures::AS]))
    .cleared_by(specs![WEAPON, CREATURE]);
pub static ROLL: Field<u8> = roll::field().feeds(Feeds::Only(specs![figures::ENDROLL, figures::RAW_DAMAGE]));

pub static WEAPON: Field<Option<&'static Weapon>> =
    Field::lookup("weapon", "Weapon or bolt", weapon_choices, |id| Weapon::by_name(id).ok())
        .also_sets(keep_seen_avd)
        .advised(is_of_own_skill);
pub static ROUNDTIME: Field<Option<u8>> = Field::whole("roundtime", "Roundtime", 1, 60)
    .help("The seconds that an attack costs you. It starts at the weapon's base, which your stats, armor and load change.")
    .unit("s")
    .auto(|inputs| Some(i64::from(inputs.get(&WEAPON)?.roundtime()?).into()))
    .limits(|inputs| least_roundtime(inputs).into()..=60.0)
    .feeds(target::OF_FIGHT)
    .cleared_by(specs![WEAPON]);
pub static DF: Field<Option<f64>> = Field::decimal("df", "Damage factor", 0.0, 9.999, 3)
    .help("The raw damage of each point of endroll above 100, such as 0.45. The weapon fills it in.")
    .step(0.025)
    .auto(|inputs| Some((inputs.get(&WEAPON)?.df(inputs.get(&TARGET_ASG).group) as f64 / 1000.0).into()))
    .role(Role::Given)
    .feeds(DAMAGE_ONLY)
    .cleared_by(specs![WEAPON]);
pub static DAMAGE_TYPE: Field<Option<DamageType>> =
    Field::lookup("damage_type", "Damage type", damage_type_choices, DamageType::from_id)
        .default_id("mixed")
        .help("A weapon deals one of its types at random. The Precision maneuver picks one.")
        .cleared_by(specs![WEAPON]);
pub static WEIGHTING: Field<u16> = Field::whole("weighting", "Critical weighting", 0, 999)
    .help("Points, from the weapon, ambushing and spells. Heavy weighting is about 10, and 4 of Dexterity bonus give about 1.")
    .feeds(DAMAGE_ONLY);

pub static PADDING: Field<u16> = Field::whole("padding", "Critical padding", 0, 999)
    .help("Points, from armor and spells. Heavy padding is about 10, and 4 of Constitution bonus give about 1.")
    .owner("Target")
    .of_target()
    .role(Role::Given)
    .feeds(DAMAGE_ONLY);
pub static STUNNED: Field<bool> = Field::switch("stunned", "Stunned").owner("Target").of_target();
pub static PRONE: Field<bool> = Field::switch("prone", "Sitting, kneeling or prone").owner("Target").of_target();
pub static BOUND: Field<bool> = Field::switch("bound", "Bound or webbed").owner("Target").of_target();

pub static WEAPON_RANKS: Field<u16> = Field::whole("weapon_ranks", "Weapon skill ranks", 0, 999);
pub static ENCHANT: Field<i32> = Field::whole("enchant", "Weapon enchant", -999, 999).step(5.0);
pub static AS_BONUS: Field<i32> = Field::whole("as_bonus", "Spells and other bonuses", -999, 999).step(5.0);

pub(super) static ALL: &[&[&FieldSpec]] = &[
    specs![AS, DS, AVD, ROLL, DIE, BONUS],
    specs![WEAPON, DF, DAMAGE_TYPE, BODY_PART, WEIGHTING],
    specs![CREATURE, TARGET_ASG, PADDING, NON_CORPOREAL, LIGHT, STUNNED, PRONE, BOUND],
    specs![STANCE, WEAPON_RANKS, MANEUVERS, STR_BONUS, ENCHANT, AS_BONUS],
    specs![ROUNDTIME, TARGET_HP, CRIT_IMMUNE, LEVEL],
];

/// What the hunting list takes from this page alone.
pub(in crate::gemstone) static OF_HUNTER: &[&FieldSpec] =
    specs![AS, WEAPON, DAMAGE_TYPE, WEIGHTING, ROUNDTIME, WEAPON_RANKS, ENCHANT, AS_BONUS];

pub(in crate::gemstone) static DEFENSE: ListedDefense =
    ListedDefense { field: &DS.spec, meets: |inputs, _| Some(opposed_by(inputs)), added: |_| 0 };

fn opposed_by(inputs: &Inputs) -> Defense {
    inputs.get(&WEAPON).map_or(Defense::MeleeDs, Weapon::opposed_by)
}

fn ds_request(inputs: &Inputs) -> Option<String> {
    let name = match opposed_by(inputs) {
        Defense::RangedDs => "DS against bows",
        Defense::BoltDs => "DS against bolts",
        _ => "DS",
    };
    DEFENSE.request(inputs, name)
}

fn avd_request(inputs: &Inputs) -> Option<String> {
    if inputs.get(&WEAPON).is_some() && listed_avd(inputs).is_none() {
        return Some("No table has this attack's AvD: type it from your log.".to_owned());
    }
    let lacks_armor = target::creature(inputs).is_some() && !target::names_armor(inputs);
    lacks_armor.then(|| "The AvD from your log would give the chance to hit.".to_owned())
}

/// Asks for the armor behind a typed AvD, and names those that would fit it.
pub(in crate::gemstone) fn armor_request(inputs: &Inputs) -> String {
    let fitting = inputs.get(&WEAPON).map(|weapon| fitting_armors(inputs, weapon)).unwrap_or_default();
    let names: Vec<String> = fitting.iter().map(|armor| mid_sentence(armor.name)).collect();
    let hint = if names.is_empty() { String::new() } else { format!(" This AvD fits {}.", format::listed(&names)) };
    format!("The damage needs the target's armor: pick it.{hint}")
}

fn fitting_armors(inputs: &Inputs, weapon: &Weapon) -> Vec<Armor> {
    inputs.typed_number(&AVD).map(|avd| weapon.armors_with_avd(avd.into())).unwrap_or_default()
}

/// The first weapon to be picked is the one that a typed AvD was seen with. So that stays, and may tell the armor.
fn keep_seen_avd(before: &Inputs, picked: &Value) -> Changes {
    let seen = before.typed(&AVD).filter(|_| before.get(&WEAPON).is_none());
    let Some((seen, weapon)) = seen.zip(picked.ids().first().and_then(|id| Weapon::by_name(id).ok())) else {
        return Vec::new();
    };
    let armor = match fitting_armors(before, weapon)[..] {
        [only] if before.typed(&TARGET_ASG).is_none() => Some(TARGET_ASG.to(only.asg.to_string())),
        _ => None,
    };
    [AVD.to(seen.clone())].into_iter().chain(armor).collect()
}

/// Only melee AS can be built from training.
pub(in crate::gemstone) fn lacks_as(inputs: &Inputs) -> bool {
    let is_missile = |weapon: &Weapon| matches!(weapon.skill, Skill::Ranged | Skill::Thrown | Skill::Bolt);
    inputs.typed(&AS).is_none() && inputs.get(&WEAPON).is_some_and(is_missile)
}

/// The player's AS holds only for the weapon skill that they have trained.
fn is_of_own_skill(inputs: &Inputs, choice: &Choice) -> bool {
    inputs.get(&WEAPON).zip(Weapon::by_name(&choice.id).ok()).is_none_or(|(own, other)| own.skill == other.skill)
}

pub(super) fn least_roundtime(inputs: &Inputs) -> u8 {
    inputs.get(&WEAPON).and_then(Weapon::min_roundtime).unwrap_or(1)
}

fn weapon_choices() -> Vec<Choice> {
    let choice = |weapon: &Weapon| Choice {
        group: weapon.skill.name(),
        detail: weapon.skill.name().to_owned(),
        nicknames: weapon.nicknames_text(),
        ..Choice::new(weapon.id, format::capitalized(weapon.name))
    };
    WEAPONS.iter().map(choice).collect()
}

fn damage_type_choices() -> Vec<Choice> {
    [vec![Choice::new("mixed", "The weapon's own")], choices_of::<DamageType>()].concat()
}

fn listed_avd(inputs: &Inputs) -> Option<i64> {
    inputs.get(&WEAPON)?.avd(inputs.get(&TARGET_ASG))
}

/// An AvD that was seen with no weapon or no armor named has no remainder to keep: the table's figure replaces it.
fn avd_shift(before: &Inputs, after: &Inputs) -> f64 {
    let old =
        listed_avd(before).filter(|_| !target::first_names_armor(before, after)).unwrap_or(before.get(&AVD).into());
    listed_avd(after).map_or(0.0, |new| (new - old) as f64)
}

/// Stance scales the unexplained part of a typed AS along with the rest.
fn as_shift(before: &Inputs, after: &Inputs) -> f64 {
    let percent = |inputs: &Inputs| weapon::stance_percent(inputs.get(&STANCE)) as f64;
    let offensive = |inputs: &Inputs| built_as(&inputs.with(&STANCE, Stance::Offensive.id())).value as f64;
    let seen = f64::from(before.get(&AS));
    let unscaled = (seen * 100.0 / percent(before)).ceil() + offensive(after) - offensive(before);
    (unscaled * percent(after) / 100.0).floor() - seen
}

pub(super) fn built_as(inputs: &Inputs) -> Explained<i64> {
    let mut training = Training::default();
    training.weapon_ranks = inputs.get(&WEAPON_RANKS);
    training.maneuver_ranks = inputs.get(&MANEUVERS);
    training.strength_bonus = inputs.get(&STR_BONUS);
    training.enchant = inputs.get(&ENCHANT);
    training.other_bonus = inputs.get(&AS_BONUS);
    training.stance = inputs.get(&STANCE);
    weapon::attack_strength(&training)
}

pub(super) fn moved_ds(inputs: &Inputs) -> Explained<i64> {
    let mut conditions = Conditions::default();
    conditions.lighting = inputs.get(&LIGHT);
    conditions.stunned = inputs.get(&STUNNED);
    conditions.prone = inputs.get(&PRONE);
    conditions.bound = inputs.get(&BOUND);
    weapon::defensive_strength(inputs.get(&DS), conditions)
}

pub(super) fn attack(inputs: &Inputs) -> Attack {
    let mut attack = Attack::new(As(inputs.get(&AS)), Ds(moved_ds(inputs).value as i32));
    attack.weapon = inputs.get(&WEAPON);
    attack.avd = inputs.typed_number(&AVD);
    attack.df = inputs.typed_number(&DF).map(|df| (df * 1000.0).round() as u16);
    attack.damage_type = inputs.get(&DAMAGE_TYPE);
    attack.die = inputs.get(&DIE);
    attack.bonus = inputs.get(&BONUS);
    attack.weighting = inputs.get(&WEIGHTING);
    attack.target_armor = inputs.get(&TARGET_ASG);
    attack.padding = inputs.get(&PADDING);
    attack.non_corporeal = inputs.get(&NON_CORPOREAL);
    attack.crit_immune = inputs.get(&CRIT_IMMUNE);
    match inputs.get(&BODY_PART) {
        Some(part) => attack.with_aim(Aim::At(part)),
        None => attack.with_aim(Aim::Unaimed),
    }
}
