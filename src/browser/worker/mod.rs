//! The worker, which does slow work off the page. It runs the same wasm as the page does.

mod client;
mod server;

pub use client::{ask, cancel, paste, warm_up};
pub use server::{is_this_the_worker, serve};
