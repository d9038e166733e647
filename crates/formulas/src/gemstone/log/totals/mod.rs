//! What a log adds up to.

pub(super) mod hunt;
pub(super) mod measured;
pub(super) mod summary;
