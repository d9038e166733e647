//! Reads a game log: its rolls, who dealt and took each point of damage, and what died.
//!
//! A log may carry timestamps, Wrayth's XML, a forum's HTML or quote marks, and may be wrapped or joined onto one line.
//! Time and memory grow in proportion to it. Whatever has no certain owner is left with [`Party::Unknown`].
//!
//! ```
//! use endroll_formulas::gemstone::log::{self, Party};
//!
//! let text = "You attempt to kick a triton combatant!
//!       UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171
//!       ... and hit for 54 points of damage!";
//! let log = log::read(text)?;
//! let roll = &log.rolls[0];
//! assert_eq!((roll.exchange.party, roll.exchange.target.as_deref()), (Party::You, Some("triton combatant")));
//! assert_eq!((roll.numbers.modifier, roll.damage), (89, Some(54)));
//! assert!(roll.numbers.check().fits());
//! # Ok::<(), log::ReadError>(())
//! ```

// A log goes through the folders in this order: `text` cleans it, `rolls` finds the roll lines, `grammar` reads each
// sentence between them, `story` decides whose everything is, and `totals` sums it up.
mod event;
mod grammar;
mod profile;
mod reader;
mod rolls;
mod story;
mod text;
mod totals;

pub use event::{Event, Happening, Maneuver, Stop};
pub use grammar::names::creature_called;
pub use profile::{Profile, ProfileError};
pub use reader::{MAX_BYTES, ReadError, Reader, admit, read};
pub use rolls::{Check, Exchange, Kind, Numbers, Party, Roll, Style, Unreadable};
pub use totals::hunt::{Hunt, HuntTotals, Maneuvers, Side};
pub use totals::measured::{Measured, MeasuredAttack, MeasuredDefense, OwnDefense, Rate};
pub use totals::summary::{Group, Spread, Summary, Totals};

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

impl Log {
    /// Adds the log that follows this one, such as the next file of a hunt. Each roll keeps the line of its own file.
    pub fn append(&mut self, mut later: Self) {
        self.rolls.append(&mut later.rolls);
        self.unreadable.append(&mut later.unreadable);
        self.events.append(&mut later.events);
    }
}
