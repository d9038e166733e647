//! What several pages share.

pub(super) mod caveats;
pub(super) mod outcome;
