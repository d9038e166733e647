//! What the game would not allow about a character. A link applies as written, so none of it is refused.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Lack, Stat};
use endroll_formulas::maple::{Character, Loadout, Passive, StatWindow, Total};
use endroll_model::field::Inputs;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::Notice;

use super::gear::{ITEM, SLOTS, takes};
use super::{LEVEL, START, ap, character};

/// About the character alone, for any page.
pub fn notices(inputs: &Inputs) -> Vec<Notice> {
    let character = character(inputs);
    let loadout = character.loadout();
    let (job, first) = (character.job, character.job.first_level());
    let too_early =
        inputs.typed_number(&LEVEL).filter(|&level| level < first).map(|_| format!("{job} starts at level {first}."));
    let of_passives = Passive::ALL.iter().filter_map(|&passive| of_passive(&loadout.window, passive));
    let faults = [misplaced(inputs), unwearable(&character, &loadout), of_ability_points(&character)].concat();
    let illegal = too_early.into_iter().chain(faults).chain(of_passives).map(Notice::illegal);
    illegal.chain(guessed(inputs, &character)).collect()
}

/// Figures that rest on guessed stats or a guessed weapon are not yet the player's own.
fn guessed(inputs: &Inputs, character: &Character) -> Option<Notice> {
    let has_own_attack = [Total::Attack, Total::RangeTop, Total::Magic].iter().any(|&it| character.typed[it].is_some());
    let guessed_arms: Vec<String> = character
        .outfit
        .pieces
        .iter()
        .filter(|it| it.is_guess && !has_own_attack)
        .map(|it| it.item.name.to_owned())
        .collect();
    match (!ap::are_guessed(inputs), &guessed_arms[..]) {
        (false, _) => Some(Notice::warning("Your stats are guessed from your job and level, until you type them.")),
        (true, []) => {
            inputs.is_on(&START).then(|| Notice::info("Some of these numbers may be guesses from a job and level."))
        }
        (true, names) => Some(Notice::warning(format!(
            "You are guessed to use {}, until you name your own or type your damage range.",
            format::listed(names)
        ))),
    }
}

/// What follows "it needs".
fn lack_text(lack: Lack) -> String {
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
    let fault = |slot| {
        inputs.row(slot).typed(&ITEM)?;
        let item = inputs.row(slot).get(&ITEM).filter(|item| !takes(slot, item))?;
        Some(format!("{} does not go under “{}”, so it is left out.", item.name, slot.name))
    };
    SLOTS.iter().filter_map(fault).collect()
}

fn unwearable(Character { outfit, .. }: &Character, Loadout { wearer, .. }: &Loadout) -> Vec<String> {
    let checked = outfit.pieces.iter().zip(outfit.lacks(wearer)).filter(|(_, lacks)| !lacks.is_empty());
    let mut faults: Vec<String> = checked
        .map(|(piece, lacks)| {
            let needs = format::listed(&lacks.into_iter().map(lack_text).collect::<Vec<_>>());
            format!("You cannot wear {}: it needs {needs}. Its bonuses are left out.", piece.item.name)
        })
        .collect();
    let stuck: Vec<String> =
        outfit.worn(wearer).out_of_reach(wearer.stats).iter().map(|piece| piece.item.name.to_owned()).collect();
    if !stuck.is_empty() {
        faults.push(format!("{} each need another's stats, so none of them can go on first.", format::listed(&stuck)));
    }
    faults
}

fn of_ability_points(character: &Character) -> Vec<String> {
    let is_below_base = |&&stat: &&Stat| {
        character.typed[Total::from(stat)].zip(character.ap[stat]).is_some_and(|(total, base)| (total as i32) < base)
    };
    let below =
        Stat::ALL.iter().filter(is_below_base).map(|stat| format!("Your total {stat} is below your base {stat}."));
    let (spent, earned): (i32, i32) = (character.ap.0.iter().flatten().sum(), character.ability_points());
    // Cygnus Knights get more AP, by an amount that no source gives.
    let overspent = (spent > earned && !character.job.is_cygnus())
        .then(|| format!("Your base stats hold {spent} AP, and your level has {earned}."));
    below.chain(overspent).collect()
}

fn of_passive(window: &StatWindow, passive: Passive) -> Option<String> {
    let level = Some(window.passives[passive]).filter(|&level| level > 0)?;
    let skill = window.version_of(passive)?;
    if window.active(passive).is_none() {
        Some(format!("{} does nothing with this weapon.", skill.name))
    } else if !passive.is_shared() && !window.job.learns(skill) {
        Some(format!("{} does not learn {}. It counts all the same.", window.job, skill.name))
    } else {
        (level > skill.top_level).then(|| format!("{} stops at level {}, which is used.", skill.name, skill.top_level))
    }
}
