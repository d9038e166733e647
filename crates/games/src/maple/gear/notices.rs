//! What is amiss with the gear and the AP. As everywhere, a link applies as written and gets a warning.

use endroll_formulas::Named;
use endroll_formulas::maple::Weapon;
use endroll_formulas::maple::gear::{Lack, Stat};
use endroll_model::field::Inputs;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::Notice;

use super::{AMMO_SLOT, AP, AP_TOTAL, ITEM, Loadout, SLOTS, WEAPON_SLOT, ap, item_in, takes};
use crate::maple::character::{has_typed_attack, total};

pub(in crate::maple) fn notices(inputs: &Inputs) -> Vec<Notice> {
    [warnings_of_wearing(inputs), unloaded(inputs)].concat().into_iter().map(Notice::warning).collect()
}

/// Those that matter on a page with no attack, too.
pub(in crate::maple) fn warnings_of_wearing(inputs: &Inputs) -> Vec<String> {
    let loadout = Loadout::of(inputs);
    [misplaced(inputs), unwearable(&loadout), of_ability_points(inputs, &loadout)].concat()
}

/// What follows "it needs".
pub(in crate::maple) fn lack_text(lack: Lack) -> String {
    match lack {
        Lack::Level(level) => format!("level {level}"),
        Lack::Job => "another job".to_owned(),
        Lack::Gender(gender) => format!("a {} character", gender.id()),
        Lack::Fame(fame) => format!("{fame} fame"),
        Lack::Stat(stat, more) => format!("{more} more {stat}"),
        Lack::FreeHand => "a one-handed weapon".to_owned(),
        Lack::Overall => "a top in place of the overall".to_owned(),
        Lack::Duplicate => "to be your only one".to_owned(),
        Lack::Weapon(weapon) => format!("a {}", mid_sentence(weapon.name())),
        _ => "something that you lack".to_owned(),
    }
}

fn misplaced(inputs: &Inputs) -> Vec<String> {
    let warning = |slot| {
        let item = inputs.row(slot).get(&ITEM).filter(|item| !takes(slot, item))?;
        Some(format!("{} does not go under “{}”, so it is left out.", item.name, slot.name))
    };
    SLOTS.iter().filter_map(warning).collect()
}

fn unwearable(Loadout { outfit, wearer, .. }: &Loadout) -> Vec<String> {
    let checked = outfit.pieces.iter().zip(outfit.lacks(wearer)).filter(|(_, lacks)| !lacks.is_empty());
    let mut warnings: Vec<String> = checked
        .map(|(piece, lacks)| {
            let needs = format::listed(&lacks.into_iter().map(lack_text).collect::<Vec<_>>());
            format!("You cannot wear {}: it needs {needs}. Its bonuses are left out.", piece.item.name)
        })
        .collect();
    let stuck: Vec<String> =
        outfit.worn(wearer).out_of_reach(wearer.stats).iter().map(|piece| piece.item.name.to_owned()).collect();
    if !stuck.is_empty() {
        let names = format::listed(&stuck);
        warnings.push(format!("{names} stay on once worn, but none can go on first without borrowed stats."));
    }
    warnings
}

/// Plain arrows add nothing, but every star and bullet does.
fn unloaded(inputs: &Inputs) -> Vec<String> {
    let ammo = match item_in(inputs, WEAPON_SLOT).map(|item| item.weapon) {
        Some(Weapon::Claw) => "stars",
        Some(Weapon::Gun) => "bullets",
        _ => return Vec::new(),
    };
    let is_counted = item_in(inputs, AMMO_SLOT).is_some() || has_typed_attack(inputs);
    Vec::from_iter((!is_counted).then(|| format!("Pick your {ammo}. Until then, their attack is left out.")))
}

fn of_ability_points(inputs: &Inputs, loadout: &Loadout) -> Vec<String> {
    let is_below_base = |&&stat: &&Stat| {
        inputs.typed_number(total(stat)).zip(inputs.get(ap(stat))).is_some_and(|(total, base)| total < base.into())
    };
    let mut warnings: Vec<String> = Stat::ALL
        .iter()
        .filter(is_below_base)
        .map(|stat| format!("Your total {stat} is below your base {stat}."))
        .collect();
    let typed: f64 = AP.iter().filter_map(|field| inputs.number(field)).sum();
    let earned = f64::from(inputs.get(&AP_TOTAL));
    // Cygnus Knights get more AP, by an amount that no source gives.
    if typed > earned && loadout.character.job.is_explorer() {
        warnings.push(format!("Your base stats hold {typed} AP, and your level has {earned}."));
    }
    warnings
}
