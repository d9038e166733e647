//! The numbers of a roll that depend on both sides: which DS the weapon meets, which TD the spell does, and the AvD.

use endroll_formulas::gemstone::weapon::Weapon;
use endroll_formulas::gemstone::{Armor, Creature, Defense, Foe};
use endroll_model::field::{Changes, Field, FieldSpec, Inputs, Role, TotalShift, Value};
use endroll_model::specs;

use super::{LIGHT, LORE_RANKS, WEAPON, WEAPON_RANKS, adventurer, circle, lore, skill};
use crate::gemstone::target::{self, CREATURE, TARGET_ASG, TARGET_LEVEL};

pub static DS: Field<Option<i32>> = target::ds("ds", "DS")
    .role(Role::Yours)
    .labeled_by(|inputs| inputs.get(&WEAPON).map(|weapon| target::ds_field(weapon.opposed_by()).label))
    .auto(|inputs| Some(i64::from(target::described(inputs).defense_against(inputs.get(&WEAPON)).ok()?).into()));
pub static TD: Field<Option<i32>> = target::fact(Field::whole("td", "TD", -9_999, 99_999))
    .help("Target defense against this spell. Copy it from a roll in your log, or leave it empty and build it up.")
    .step(5.0)
    .role(Role::Yours)
    .auto(|inputs| Some((base_td(inputs)? + added_td(inputs)).into()))
    .total(TotalShift::By(td_shift));
pub static AVD: Field<Option<i32>> = Field::whole("avd", "AvD", -999, 999)
    .help("Attack versus defense: how well this weapon gets past this armor. The weapon fills it in.")
    .auto(|inputs| Some(listed_avd(inputs)?.into()))
    .total(TotalShift::By(avd_shift))
    .role(Role::Given)
    .cleared_by(specs![WEAPON, CREATURE]);

/// The foe that this character faces.
pub fn foe(inputs: &Inputs) -> Foe {
    let mut foe = target::described(inputs);
    foe.conditions.lighting = inputs.get(&LIGHT);
    if let Some(ds) = inputs.typed_number(&DS) {
        foe = foe.with_defense(ds_met(inputs), ds);
    }
    if let Some(td) = inputs.get(&TD) {
        foe = foe.with_defense(Defense::Td(circle(inputs)), td);
    }
    foe
}

/// Which of a target's three DS the weapon meets.
pub(in crate::gemstone) fn ds_met(inputs: &Inputs) -> Defense {
    inputs.get(&WEAPON).map_or(Defense::MeleeDs, Weapon::opposed_by)
}

/// The armors that a typed AvD fits with this weapon.
pub(in crate::gemstone) fn fitting_armors(inputs: &Inputs, weapon: &Weapon) -> Vec<Armor> {
    inputs.typed_number(&AVD).map(|avd| weapon.armors_with_avd(avd.into())).unwrap_or_default()
}

/// What the player has put on top of a creature's own TD, or the whole of a TD that is built from a level.
pub(in crate::gemstone) fn added_td(inputs: &Inputs) -> i64 {
    target::built_td(inputs, circle(inputs).sphere()).value
}

/// What was seen in a log stays true of what it was seen with, when another weapon is picked.
pub(super) fn keep_what_was_seen(before: &Inputs, picked: &Value) -> Changes {
    let Ok(weapon) = Weapon::by_name(&picked.link_text()) else { return Vec::new() };
    [
        keep_seen_avd(before, weapon),
        put_ds_aside(before, weapon),
        put_ranks_aside(before, weapon),
        put_lore_aside(before, weapon),
    ]
    .concat()
}

/// The first weapon to be picked is the one that a typed AvD was seen with. So that stays, and may tell the armor.
fn keep_seen_avd(before: &Inputs, weapon: &Weapon) -> Changes {
    let Some(seen) = before.typed(&AVD).filter(|_| before.get(&WEAPON).is_none()) else { return Vec::new() };
    let armor = match fitting_armors(before, weapon)[..] {
        _ if before.typed(&TARGET_ASG).is_some() => None,
        [only] => Some(TARGET_ASG.to(only.asg.to_string())),
        _ => (!target::names_armor(before)).then(|| TARGET_ASG.to(target::UNKNOWN)),
    };
    [AVD.to(seen.clone())].into_iter().chain(armor).collect()
}

