//! What a player should know about the fighters, on any page.

use endroll_formulas::ultima::tables::{self, Role};
use endroll_formulas::ultima::{Fighter, Item};
use endroll_model::field::Inputs;
use endroll_model::report::Notice;

use super::choices::entry;
use super::{ARMOR, CHARACTER, COMBAT, NATURAL_ARMOR, WEAPON, WORN, name, outfit, worn_total};

/// What these checks say of any of the fighters. Three trolls give each notice once.
pub(crate) fn of_all(fighters: &[Inputs], checks: &[fn(&Inputs) -> Option<Notice>]) -> Vec<Notice> {
    let mut notices = Vec::new();
    for notice in checks.iter().flat_map(|check| fighters.iter().filter_map(check)) {
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
    notices
}

/// A typed total that replaces only the starting gear needs no remark.
pub(crate) fn armor_total(inputs: &Inputs) -> Option<Notice> {
    let total = inputs.typed_number(&ARMOR).filter(|_| WORN.iter().any(|place| inputs.typed(place).is_some()))?;
    let pieces = worn_total(inputs);
    (pieces != total).then(|| {
        Notice::info(format!("{} has armor {total}, as you typed it. The pieces add up to {pieces}.", name(inputs)))
    })
}

pub(crate) fn no_room(inputs: &Inputs) -> Option<Notice> {
    let clash = |(piece, in_the_way): &(Item, Item)| {
        format!(
            "{} has no room for the {} beside the {}, so it is left out.",
            name(inputs),
            piece.name,
            in_the_way.name
        )
    };
    let mut sentences: Vec<String> = outfit(inputs).1.iter().map(clash).collect();
    sentences.dedup();
    (!sentences.is_empty()).then(|| Notice::illegal(sentences.join(" ")))
}

pub(crate) fn weapon_note(inputs: &Inputs) -> Option<Notice> {
    let entry = inputs.get(&WEAPON).filter(|entry| !entry.value.note.is_empty())?;
    Some(Notice::info(format!("{}. {}", entry.name, entry.value.note)))
}

pub(crate) fn combat_cap(inputs: &Inputs) -> Option<Notice> {
    let (combat, most) = (inputs.get(&COMBAT), Fighter::MOST_COMBAT);
    (combat > most).then(|| {
        Notice::illegal(format!(
            "{} has Combat {combat}, but the game stops it at {most}. Only Might takes it higher.",
            name(inputs)
        ))
    })
}

pub(crate) fn character_note(inputs: &Inputs) -> Option<Notice> {
    let entry = inputs.get(&CHARACTER).filter(|entry| !entry.value.note.is_empty())?;
    Some(Notice::info(format!("{}. {}", entry.name, entry.value.note)))
}

/// For a fighter who is struck.
pub(crate) fn unknown_armor(inputs: &Inputs) -> Option<Notice> {
    let pick = inputs.get(&CHARACTER)?;
    let fact = match pick.value.role {
        Role::Named if inputs.typed(&NATURAL_ARMOR).is_none() => {
            "Natural armor and immunities are unknown, and count as none.".to_owned()
        }
        Role::Creature if !pick.value.gear.is_empty() => format!("Half or fewer also wear: {}.", pick.value.gear),
        _ => return None,
    };
    Some(Notice::info(format!("{}. {fact}", pick.name)))
}

pub(crate) fn unconfirmed(inputs: &Inputs) -> Option<Notice> {
    entry(tables::BESTIARY, inputs.get(&CHARACTER)?.id).map(|_| {
        Notice::info(
            "Creatures' figures come from a mod's table, and are unconfirmed. Load your game's files for its own.",
        )
    })
}
