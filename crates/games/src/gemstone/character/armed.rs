//! The weapon or bolt, and how it is used.

use endroll_formulas::Named;
use endroll_formulas::gemstone::weapon::{DamageType, Flares, Weapon, WeaponKind};
use endroll_formulas::gemstone::{BodyPart, advice};
use endroll_model::field::{Choice, Field, Inputs, Role, TotalShift, choices_of};
use endroll_model::{choices, specs};

use super::training::ranks;
use super::{adventurer, built, matchup, percent};
use crate::gemstone::target::weapon_choices;

pub(in crate::gemstone) const UNAIMED: &str = "unaimed";

pub static WEAPON: Field<Option<&'static Weapon>> =
    Field::lookup("weapon", "Weapon or bolt", choices!(weapon_choices), |id| Weapon::by_name(id).ok())
        .also_sets(matchup::keep_what_was_seen)
        .advised(|inputs, choice| {
            Weapon::by_name(&choice.id).is_ok_and(|it| advice::can_swap(&adventurer(inputs), it))
        });
pub static AS: Field<Option<i32>> = Field::whole("as", "AS", -9_999, 99_999)
    .help("Attack strength. Copy it from a roll in your log, or leave it to be built from your ranks, gear and spells.")
    .step(10.0)
    .auto(|inputs| Some(built(inputs, |given| given.attack_strength = None).attack_strength().ok()?.into()))
    .stat()
    .total(TotalShift::By(as_shift));
pub static WEAPON_RANKS: Field<Option<u16>> = ranks("weapon_ranks", "Weapon skill ranks")
    .help("Those of your weapon's skill. For a katar, the average of its two skills is an estimate.")
    .auto(|inputs| Some(i64::from(built(inputs, |given| given.weapon_ranks = None).weapon_ranks()?).into()))
    .when(|inputs| !is_of(inputs, WeaponKind::Bolt));
pub static LORE_RANKS: Field<Option<u16>> = ranks("lore_ranks", "Ranks in this bolt's lore")
    .help("They raise its damage factor. For a shock or steam bolt, add its two lores together.")
    .auto(|inputs| Some(i64::from(built(inputs, |given| given.lore_ranks = None).bolt_lore_ranks()).into()))
    .when(|inputs| inputs.get(&WEAPON).and_then(|weapon| weapon.bolt).is_some_and(|bolt| bolt.gains_from_lore()));
pub static ENCHANT: Field<i32> = Field::whole("enchant", "Weapon enchant", -999, 999)
    .help("For a bow, add that of the arrows.")
    .labeled_by(|inputs| is_of(inputs, WeaponKind::Bolt).then_some("Runestaff enchant"))
    .when(|inputs| !is_of(inputs, WeaponKind::Bolt) || inputs.get(&RUNESTAFF))
    .step(5.0);
pub static RUNESTAFF: Field<bool> =
    Field::switch("runestaff", "Holding a runestaff").when(|inputs| is_of(inputs, WeaponKind::Bolt));
pub static AS_BONUS: Field<i32> = Field::whole("as_bonus", "Other AS", -999, 999).help(super::OTHER).step(5.0);
pub static BLESSED: Field<bool> = Field::switch("blessed", "Your gear is blessed")
    .help("Blessed, sanctified or holy weapons, gloves and boots harm the undead in full.");
pub static WEIGHTING: Field<u16> = Field::whole("weighting", "Critical weighting", 0, 999)
    .help("Points, from the weapon, spells and ambushing. Heavy weighting is about 10. What your stats give is added for you.");
pub static DAMAGE_TYPE: Field<Option<DamageType>> =
    Field::lookup("damage_type", "Damage type", choices!(damage_type_choices), DamageType::from_id)
        .default_id("mixed")
        .help("A weapon deals one of its types at random. The Precision maneuver picks one.")
        .advised(deals)
        .cleared_by(specs![WEAPON]);
pub static FLARE_CHANCE: Field<f64> = percent("flare_chance", "Share of hits that flare")
    .help("A standard flaring weapon has 20%, and a runestaff 12.5%.")
    .auto(|inputs| inputs.typed(&FLARE_DAMAGE).map(|_| (Flares::STANDARD.chance * 100.0).into()));
pub static FLARE_DAMAGE: Field<u16> = Field::whole("flare_damage", "Damage of a flare", 0, 999)
    .help("An estimate: nobody has published the rule, and nine logged flares average 19.")
    .auto(|_| Some(i64::from(Flares::STANDARD.damage).into()))
    .role(Role::Given);

pub static ROUNDTIME: Field<Option<u8>> = seconds("roundtime", "Roundtime", 1)
    .help("The seconds of one attack, from your weapon, stats, armor and aim. Type what the game prints if it differs.")
    .auto(|inputs| Some(adventurer(inputs).built_roundtime().ok()?.value.into()))
    .total(TotalShift::By(roundtime_shift))
    .cleared_by(specs![WEAPON]);
pub static ENCUMBRANCE: Field<Option<u8>> = seconds("encumbrance", "Added by your load", 0).owner("Roundtime");
pub static HASTE: Field<Option<u8>> =
    seconds("haste", "Saved by haste", 0).owner("Roundtime").help("What Quickstrike or Celerity (506) takes off.");

pub static AIM: Field<Option<BodyPart>> =
    Field::lookup("aim", "Aim at", choices!(body_part_choices), BodyPart::from_id)
        .default_id(UNAIMED)
        .help("Aiming takes longer, and can stray or find no opening. The time to kill counts both.")
        .when(|inputs| !is_of(inputs, WeaponKind::Bolt) || inputs.typed(&AIM).is_some());
