//! GemStone IV's calculators.

pub mod character;
mod criticals;
mod data_tables;
mod defense;
pub mod hunting;
pub mod log;
mod profile;
mod roll;
pub mod tables;
mod target;
mod timing;
pub mod unarmed;
pub mod warding;
pub mod weapon;

use endroll_model::page::{Accent, Credit, Game, MenuEntry};

pub static GAME: Game = Game {
    id: "gemstone",
    name: "GemStone IV",
    short_name: "GemStone",
    summary: "Unarmed combat, weapons and warding, what to hunt, and what a pasted log says of your real numbers.",
    accent: Accent { light: "#5b3fd1", dark: "#b3a1ff" },
    menu: &[
        MenuEntry { title: "Attack", pages: &[&unarmed::PAGE, &weapon::PAGE, &warding::PAGE] },
        MenuEntry { title: "Hunting", pages: &[&hunting::PAGE] },
        MenuEntry { title: "Log", pages: &[&log::PAGE] },
        MenuEntry { title: "Tables", pages: &[&tables::PAGE] },
    ],
    front: &unarmed::PAGE,
    character: None,
    own_targets: Some(&log::learn::MEASURED_CREATURES),
    sources: &[
        Credit {
            name: "The GemStone IV wiki",
            url: "https://gswiki.play.net/",
            gives: "formulas, penalty tables and armor",
        },
        Credit {
            name: "Lich",
            url: "https://github.com/elanthia-online/lich-5",
            gives: "criticals, weapons, and creatures with their defenses, attacks and areas",
        },
        Credit {
            name: "Character Planner",
            url: "https://github.com/FarFigNewGut/lich_repo_mirror",
            gives: "criticals and tiers",
        },
        Credit {
            name: "Whirlin's spreadsheet",
            url: "https://github.com/Nisugi/a_tribute_to_whirlin",
            gives: "weapon tables",
        },
        Credit {
            name: "Combat logs that players have published",
            url: "",
            gives: "rolls that the formulas are tested against",
        },
    ],
    own_files: None,
};
