//! The roll lines: finding them, checking them, and what is known of the attack behind each.

mod numbers;
mod scan;
mod weapon;

use std::sync::Arc;

pub use numbers::{Check, Kind, Numbers};
pub(super) use scan::{Found, excerpt, next_roll};

use crate::gemstone::Stance;
use crate::gemstone::unarmed::{Strike, Tier};

/// One roll, with what the text around it says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What the roll itself prints.
    pub numbers: Numbers,
    /// Who did what to whom.
    pub exchange: Exchange,
    /// The damage of the blow itself, without flares, or all that a spell dealt. Too much is unknown for it ever to be called wrong.
    pub damage: Option<i32>,
    /// The follow-up that the game prompted after it.
    pub prompt: Option<Strike>,
    /// The player's stance, if the log has told it.
    pub stance: Option<Stance>,
    /// Whether the log says that the player killed the target with it.
    pub killed: bool,
}

/// Text that looks like a roll and cannot be read as one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unreadable {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Its start, without markup.
    pub text: Box<str>,
    /// The first thing that is missing from it, such as `MM:` or `a number`.
    pub expected: &'static str,
}

/// What the log says of the attack behind a roll.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exchange {
    /// Whose attack it is.
    pub party: Party,
    /// Its verb, such as `jab`, `swing` or `gesture`.
    pub attack: Option<&'static str>,
    /// Which defense it met. Melee, missiles and bolts print the same roll, so only the words around it can tell.
    pub style: Option<Style>,
    /// What was swung, fired or hurled, without its article.
    pub weapon: Option<Box<str>>,
    /// Whom it was aimed at, without the article. The player is `you`.
    pub target: Option<Arc<str>>,
    /// The player's positioning in unarmed combat.
    pub tier: Option<Tier>,
}

named! {
    /// Whose attack something belongs to.
    #[non_exhaustive]
    pub enum Party {
        /// The log does not say.
        Unknown = "unknown", "Unclear";
        You = "you", "Yours";
        /// Somebody else's, aimed at the player.
        AtYou = "at-you", "At you";
        /// Somebody else's, aimed at somebody else.
        Others = "others", "Others'";
    }
}

named! {
    /// The ways to attack, each of which meets a defense of its own.
    pub enum Style {
        Unarmed = "unarmed", "Unarmed";
        Melee = "melee", "Melee";
        Ranged = "ranged", "Ranged";
        Bolt = "bolt", "Bolt";
        Warding = "warding", "Warding";
    }
}

impl Style {
    /// The roll that it prints.
    pub fn kind(self) -> Kind {
        match self {
            Self::Unarmed => Kind::Unarmed,
            Self::Melee | Self::Ranged | Self::Bolt => Kind::Weapon,
            Self::Warding => Kind::Warding,
        }
    }

    /// What players call the defense that it meets.
    pub fn defense_label(self) -> &'static str {
        match self {
            Self::Unarmed => "UDF",
            Self::Melee => "melee DS",
            Self::Ranged => "ranged DS",
            Self::Bolt => "bolt DS",
            Self::Warding => "TD",
        }
    }
}
