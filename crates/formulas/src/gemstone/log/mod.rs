//! Finds the rolls in a game log, checks their arithmetic, and sums them up.
//!
//! A log may be in any common encoding, and may carry timestamps, Wrayth's XML, a forum's HTML or quote marks.
//! Line breaks matter only to line numbers. Time and memory grow in proportion to the log.
//!
//! ```
//! use endroll_formulas::gemstone::log::{self, Party};
//!
//! let text = "You attempt to kick a triton combatant!
//!       UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171
//!       ... and hit for 54 points of damage!";
//! let log = log::read(text.as_bytes())?;
//! let roll = &log.rolls[0];
//! assert_eq!((roll.exchange.party, roll.exchange.target.as_deref()), (Party::You, Some("triton combatant")));
//! assert_eq!((roll.numbers.modifier, roll.damage), (89, Some(54)));
//! assert!(roll.numbers.check().fits());
//! # Ok::<(), log::ReadError>(())
//! ```

mod characters;
mod cursor;
mod encoding;
mod event;
mod exchange;
mod hunt;
mod markup;
mod measured;
mod names;
mod narrator;
mod numbers;
mod outcome;
mod profile;
mod scan;
mod summary;
mod words;

use std::borrow::Cow;
use std::{fmt, mem};

pub use event::{Event, Happening, Maneuver, Stop};
pub use exchange::{Exchange, Party};
pub use hunt::{Fights, Hunt, Maneuvers, Side};
pub use measured::{Measured, MeasuredDefense, Rate};
pub use names::creature_called;
pub use numbers::{Check, Kind, Numbers};
pub use profile::{Profile, ProfileError, Stat};
pub use summary::{Group, Spread, Summary, Totals};

use super::unarmed::Strike;
use scan::Scanner;

/// The size of the largest log that is read: 50 MB.
pub const MAX_BYTES: usize = 50 << 20;

/// Everything that was found in a log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Log {
    /// Every roll that could be read, in order, whether or not it adds up.
    pub rolls: Vec<Roll>,
    /// Everything that looks like a roll and could not be read, in order.
    pub unreadable: Vec<Unreadable>,
    /// What the text between the rolls tells, in order.
    pub events: Vec<Event>,
}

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

/// Why a log is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It is longer than [`MAX_BYTES`].
    TooLarge,
    /// It is a zip or gzip archive.
    Compressed,
    /// It is a word processor's RTF file.
    RichText,
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::TooLarge => "The log is over the limit of 50 MB. Split it and read one part at a time.",
            Self::Compressed => "The file is compressed (zip or gzip). Unpack it and open the text inside.",
            Self::RichText => "This is RTF: save it as plain text, and open that.",
        })
    }
}

impl std::error::Error for ReadError {}

/// Says at a glance whether a log would be refused. Any other bytes can be read.
pub fn admit(bytes: &[u8]) -> Result<(), ReadError> {
    match bytes {
        _ if bytes.len() > MAX_BYTES => Err(ReadError::TooLarge),
        [0x1F, 0x8B, ..] | [b'P', b'K', 3, 4, ..] => Err(ReadError::Compressed),
        _ if bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).starts_with(b"{\\rtf") => {
            Err(ReadError::RichText)
        }
        _ => Ok(()),
    }
}

/// Reads a whole log at once.
pub fn read(bytes: &[u8]) -> Result<Log, ReadError> {
    Ok(Reader::new(bytes)?.finish())
}

/// Reads a log a slice at a time, so that the caller can show progress. The size of the slices changes nothing.
#[derive(Debug)]
pub struct Reader<'a> {
    pass: Pass,
    /// What this pass reads, and how far it has come.
    text: Cow<'a, [u8]>,
    position: usize,
    /// What this pass leaves for the next.
    cleaned: Vec<u8>,
    scanner: Scanner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    Characters,
    Markup,
    Rolls,
}

impl<'a> Reader<'a> {
    /// Decodes the log, borrowed or owned, and reads none of it yet.
    pub fn new(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Self, ReadError> {
        let bytes = bytes.into();
        admit(&bytes)?;
        let text = encoding::to_utf8(&bytes).map_or(bytes, |text| Cow::Owned(text.into_bytes()));
        let cleaned = Vec::with_capacity(text.len());
        Ok(Self { pass: Pass::Characters, text, position: 0, cleaned, scanner: Scanner::default() })
    }

    /// Works through about this many bytes of one of its three passes, and says whether any work is left.
    pub fn advance(&mut self, bytes: usize) -> bool {
        let until = self.position.saturating_add(bytes.max(1)).min(self.text.len());
        self.position = match self.pass {
            Pass::Characters => characters::simplify(&self.text, self.position..until, &mut self.cleaned),
            Pass::Markup => markup::strip(&self.text, self.position..until, &mut self.cleaned),
            Pass::Rolls => self.scanner.scan(&self.text, self.position..until),
        };
        if self.position < self.text.len() {
            return true;
        }
        self.pass = match self.pass {
            Pass::Characters => Pass::Markup,
            Pass::Markup => Pass::Rolls,
            Pass::Rolls => return false,
        };
        (self.text, self.position) = (Cow::Owned(mem::take(&mut self.cleaned)), 0);
        if self.pass == Pass::Markup {
            self.cleaned.reserve(self.text.len());
        }
        true
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let of_pass = if self.text.is_empty() { 1.0 } else { self.position as f64 / self.text.len() as f64 };
        (f64::from(self.pass as u8) + of_pass) / 3.0
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Log {
        while self.advance(usize::MAX) {}
        self.scanner.finish(&self.text)
    }
}

impl Log {
    /// Adds the log that follows this one, such as the next file of a hunt. Each roll keeps the line of its own file.
    pub fn append(&mut self, mut later: Self) {
        self.rolls.append(&mut later.rolls);
        self.unreadable.append(&mut later.unreadable);
        self.events.append(&mut later.events);
    }
}
