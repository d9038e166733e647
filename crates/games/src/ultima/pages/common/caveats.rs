//! Where a whole fight as worked out departs from the fight as played.

use endroll_model::field::Inputs;
use endroll_model::report::{Block, Notice, Report, Section};

use crate::ultima::character::fighter::notices::*;
use crate::ultima::character::fighter::{COMPANIONS, FOES, arms, fighter, in_use, name};

/// What every page about a whole fight shows on the keystroke.
pub(crate) fn report(inputs: &Inputs) -> Report {
    const LINES: [&str; 6] = [
        "Everyone starts toe to toe and keeps striking at their own pace, at Exult's usual five frames a second. Bows are \
         fired and throwing weapons are swung, and ammunition and charges never run out.",
        "Each side strikes the first of the other's list who still stands. The game spreads its blows more, so it fells \
         the first later and the last sooner.",
        "A fighter is down at health 0 or less, which is usually unconscious and not dead. A side wins when all of the other is down.",
        "Nobody walks, flees, heals or casts from a spellbook, and no status wears off.",
        "Paralysis and curses take hold with their chances. Sleep and poison turn on timers, so they make the answer a \
         range: from doing nothing to doing the most that they can.",
        "A character brings what a new game gives them. A creature has its listed stats, its usual weapon and the armor \
         that most of its kind wear, though each one spawns a little different.",
    ];
    let fighters = [in_use(inputs, &COMPANIONS), in_use(inputs, &FOES)].concat();
    let checks =
        [blast, idle, no_room, combat_cap, armor_total, unknown_armor, character_note, weapon_note, unconfirmed];
    Report {
        notices: of_all(&fighters, &checks),
        sections: vec![Section::new("assumptions", "What this assumes", LINES.map(Block::text).into()).folded()],
        ..Report::default()
    }
}

fn blast(inputs: &Inputs) -> Option<Notice> {
    let text = || format!("{}'s blasts hit everyone nearby, on both sides. Only the target is counted.", name(inputs));
    arms(inputs).explodes().then(|| Notice::warning(text()))
}

fn idle(inputs: &Inputs) -> Option<Notice> {
    let fighter = fighter(inputs);
    let state = match fighter.dexterity {
        _ if fighter.is_unconscious() => "is down from the start",
        _ if fighter.is_helpless() => "is helpless for the whole fight",
        0 => "has Dexterity 0, and never strikes",
        _ => return None,
    };
    Some(Notice::warning(format!("{} {state}.", name(inputs))))
}
