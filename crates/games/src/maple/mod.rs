//! MapleStory's calculators. They share the fields of the character, the attack and the monster.

pub mod attack;
pub mod boss;
pub mod character;
pub mod damage;
pub mod death;
pub mod defence;
pub mod gear;
mod layout;
pub mod maps;
pub mod monster;
pub mod overrides;
pub mod passives;
pub mod plan;
pub mod skill_points;
pub mod start;
mod stat_window;
pub mod tables;
mod totals;
pub mod training;

use endroll_model::field::{FieldSpec, Row};
use endroll_model::page::{Accent, Credit, Game, MenuEntry};
use endroll_model::specs;

pub static GAME: Game = Game {
    id: "maple",
    name: "MapleStory before Big Bang",
    short_name: "Maple",
    summary: "Damage, accuracy and hits to kill for every job, and where to train.",
    accent: Accent { light: "#b04300", dark: "#ffa566" },
    menu: &[
        MenuEntry { title: "Character", pages: &[&plan::PAGE] },
        MenuEntry { title: "Damage", pages: &[&damage::PAGE] },
        MenuEntry { title: "Train", pages: &[&maps::PAGE, &training::PAGE] },
        MenuEntry { title: "Survive", pages: &[&defence::PAGE, &boss::PAGE, &death::PAGE] },
        MenuEntry { title: "Tables", pages: &[&tables::PAGE] },
    ],
    front: &damage::PAGE,
    character: None,
    own_targets: Some(&monster::OWN_MONSTERS),
    sources: &[
        Credit {
            name: "The “[Pre-BB] MapleStory Formula Compilation” on Southperry, in Ayumilove's copy",
            url: "https://ayumilovemaple.wordpress.com/2009/09/06/maplestory-formula-compilation/",
            gives: "the formulas of 2009, and their discussion",
        },
        Credit { name: "OpenMS", url: "https://github.com/1n1c/openms", gives: "a port of the game client" },
        Credit { name: "mnwvs077", url: "https://github.com/tnsc4502/mnwvs077", gives: "a port of the game client" },
        Credit { name: "RustMS", url: "", gives: "a port of the game client" },
        Credit {
            name: "Cosmic",
            url: "https://github.com/P0nk/Cosmic",
            gives: "version 83 monster, map, item and skill figures",
        },
        Credit {
            name: "LeaderMS, Vana, Kinoko and OrionAlpha",
            url: "",
            gives: "version 62 spawns, and servers' rules for respawns, EXP and gear",
        },
        Credit { name: "StrategyWiki, MapleWiki and RockSlasher's guide", url: "", gives: "the usual AP builds" },
        Credit {
            name: "The Oddjobs Damage Calculator",
            url: "https://oddjobs.codeberg.page/dmg-calc/",
            gives: "players' timings of attacks, and results to test against",
        },
    ],
    own_files: None,
};

/// Every page accepts and keeps them all, so a player can go from page to page and lose nothing.
static FIELDS: &[&[&FieldSpec]] = &[
    character::FIELDS,
    gear::AP,
    gear::FIELDS,
    plan::OPTIONS,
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
    maps::fields::ALL,
    boss::fields::ALL,
    specs![damage::WITHIN, death::DEATH, tables::COMBO, tables::ADVANCED_COMBO],
];

static ROWS: &[&[Row]] = &[&gear::SLOTS, &boss::fields::PARTY];

/// Whether only the pages of maps and bosses read it.
fn is_of_world(field: &'static FieldSpec) -> bool {
    is_among(field.original(), &[maps::fields::ALL, boss::fields::ALL, boss::fields::MEMBER])
}

fn is_among(field: &'static FieldSpec, groups: &[&[&FieldSpec]]) -> bool {
    groups.iter().any(|group| group.contains(&field))
}
