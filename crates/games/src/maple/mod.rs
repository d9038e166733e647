//! MapleStory's pages. Each asks a question of the one [`character`], most of them about a [`target`].

pub mod character;
pub mod pages;
pub mod target;

use endroll_model::page::{Accent, Credit, Game, MenuEntry};

use self::pages::{boss, damage, death, defence, hp, maps, plan, route, scrolls, tables, training};

pub static GAME: Game = Game {
    id: "maple",
    name: "MapleStory before Big Bang",
    short_name: "Maple",
    summary: "Damage and hits to kill for every job, where to train, what to scroll and how much to wash.",
    accent: Accent { light: "#b04300", dark: "#ffa566" },
    menu: &[
        MenuEntry { title: "Character", pages: &[&character::sheet::PAGE, &plan::PAGE] },
        MenuEntry { title: "Damage", pages: &[&damage::PAGE] },
        MenuEntry { title: "Train", pages: &[&maps::PAGE, &training::PAGE, &route::PAGE] },
        MenuEntry { title: "Survive", pages: &[&defence::PAGE, &boss::PAGE, &hp::PAGE, &death::PAGE] },
        MenuEntry { title: "Scrolls", pages: &[&scrolls::PAGE] },
        MenuEntry { title: "Tables", pages: &[&tables::PAGE] },
    ],
    front: &damage::PAGE,
    character: Some(&character::SPEC),
    own_targets: Some(&target::OWN_MONSTERS),
    sources: &[
        Credit {
            name: "The “[Pre-BB] MapleStory Formula Compilation” on Southperry, in Ayumilove's copy",
            url: "https://ayumilovemaple.wordpress.com/2009/09/06/maplestory-formula-compilation/",
            gives: "the formulas of 2009, and their discussion",
        },
        Credit { name: "OpenMS", url: "https://github.com/1n1c/openms", gives: "an open rewrite of the game program" },
        Credit {
            name: "mnwvs077",
            url: "https://github.com/tnsc4502/mnwvs077",
            gives: "an open rewrite of the game program",
        },
        Credit { name: "RustMS", url: "", gives: "an open rewrite of the game program" },
        Credit {
            name: "Cosmic",
            url: "https://github.com/P0nk/Cosmic",
            gives: "version 83 monster, map, item, scroll and skill figures",
        },
        Credit {
            name: "LeaderMS, Vana, Kinoko and OrionAlpha",
            url: "",
            gives: "version 62 spawns and EXP, and servers' rules for respawns, EXP and gear",
        },
        Credit {
            name: "Nise's and Shivering's guides, MapleWasher, and Liang0218's calculator",
            url: "https://github.com/tablofan/MapleWasher",
            gives: "HP rules on MapleLegends and MapleRoyals",
        },
        Credit {
            name: "rangifer's diary",
            url: "https://github.com/capreolina/rangifer_diary",
            gives: "EXP an hour, as players timed it",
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