/// A creature's melee DS says nothing of its ranged one. It is kept for when a melee weapon is picked again.
fn put_ds_aside(before: &Inputs, weapon: &Weapon) -> Changes {
    let is_other_ds = before.get(&CREATURE).is_some() && weapon.opposed_by() != ds_met(before);
    let seen = before.typed(&DS).filter(|_| is_other_ds);
    seen.map(|seen| vec![DS.cleared(), target::ds_field(ds_met(before)).to(seen.clone())]).unwrap_or_default()
}

/// Ranks that were typed for a sword are Edged Weapons ranks, and do not follow it to a bow.
fn put_ranks_aside(before: &Inputs, weapon: &Weapon) -> Changes {
    let old = before.get(&WEAPON).filter(|old| old.bolt.is_none() && old.skills() != weapon.skills());
    let Some((old, ranks)) = old.zip(before.typed(&WEAPON_RANKS)) else { return Vec::new() };
    old.skills().iter().map(|&it| skill(it).to(ranks.clone())).chain([WEAPON_RANKS.cleared()]).collect()
}

fn put_lore_aside(before: &Inputs, weapon: &Weapon) -> Changes {
    let is_new = before.get(&WEAPON) != Some(weapon);
    let aside = adventurer(before).lore_put_aside_for(Some(weapon)).filter(|_| is_new);
    let Some((of, ranks)) = aside else { return Vec::new() };
    of.map(|it| lore(it).to(i64::from(ranks))).into_iter().chain([LORE_RANKS.cleared()]).collect()
}

/// What was seen of a creature stands in for the part of TD that comes from level.
fn base_td(inputs: &Inputs) -> Option<i64> {
    if inputs.typed(&TARGET_LEVEL).is_some() {
        return Some(0);
    }
    Foe::from(inputs.get(&CREATURE)?).defense(Defense::Td(circle(inputs))).ok().map(i64::from)
}

fn td_shift(before: &Inputs, after: &Inputs) -> f64 {
    let of_base = base_td(after).zip(base_td(before)).map_or(0, |(after, before)| after - before);
    (of_base + added_td(after) - added_td(before)) as f64
}

fn listed_avd(inputs: &Inputs) -> Option<i64> {
    Some(inputs.get(&WEAPON)?.avd(inputs.get(&TARGET_ASG)?))
}

/// An AvD that was seen with no weapon or no armor named has no remainder to keep: the table's figure replaces it.
/// If that armor fits it, the two are the same.
fn avd_shift(before: &Inputs, after: &Inputs) -> f64 {
    let listed = listed_avd(before).filter(|_| !target::first_names_armor(before, after));
    let old = listed.or(before.get(&AVD).map(i64::from));
    listed_avd(after).zip(old).map_or(0.0, |(new, old)| (new - old) as f64)
}

/// What stays true of a creature from one fight to the next.
pub(in crate::gemstone) static FACTS: &[&FieldSpec] = specs![
    target::TARGET_HP,
    TARGET_ASG,
    target::TARGET_ARMOR,
    target::MAGIC_ARMOR,
    target::PADDING,
    target::UDF,
    target::MELEE_DS,
    target::RANGED_DS,
    target::BOLT_DS,
    DS,
    TD,
    target::UNDEAD,
    target::NON_CORPOREAL,
    target::CRIT_IMMUNE,
    target::TARGET_AS,
    target::TARGET_WEAPON,
];

/// The creature of these inputs with the facts that are typed of it, if there are any. Its DS is filed by its kind.
pub(in crate::gemstone) fn facts_of(inputs: &Inputs) -> Option<(&'static Creature, Changes)> {
    let filed =
        |field: &'static FieldSpec| if *field == DS.spec { &target::ds_field(ds_met(inputs)).spec } else { field };
    let facts: Changes =
        FACTS.iter().filter_map(|&field| Some(filed(field).to(inputs.typed(field)?.clone()))).collect();
    Some((inputs.get(&CREATURE)?, facts)).filter(|(_, facts)| !facts.is_empty())
}