pub static AIM_BONUS: Field<i32> = Field::whole("aim_bonus", "Bonus to the aiming roll", -999, 999)
    .help("For the target's size and state. Nobody has published those terms.")
    .when(|inputs| inputs.get(&AIM).is_some())
    .role(Role::Given);
pub static AIM_CHANCE: Field<Option<f64>> = percent("aim_chance", "Aim that strikes the part")
    .help("Your own count, in place of the formula. No formula is known for a bow. The other attacks land anywhere.")
    .when(|inputs| inputs.get(&AIM).is_some())
    .cleared_by(specs![AIM]);
pub static HIDDEN: Field<bool> = Field::switch("hidden", "Open from hiding")
    .help("The first attack aims with Ambush alone. The weighting that it adds and the DS that it takes are unpublished: type those.")
    .role(Role::Given);
pub static KNEELING: Field<bool> = Field::switch("kneeling", "Kneeling")
    .when(|inputs| inputs.get(&WEAPON).is_some_and(Weapon::is_steadied_by_kneeling));

pub static MSTRIKE: Field<u8> = Field::whole("mstrike", "Strikes of your mstrike", 0, 6)
    .help("With 2 or more, the fight opens with an mstrike. Multi Opponent Combat gives 2 at 30 ranks, 3 at 55 and 4 at 90.")
    .role(Role::Given);
pub static MSTRIKE_THROUGHOUT: Field<bool> =
    Field::switch("mstrike_throughout", "Keep mstriking, for stamina").when(mstrikes).role(Role::Given);
pub static MSTRIKE_ROUNDTIME: Field<Option<u8>> = seconds("mstrike_roundtime", "Mstrike's roundtime", 1)
    .auto(|inputs| Some(built(inputs, |given| given.mstrike_roundtime = None).mstrike_roundtime().ok()?.into()))
    .when(mstrikes)
    .cleared_by(specs![WEAPON, MSTRIKE]);

pub static LEFT_WEAPON: Field<Option<&'static Weapon>> =
    Field::lookup("left_weapon", "Second weapon", choices!(weapon_choices), |id| Weapon::by_name(id).ok())
        .offered(|_, choice| Weapon::by_name(&choice.id).is_ok_and(Weapon::can_be_paired))
        .role(Role::Given);
pub static LEFT_AS: Field<Option<i32>> = Field::whole("left_as", "Left hand's AS", -9_999, 99_999)
    .step(10.0)
    .auto(|inputs| Some(built(inputs, |given| given.left_attack_strength = None).left_attack_strength().ok()?.into()))
    .total(TotalShift::By(left_as_shift))
    .when(has_second_weapon);
pub static LEFT_CHANCE: Field<Option<f64>> = percent("left_chance", "How often the left swings")
    .help("No formula is known. Against a foe of your level it is 80% at 1 rank of Two Weapon Combat a level, and certain at 1.5.")
    .auto(|inputs| Some((built(inputs, |given| given.left_chance = None).left_chance()? * 100.0).into()))
    .when(has_second_weapon);
pub static LEFT_POUNDS: Field<Option<u8>> = Field::whole("left_pounds", "Second weapon's weight", 0, 99)
    .help("Above 2 pounds it can add to your roundtime. A dagger or the like is taken to weigh no more.")
    .unit("lb")
    .guess(|inputs| Some(i64::from(adventurer(inputs).left_pounds()?).into()))
    .when(has_second_weapon)
    .role(Role::Given)
    .cleared_by(specs![LEFT_WEAPON]);

const fn seconds(key: &'static str, label: &'static str, least: i64) -> Field<Option<u8>> {
    Field::whole(key, label, least, 60).unit("s").role(Role::Given)
}

pub(in crate::gemstone) fn body_part_choices() -> Vec<Choice> {
    [vec![Choice::new(UNAIMED, "Unaimed")], choices_of::<BodyPart>()].concat()
}

fn damage_type_choices() -> Vec<Choice> {
    [vec![Choice::new("mixed", "The weapon's own")], choices_of::<DamageType>()].concat()
}

fn is_of(inputs: &Inputs, kind: WeaponKind) -> bool {
    inputs.get(&WEAPON).is_some_and(|weapon| weapon.kind == kind)
}

/// Precision picks among a melee weapon's own types.
fn deals(inputs: &Inputs, choice: &Choice) -> bool {
    let weapon = inputs.get(&WEAPON).filter(|weapon| weapon.is_melee());
    weapon.is_some_and(|weapon| weapon.damage_types.iter().any(|(kind, _)| kind.id() == choice.id))
}

fn mstrikes(inputs: &Inputs) -> bool {
    inputs.get(&MSTRIKE) > 1
}

pub(super) fn has_second_weapon(inputs: &Inputs) -> bool {
    inputs.get(&LEFT_WEAPON).is_some()
}

/// An AS that was seen with no weapon named is that of the first one to be picked.
fn as_shift(before: &Inputs, after: &Inputs) -> f64 {
    let (mut before, mut after) = (adventurer(before), adventurer(after));
    let weapon = before.gear.weapon.or(after.gear.weapon);
    (before.gear.weapon, after.gear.weapon) = (weapon, after.gear.weapon.or(weapon));
    let seen = before.given.attack_strength.unwrap_or(0).into();
    (before.attack_strength_moved_to(&after, seen) - seen) as f64
}

fn left_as_shift(before: &Inputs, after: &Inputs) -> f64 {
    let built = |inputs| adventurer(inputs).built_left_attack_strength().value;
    (built(after) - built(before)) as f64
}

fn roundtime_shift(before: &Inputs, after: &Inputs) -> f64 {
    match [before, after].map(|inputs| adventurer(inputs).built_roundtime()) {
        [Ok(before), Ok(after)] => (after.value - before.value) as f64,
        _ => 0.0,
    }
}
