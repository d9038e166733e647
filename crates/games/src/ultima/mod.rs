//! Ultima VII's pages.

pub mod character;
pub mod pages;
pub mod rules;
pub mod target;

use endroll_model::page::{Accent, Credit, Game, MenuEntry};

pub static GAME: Game = Game {
    id: "ultima",
    name: "Ultima VII",
    short_name: "Ultima",
    summary: "Who wins a fight, what to carry and where to train in The Black Gate and Serpent Isle, as Exult plays them.",
    accent: Accent { light: "#0b6e55", dark: "#5fd6b0" },
    menu: &[
        MenuEntry { title: "Party", pages: &[&character::sheet::PAGE] },
        MenuEntry { title: "Fight", pages: &[&pages::fight::PAGE] },
        MenuEntry { title: "Attack", pages: &[&pages::attack::PAGE] },
        MenuEntry { title: "Gear", pages: &[&pages::gear::PAGE] },
        MenuEntry { title: "Trainers", pages: &[&pages::trainers::PAGE] },
        MenuEntry { title: "Tables", pages: &[&pages::tables::PAGE] },
    ],
    front: &pages::fight::PAGE,
    character: Some(&character::SPEC),
    own_targets: Some(&target::OWN_CREATURES),
    sources: &[
        Credit {
            name: "Marzo Sette Torres Junior's post on the Exult forum, 22 July 2009",
            url: "",
            gives: "the rules as a developer summed them up",
        },
        Credit {
            name: "Exult",
            url: "https://github.com/exult/exult",
            gives: "the engine's rules, file formats and weapon list, and the characters and creatures of its mods",
        },
        Credit {
            name: "The Ultima Codex, the in-game books and the clue books",
            url: "https://wiki.ultimacodex.com/",
            gives: "armor, ammunition and Serpent Isle weapons",
        },
        Credit {
            name: "U7Revisited",
            url: "https://github.com/ViridianGames/U7Revisited",
            gives: "the game's own training script",
        },
        Credit {
            name: "StrategyWiki",
            url: "https://strategywiki.org/wiki/Ultima_VII:_The_Black_Gate/Trainers",
            gives: "trainers' names, towns and some prices",
        },
    ],
    own_files: Some(&character::own_files::SUPPORT),
};
