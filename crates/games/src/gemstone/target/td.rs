//! The parts of a target's TD.

use endroll_formulas::explain::Explained;
use endroll_formulas::gemstone::warding::{self, Defender, Sphere};
use endroll_model::field::{Field, Inputs, Role};

use super::{CREATURE, fact};

const CROSSOVER: &str =
    "What they add against their own sphere. They give three quarters of it against sorcery, and half otherwise.";

pub static TARGET_LEVEL: Field<Option<u16>> = fact(Field::whole("target_level", "Level", 0, 999))
    .help("Type it to build the TD as a character's, in place of what players have seen.")
    .auto(|inputs| Some(i64::from(inputs.get(&CREATURE)?.level?).into()));
pub static TARGET_AURA: Field<i32> = part("target_aur_bonus", "Aura bonus");
pub static TARGET_WISDOM: Field<i32> = part("target_wis_bonus", "Wisdom bonus");
pub static TARGET_DISCIPLINE: Field<i32> = part("target_dis_bonus", "Discipline bonus");
pub static ELEMENTAL_TD: Field<i32> = part("elemental_td", "Elemental TD spells").help(CROSSOVER);
pub static SPIRITUAL_TD: Field<i32> = part("spiritual_td", "Spiritual TD spells").help(CROSSOVER);
pub static TD_BONUS: Field<i32> = part("td_bonus", "Other TD").help("Anything that counts in full against this spell.");

const fn part(key: &'static str, label: &'static str) -> Field<i32> {
    Field::whole(key, label, -999, 999).owner("Target").of_target().role(Role::Given)
}

/// The sum of those parts. Without a typed level, it is what they add to a creature's own TD.
pub(in crate::gemstone) fn built_td(inputs: &Inputs, sphere: Sphere) -> Explained<i64> {
    let mut defender = Defender::default();
    defender.level = inputs.typed_number(&TARGET_LEVEL).unwrap_or(0);
    defender.stats.aura = inputs.get(&TARGET_AURA);
    defender.stats.wisdom = inputs.get(&TARGET_WISDOM);
    defender.stats.discipline = inputs.get(&TARGET_DISCIPLINE);
    defender.elemental_spells = inputs.get(&ELEMENTAL_TD);
    defender.spiritual_spells = inputs.get(&SPIRITUAL_TD);
    defender.other_bonus = inputs.get(&TD_BONUS);
    warding::target_defense(&defender, sphere)
}
