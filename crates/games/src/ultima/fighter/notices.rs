//! What a player should know about one fighter, on any page.

use endroll_formulas::ultima::{Fighter, tables};
use endroll_model::field::Inputs;
use endroll_model::report::Notice;

use super::{ARMOR, CHARACTER, COMBAT, WEAPON, name, worn_total};
use crate::ultima::pickers::entry;

pub(crate) fn armor_total(inputs: &Inputs) -> Option<Notice> {
    let (pieces, total) = (worn_total(inputs), inputs.get(&ARMOR));
    (inputs.typed(&ARMOR).is_some() && pieces > 0 && pieces != total).then(|| {
        Notice::warning(format!(
            "Worn armor is {total}, as you typed it. Clear it to use the pieces, which add up to {pieces}."
        ))
    })
}

pub(crate) fn weapon_note(inputs: &Inputs) -> Option<Notice> {
    let entry = inputs.get(&WEAPON).filter(|entry| !entry.value.note.is_empty())?;
    Some(Notice::info(format!("{}. {}", entry.name, entry.value.note)))
}

pub(crate) fn combat_cap(inputs: &Inputs) -> Option<Notice> {
    let combat = inputs.get(&COMBAT);
    (combat > Fighter::MOST_COMBAT).then(|| {
        Notice::warning(format!(
            "{} has Combat {combat}, but the game stops it at 30. Only Might takes it higher.",
            name(inputs)
        ))
    })
}

/// Said once, however many of these fighters are from the bestiary.
pub(crate) fn unconfirmed(fighters: &[Inputs]) -> Option<Notice> {
    let mut picks = fighters.iter().filter_map(|fighter| fighter.get(&CHARACTER));
    picks.any(|pick| entry(tables::BESTIARY, pick.id).is_some()).then(|| {
        Notice::info(
            "Creatures' figures come from a mod's table, and are unconfirmed. Load your game's files for its own.",
        )
    })
}
