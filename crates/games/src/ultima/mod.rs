//! Ultima VII's pages.

pub mod attack;
pub mod fighter;
mod own_files;
mod pickers;
pub mod rules;

use endroll_model::page::{Accent, Credit, Game};

pub static GAME: Game = Game {
    name: "Ultima VII",
    short_name: "Ultima",
    summary: "Hits, damage and attacks to kill in The Black Gate and Serpent Isle, as Exult plays them.",
    accent: Accent { light: "#0b6e55", dark: "#5fd6b0" },
    pages: &[&attack::PAGE],
    sources: &[
        Credit {
            name: "Marzo Sette Torres Junior's post on the Exult forum, 22 July 2009",
            url: "",
            gives: "the rules as a developer summed them up",
        },
        Credit {
            name: "Exult",
            url: "https://github.com/exult/exult",
            gives: "the engine's rules, file formats and weapon list",
        },
        Credit {
            name: "The Ultima Codex, the in-game books and the clue books",
            url: "https://wiki.ultimacodex.com/",
            gives: "armor, ammunition and Serpent Isle weapons",
        },
    ],
    own_files: Some(&own_files::SUPPORT),
};
