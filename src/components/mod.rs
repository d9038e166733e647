//! Everything on the screen. No component knows a game: each draws what a page declares and reports.

mod character;
mod common;
mod form;
mod page;
mod results;
mod shell;
mod tools;

pub use page::GamePage;
pub use shell::{About, Footer, Home, Masthead, Refusal, Toasts};
