//! GemStone IV's calculators.

pub mod character;

pub mod pages;

pub mod target;

use endroll_model::page::{Accent, Credit, Game, MenuEntry};
use pages::{creature, hunting, log, tables, unarmed, warding, weapon};

pub static GAME: Game = Game {
    id: "gemstone",
    name: "GemStone IV",
    short_name: "GemStone",
    summary: "Fists, weapons, bows and spells, your own defenses, where it is safe to hunt, and what your log says.",
    accent: Accent { light: "#5b3fd1", dark: "#b3a1ff" },
    menu: &[
        MenuEntry { title: "Character", pages: &[&character::sheet::PAGE] },
        MenuEntry { title: "Attack", pages: &[&unarmed::PAGE, &weapon::PAGE, &warding::PAGE] },
        MenuEntry { title: "Hunting", pages: &[&hunting::PAGE, &creature::PAGE] },
        MenuEntry { title: "Log", pages: &[&log::PAGE] },
        MenuEntry { title: "Tables", pages: &[&tables::PAGE] },
    ],
    front: &unarmed::PAGE,
    character: Some(&character::SPEC),
    own_targets: Some(&target::OWN),
    sources: &[
        Credit {
            name: "The GemStone IV wiki",
            url: "https://gswiki.play.net/",
            gives: "formulas, penalty tables and armor",
        },
        Credit {
            name: "Lich",
            url: "https://github.com/elanthia-online/lich-5",
            gives: "criticals, weapons, spells, and creatures with their defenses, attacks and areas",
        },
        Credit {
            name: "Character Planner",
            url: "https://github.com/FarFigNewGut/lich_repo_mirror",
            gives: "criticals and tiers",
        },
        Credit {
            name: "Whirlin's spreadsheet",
            url: "https://github.com/Nisugi/a_tribute_to_whirlin",
            gives: "weapon tables and aiming",
        },
        Credit {
            name: "Combat logs that players have published",
            url: "",
            gives: "rolls that the formulas are tested against",
        },
    ],
    own_files: None,
};
