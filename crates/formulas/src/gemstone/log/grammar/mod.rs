//! What one sentence says, read alone.
//!
//! Each species, spell and weapon has messages of its own, thousands in all. So nothing here lists messages: the rules go
//! by the shapes and the plain words that they share.

pub(super) mod cast;
pub(super) mod death;
pub(super) mod names;
pub(super) mod outcome;
pub(super) mod statement;
pub(super) mod verbs;
