//! Slow work, cut into slices so that the worker can report progress and drop what has gone stale.
//!
//! The page sends a [`Message`] and gets one [`Reply`]. While the reply has progress, it asks for another slice.

mod message;
mod runner;

pub use message::{Message, Reply, Request, Task};
pub use runner::Runner;
