//! The tools, which every calculator gets.

mod builds;
mod findings;
mod hits;
mod saved;
mod saved_list;
mod settings;
mod study;
mod tabs;

pub use builds::{BuildBar, BuildTabs};
pub use tabs::ToolTabs;
