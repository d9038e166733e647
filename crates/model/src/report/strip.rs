//! Every face of a die, side by side.

use serde::{Deserialize, Serialize};

use super::{Block, Cell};

/// A bar for each outcome, all equally likely.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Strip {
    /// What it shows, in a sentence, for those who cannot see it.
    pub summary: String,
    /// Each one's value is its height, and a cell with none is a miss. Its text is read out when it is pointed at.
    pub cells: Vec<Cell>,
    /// What stands under its two ends: "Roll 1: miss", "Roll 100: 54".
    pub ends: [String; 2],
    /// Stretches of it to point out, each on a line of its own.
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// Counted in cells, from 0. It may reach past the strip's end, and is then cut there.
    pub start: usize,
    pub length: usize,
    pub label: String,
}

impl From<Strip> for Block {
    fn from(strip: Strip) -> Self {
        Self::Strip(strip)
    }
}
