//! Where the fight as worked out departs from the fight as played.

use endroll_formulas::ultima::tables::Role;
use endroll_formulas::ultima::{Effect, Flag};
use endroll_model::field::Inputs;
use endroll_model::format;
use endroll_model::report::{Block, Notice, Place, Section};

use super::fields::in_use;
use crate::ultima::fighter::notices::{armor_total, combat_cap, unconfirmed, weapon_note};
use crate::ultima::fighter::{CHARACTER, COMPANIONS, FOES, OFF_HAND, TWO_HANDED, WORN, ammo, fighter, name, weapon};

/// Three trolls give each notice once.
pub(super) fn notices(inputs: &Inputs) -> Vec<Notice> {
    let fighters = [in_use(inputs, &COMPANIONS), in_use(inputs, &FOES)].concat();
    let checks = [powers, blast, idle, full_hands, combat_cap, typed_armor, unknowns, weapon_note];
    let mut notices = Vec::new();
    for notice in checks.iter().flat_map(|check| fighters.iter().filter_map(check)).chain(unconfirmed(&fighters)) {
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
    notices
}

pub(super) fn assumptions() -> Section {
    const LINES: [&str; 5] = [
        "Everyone starts toe to toe and keeps striking at their own pace, at Exult's usual five frames a second. Bows are \
         fired and throwing weapons are swung, and ammunition and charges never run out.",
        "Each side strikes the first of the other's list who still stands. The game spreads its blows more, so it fells \
         the first later and the last sooner.",
        "A fighter is down at health 0 or less, which is usually unconscious and not dead. A side wins when all of the other is down.",
        "Nobody walks, flees, heals or casts from a spellbook, no status wears off, and no weapon effect takes hold.",
        "A character brings what a new game gives them. A creature has its listed stats and its usual weapon, though each one spawns a little different.",
    ];
    Section::new("What this assumes", LINES.map(Block::text).into()).at(Place::Explanation).id("assumptions")
}

/// "sleep and poison", for the effects that change a fight between weapons.
pub(super) fn effects_in_words(effects: impl IntoIterator<Item = Effect>) -> String {
    let telling = effects.into_iter().filter(|effect| *effect != Effect::Magebane);
    format::listed(&telling.map(|effect| effect.to_string().to_lowercase()).collect::<Vec<_>>())
}

fn powers(inputs: &Inputs) -> Option<Notice> {
    let effects = effects_in_words(weapon(inputs).effects.union(ammo(inputs).effects));
    (!effects.is_empty()).then(|| {
        Notice::warning(format!("{} is more dangerous than shown: its hits can bring {effects}.", name(inputs)))
    })
}

fn blast(inputs: &Inputs) -> Option<Notice> {
    let explodes = weapon(inputs).flags.union(ammo(inputs).flags).contains(Flag::Explodes);
    explodes.then(|| {
        Notice::warning(format!(
            "{}'s blasts hit everyone nearby, on both sides. Only the target is counted.",
            name(inputs)
        ))
    })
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

fn full_hands(inputs: &Inputs) -> Option<Notice> {
    let held = inputs.get(&OFF_HAND).filter(|_| inputs.get(&TWO_HANDED))?;
    Some(Notice::warning(format!(
        "{} cannot hold the {} beside a two-handed weapon, so it is left out.",
        name(inputs),
        held.name
    )))
}

/// A typed total that replaces only the starting gear needs no remark.
fn typed_armor(inputs: &Inputs) -> Option<Notice> {
    let notice = armor_total(inputs).filter(|_| WORN.iter().any(|place| inputs.typed(place).is_some()))?;
    Some(Notice::warning(format!("{}. {}", name(inputs), notice.text)))
}

fn unknowns(inputs: &Inputs) -> Option<Notice> {
    let pick = inputs.get(&CHARACTER)?;
    let fact = match pick.value.role {
        Role::Named => "Natural armor and immunities are unknown, and start at none.".to_owned(),
        Role::Creature if !pick.value.gear.is_empty() => {
            format!("It may spawn with armor that is not counted: {}.", pick.value.gear)
        }
        _ => String::new(),
    };
    let text = format!("{fact} {}", pick.value.note);
    (!text.trim().is_empty()).then(|| Notice::info(format!("{}. {}", pick.name, text.trim())))
}
