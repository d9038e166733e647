//! The stat window's totals. Each shows what its parts come to, until it is typed over.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Slot, Stat};
use endroll_formulas::maple::{Class, SkillKind, Total};
use endroll_model::field::{Changes, Field, FieldSpec, Inputs, Needs, Role, TotalShift, Value};
use endroll_model::report::Notice;
use endroll_model::{format, specs};

use super::attack::{is_magic, is_weapon_attack, kind};
use super::build::Build;
use super::{JOB, ap, overrides, passives, stat_window};

/// Starts the declaration of a total.
macro_rules! total {
    ($total:ident, $key:expr, $label:expr, $min:literal..=$max:literal) => {
        Field::whole($key, $label, $min, $max)
            .auto(|inputs| from_parts(inputs, Total::$total))
            .total(TotalShift::By(|before, after| shift(Total::$total, before, after)))
    };
}

/// Declares a stat's total, and the part of it that is from gear.
macro_rules! stat {
    ($total:ident, $gear:ident: $stat:ident, $of_gear:ident, $key:literal, $label:literal) => {
        pub static $total: Field<u32> = total!($stat, $key, $label, 0..=32_767)
            .help("The total, or as the stat window shows it: 160 (35+125).")
            .default(4.0)
            .typed_as(|text| stat_window::stat(Stat::$stat, text))
            .stat();
        pub static $gear: Field<u32> =
            total!($of_gear, concat!("gear.", $key), concat!($label, " from gear"), 0..=32_767)
                .help("All that your gear gives. Maple Warrior leaves this part of the total alone.")
                .when(|inputs| is_gear_part_asked(inputs, Stat::$stat))
                .role(Role::View);
    };
}

stat!(STR, GEAR_STR: Str, GearStr, "str", "STR");
stat!(DEX, GEAR_DEX: Dex, GearDex, "dex", "DEX");
stat!(INT, GEAR_INT: Int, GearInt, "int", "INT");
stat!(LUK, GEAR_LUK: Luk, GearLuk, "luk", "LUK");

pub static ATK: Field<u32> = total!(Attack, "atk", "Weapon ATK", 0..=9_999)
    .help("The total of your equipment, ammunition and buffs. If you don't know it, type your damage range instead.")
    .typed_as(stat_window::sum)
    .when(is_weapon_attack)
    .cleared_by(specs![WINDOW_MAX])
    .also_sets(keeping_the_mastery)
    .stat();
pub static WINDOW_MAX: Field<Option<u32>> = total!(RangeTop, "window_max", "Damage range (top)", 0..=99_999_999)
    .help("As the stat window shows it: 505 ~ 894. Its top gives your weapon attack, and its bottom your mastery.")
    .typed_as(stat_window::range)
    .when(is_weapon_attack)
    .cleared_by(specs![ATK])
    .also_sets(moving_the_bottom)
    .step(10.0)
    .role(Role::Given);
pub static WINDOW_MIN: Field<Option<u32>> = Field::whole("window_min", "Bottom of your range", 0, 99_999_999)
    .help("Your mastery is worked out from it.")
    .total(TotalShift::By(|before, after| shift(Total::RangeBottom, before, after)))
    .when(|inputs| is_weapon_attack(inputs) && inputs.typed(&WINDOW_MIN).is_some())
    .cleared_by(specs![ATK])
    .role(Role::View);
pub static MAGIC: Field<u32> = total!(Magic, "magic", "Magic", 0..=99_999)
    .help("As the stat window shows it, with INT and buffs in it.")
    .typed_as(stat_window::sum)
    .when(|inputs| is_magic(inputs) || inputs.get(&JOB).class() == Class::Magician)
    .limits(|inputs| inputs.get(&INT).into()..=f64::INFINITY)
    .stat();
pub static ACC: Field<u32> = total!(Accuracy, "acc", "Accuracy", 0..=99_999)
    .help("As the stat window shows it. Left empty, it follows from your stats, skills and gear.")
    .typed_as(stat_window::sum)
    .when(|inputs| !is_magic(inputs) && !kind(inputs).is_over_time() && kind(inputs) != SkillKind::MesoExplosion);

pub static HP: Field<Option<u32>> = Field::whole("hp", "HP", 1, 999_999)
    .help("Your full HP, with Hyper Body in it if that is on. Left empty, it is the average of an unwashed character.")
    .guess(|inputs| from_parts(inputs, Total::Hp))
    .total(TotalShift::By(|before, after| shift(Total::Hp, before, after)))
    .typed_as(stat_window::full_hp)
    .step(100.0);
pub static MP: Field<Option<u32>> = Field::whole("mp", "MP", 1, 999_999)
    .help("Your full MP, without gear or Hyper Body. Only a washing plan needs it.")
    .typed_as(stat_window::full_hp)
    .step(100.0)
    .role(Role::Given);
pub static WDEF: Field<u32> = total!(Wdef, "wdef", "WDEF", 0..=99_999)
    .help("Weapon defense, as the stat window shows it. Left empty, it is that of your armor, or else the standard for your level.")
    .typed_as(stat_window::sum)
    .step(10.0);
