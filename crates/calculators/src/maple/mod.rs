//! MapleStory's calculators. They share the fields of the character, the attack and the monster.

pub mod attack;
pub mod character;
pub mod damage;
pub mod death;
pub mod defence;
pub mod monster;
pub mod overrides;
pub mod passives;
pub mod tables;
mod totals;
pub mod training;

use crate::calculator::Game;
use crate::field::Field;

pub static GAME: Game = Game {
    id: "maple",
    name: "MapleStory before Big Bang",
    short_name: "Maple",
    summary: "Damage, accuracy and hits to kill for every job, and where to train.",
    is_target: |field| field.key.starts_with("monster"),
};

/// Every page accepts and keeps them all, so a player can go from page to page and lose nothing.
static FIELDS: &[&[&Field]] = &[
    character::FIELDS,
    defence::fields::TOTALS,
    passives::OWN,
    passives::BUFFS,
    passives::DEFENSIVE,
    attack::FIELDS,
    overrides::FIELDS,
    monster::FIELDS,
    monster::NUMBERS,
    defence::fields::OF_ONE_MONSTER,
    training::fields::ALL,
    &[&damage::WITHIN, &death::DEATH, &tables::COMBO, &tables::ADVANCED_COMBO],
];

fn is_among(field: &Field, groups: &[&[&Field]]) -> bool {
    groups.iter().any(|group| group.contains(&field))
}
