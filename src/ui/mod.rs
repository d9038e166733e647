//! Controls and results. Knows no game.

pub mod announcer;
pub mod attributes;
pub mod form;
pub mod results;
pub mod toast;
pub mod widgets;
pub mod work;

/// A value that follows the signals that it reads.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;
