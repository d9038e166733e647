//! What surrounds the pages, and the screens that are no game's.

mod about;
mod frame;
mod home;

pub use about::About;
pub use frame::{Footer, Masthead, Toasts};
pub use home::{Home, Refusal};
