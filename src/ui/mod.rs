//! Controls and results. Knows no game.

pub mod attributes;
pub mod form;
pub mod results;
pub mod toast;
pub mod widgets;
pub mod work;
