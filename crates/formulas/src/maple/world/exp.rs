//! The EXP that each level needs.

use crate::maple::Version;

/// From level 1, in the order of [`ExpTable`].
static TO_NEXT: [[u32; 199]; 2] = include!(concat!(env!("OUT_DIR"), "/maple_exp_tables.rs"));

named! {
    /// The EXP that each level needs.
    #[non_exhaustive]
    pub enum ExpTable {
        V83 = "v83", "v83";
        /// Levels 10 to 30 need 1.5 times as much as in v83, and later ones 1.25 times.
        V62 = "v62", "v62";
    }
}

impl From<Version> for ExpTable {
    fn from(version: Version) -> Self {
        match version {
            Version::V83 => Self::V83,
            Version::V62 => Self::V62,
        }
    }
}

impl ExpTable {
    /// The last level.
    pub const TOP_LEVEL: u32 = 200;

    /// The EXP that takes a character from `level` to the next, or `None` outside levels 1 to 199.
    pub fn to_next(self, level: u32) -> Option<u32> {
        TO_NEXT[self as usize].get(level.checked_sub(1)? as usize).copied()
    }

    /// The EXP from the start of level `from` to the start of level `to`.
    pub fn between(self, from: u32, to: u32) -> u64 {
        (from..to.min(Self::TOP_LEVEL)).filter_map(|level| self.to_next(level)).map(u64::from).sum()
    }
}
