//! The character's stance and armor, and their own DS and TD.

use endroll_formulas::gemstone::warding::Sphere;
use endroll_formulas::gemstone::{Against, Armor, Lighting, Stance};
use endroll_model::choices;
use endroll_model::field::{Field, Inputs, TotalShift};

use super::unarmed::{holds_shield, points};
use super::{adventurer, built};
use crate::gemstone::target;

pub static STANCE: Field<Stance> = Field::choice("stance", "Stance", choices!(of Stance), "offensive");
pub static LIGHT: Field<Lighting> = Field::choice("light", "Room lighting", choices!(of Lighting), "normal").help(
    "Rogue guild members can check it with LM SENSE. Spirit Fog (106), Light (205) and Darkness (206) change it for a while.",
);
pub static ASG: Field<Armor> =
    Field::lookup("asg", "Your armor", choices!(target::armor_choices), |id| target::armor(id).unwrap_or_default())
        .default_id("1");
pub static ARMOR_ENCHANT: Field<i32> = points("armor_enchant", "Armor enchant");
pub static MY_MAGIC_ARMOR: Field<bool> = Field::switch("my_magic_armor", "Your armor is magical");
pub static SHIELD_ENCHANT: Field<i32> = points("shield_enchant", "Shield enchant").when(holds_shield);
pub static DS_BONUS: Field<i32> = points("my_ds_bonus", "Other DS").help(super::OTHER);
pub static TD_BONUS: Field<i32> = points("my_td_bonus", "Other TD").help(super::OTHER);

pub static MY_DS: Field<Option<i32>> = total("my_ds", "Your DS")
    .help(
        "From a creature's swing at you, in the stance that you attack from. Or leave it to be built from your sheet.",
    )
    .auto(|inputs| Some(built(inputs, |given| given.melee_ds = None).defensive_strength(Against::Melee).ok()?.into()))
    .total(TotalShift::By(|before, after| ds_shift(before, after, Against::Melee)));
pub static MY_BOLT_DS: Field<Option<i32>> = total("my_bolt_ds", "Your bolt DS")
    .auto(|inputs| Some(built(inputs, |given| given.bolt_ds = None).defensive_strength(Against::Bolts).ok()?.into()))
    .total(TotalShift::By(|before, after| ds_shift(before, after, Against::Bolts)));
pub static MY_TD: Field<Option<i32>> = total("my_td", "Your TD")
    .help("It differs by sphere, and this is the lowest. One that you type counts against every spell.")
    .step(5.0)
    .auto(|inputs| {
        let is_known = built(inputs, |given| given.td = None).target_defense(Sphere::Spiritual).is_ok();
        is_known.then(|| lowest_td(inputs).into())
    })
    .total(TotalShift::By(|before, after| (lowest_td(after) - lowest_td(before)) as f64));

const fn total(key: &'static str, label: &'static str) -> Field<Option<i32>> {
    Field::whole(key, label, -9_999, 99_999).step(10.0)
}

fn ds_shift(before: &Inputs, after: &Inputs, against: Against) -> f64 {
    adventurer(before).defense_parts(against).gain_to(&adventurer(after).defense_parts(against)) as f64
}

fn lowest_td(inputs: &Inputs) -> i64 {
    adventurer(inputs).lowest_built_target_defense()
}
