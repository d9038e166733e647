//! Base stats.

use endroll_formulas::maple::gear::{self, Stat, Stats};
use endroll_model::field::{Field, FieldSpec, Inputs, Role, TotalShift};
use endroll_model::specs;

use super::build::Build;
use super::{JOB, LEVEL};

macro_rules! base_stat {
    ($name:ident: $stat:ident, $key:literal, $label:literal) => {
        pub static $name: Field<Option<u16>> = Field::whole($key, $label, 0, 32_767)
            .help("Without gear or buffs: the first number in the stat window's brackets.")
            .guess(|inputs| Some(i64::from(Build::guessed(inputs)?.character.ap[Stat::$stat]?).into()))
            .total(TotalShift::By(|before, after| moved_for_gear(before, after)[Stat::$stat].into()))
            .role(Role::Given);
    };
}

base_stat!(STR: Str, "ap.str", "Base STR");
base_stat!(DEX: Dex, "ap.dex", "Base DEX");
base_stat!(INT: Int, "ap.int", "Base INT");
base_stat!(LUK: Luk, "ap.luk", "Base LUK");

pub static BASE: &[&FieldSpec] = specs![STR, DEX, INT, LUK];

pub static TOTAL: Field<u16> = Field::whole("ap.total", "Total AP, spent and free", 0, 9_999)
    .help("Your four base stats and your free points together. Lower it by any points that you have put into HP or MP.")
    .auto(|inputs| Some(i64::from(gear::ability_points(inputs.get(&JOB), inputs.get(&LEVEL))).into()))
    .role(Role::View);

/// The field of a base stat.
pub fn base(stat: Stat) -> &'static Field<Option<u16>> {
    [&STR, &DEX, &INT, &LUK][stat as usize]
}

/// Whether the main stat is a guess, with neither its base nor its total typed.
pub fn are_guessed(inputs: &Inputs) -> bool {
    let character = &Build::of(inputs).character;
    let main = character.job.main_stat(character.weapon_type());
    character.ap[main].is_some() && inputs.typed(base(main)).is_none()
}

/// The AP that trying other items moves: to a stat that they need, or back to the main stat from one that they do not.
pub(super) fn moved_for_gear(before: &Inputs, after: &Inputs) -> Stats {
    let (build, new) = (Build::of(before), Build::of(after));
    let (was, is) = (&build.character, &new.character);
    let mut named = is.outfit.pieces.iter().filter(|piece| !piece.is_guess);
    if named.all(|piece| was.outfit.pieces.iter().any(|worn| worn.item == piece.item)) {
        return Stats::default();
    }
    let tried = was.changed(|it| (it.level, it.outfit, it.weapon) = (is.level, is.outfit.clone(), is.weapon));
    tried.refitted_from(was, build.usual_goal(before)).loadout().base - tried.loadout().base
}
