//! What every kind of attack shares: the die, the line that the game prints, and criticals.

pub(super) mod critical;
pub(super) mod endroll;
pub(super) mod lighting;
pub(super) mod line;
pub(super) mod resistance;