pub static MDEF: Field<u32> = total!(Mdef, "mdef", "MDEF", 0..=99_999)
    .help("Magic defense, as the stat window shows it. Left empty, it is your INT, gear and buffs.")
    .typed_as(stat_window::sum)
    .step(10.0);
pub static AVOID: Field<u32> = total!(Avoid, "avoid", "Avoidability", 0..=99_999)
    .help("As the stat window shows it. Left empty, it follows from your stats, skills and gear.")
    .typed_as(stat_window::sum)
    .step(10.0);

pub static STATS: &[&FieldSpec] = specs![STR, DEX, INT, LUK];
pub static FROM_GEAR: &[&FieldSpec] = specs![GEAR_STR, GEAR_DEX, GEAR_INT, GEAR_LUK];
pub static OFFENSE: &[&FieldSpec] = specs![ATK, WINDOW_MAX, WINDOW_MIN, MAGIC, ACC];
pub static DEFENSE: &[&FieldSpec] = specs![HP, WDEF, MDEF, AVOID];

/// The field of a total.
pub fn field(total: Total) -> &'static FieldSpec {
    static BY_TOTAL: [&[&FieldSpec]; 4] = [STATS, FROM_GEAR, OFFENSE, specs![WDEF, MDEF, AVOID, HP]];
    BY_TOTAL.iter().copied().flatten().nth(total as usize).expect("every total has a field")
}

fn from_parts(inputs: &Inputs, total: Total) -> Option<Value> {
    let character = &Build::of(inputs).character;
    let has_parts = match Stat::ALL.iter().find(|&&stat| Total::from(stat) == total) {
        // With no base given, a typed stat is all base, and none of it is unexplained.
        Some(&stat) => character.ap[stat].is_some() || character.typed[total].is_none(),
        None if total == Total::RangeTop => {
            let is_from_range = character.typed[total].is_some() && character.typed[Total::Attack].is_none();
            character.total(Total::Attack) > Some(0) && !is_from_range || character.outfit.item(Slot::Weapon).is_some()
        }
        // Nobody plays a level 1 Beginner, so this is a form with no character yet.
        None => total != Total::Hp || character.level > 1,
    };
    let value = character.total_from_parts(total).filter(|_| has_parts)?;
    Some(field(total).range()?.snap(value.into()).into())
}

fn shift(total: Total, before: &Inputs, after: &Inputs) -> f64 {
    let was = &Build::of(before).character;
    // Where a stat's base is not given, the AP that an item needs move its total alone.
    let stat = Stat::ALL.iter().find(|&&stat| Total::from(stat) == total && was.ap[stat].is_none());
    let for_gear = stat.map_or(0, |&stat| ap::moved_for_gear(before, after)[stat]);
    (was.shift(total, &Build::of(after).character) + for_gear).into()
}

/// A typed attack takes the place of the whole range. The mastery that its bottom showed stays, if no skill gives it.
fn keeping_the_mastery(inputs: &Inputs, _: &Value) -> Changes {
    let mut window = Build::of(inputs).character.stat_window();
    let seen = window.seen_mastery.take().filter(|&seen| seen != window.mastery());
    Vec::from_iter(seen.map(|seen| overrides::MASTERY.to(seen)))
}

/// A new top alone takes the bottom with it.
fn moving_the_bottom(inputs: &Inputs, top: &Value) -> Changes {
    let Some(top) = top.number().filter(|_| inputs.typed(&WINDOW_MIN).is_some()) else { return Vec::new() };
    let moved = Build::of(inputs)
        .character
        .changed(|it| (it.typed[Total::RangeTop], it.typed[Total::Attack]) = (Some(top as u32), None));
    Vec::from_iter(moved.typed[Total::RangeBottom].map(|bottom| WINDOW_MIN.to(bottom)))
}

/// It is asked for only where Maple Warrior needs it, and a total less its base does not tell it.
fn is_gear_part_asked(inputs: &Inputs, stat: Stat) -> bool {
    let is_typed = |field| inputs.typed(field).is_some();
    let is_implied = is_typed(field(stat.into())) && is_typed(ap::base(stat));
    !is_implied
        && (is_typed(field(Total::gear_part(stat)))
            || is_typed(ap::base(stat))
            || inputs.is_on(&passives::MAPLE_WARRIOR))
}

/// The HP that takes a hit: as typed, or else that of an unwashed character.
pub fn hp(inputs: &Inputs) -> Result<u32, Needs> {
    inputs.require(&HP, "Type your HP.")?;
    Build::of(inputs).character.hp().ok_or_else(|| inputs.needs(&HP, "Type your HP."))
}

/// Which of the defensive totals are estimates.
pub fn estimates(inputs: &Inputs) -> Vec<Notice> {
    let character = &Build::of(inputs).character;
    let of_hp = hp(inputs).ok().filter(|_| character.typed[Total::Hp].is_none()).map(|hp| {
        format!(
            "Your HP is not typed, so it is taken as {}, the average of an unwashed character.",
            format::whole(hp.into())
        )
    });
    let of_wdef = character.has_standard_wdef().then(|| {
        let standard = character.defender().standard_wdef();
        format!("Your weapon defense is not typed, so your armor is taken as {standard}, the standard for your level.")
    });
    [of_hp, of_wdef].into_iter().flatten().map(Notice::info).collect()
}
