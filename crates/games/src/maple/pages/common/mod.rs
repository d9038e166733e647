//! What several pages ask or say alike.

pub(super) mod future;
pub(super) mod hits;
pub(super) mod hunting;
