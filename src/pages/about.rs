use leptos::prelude::*;

use crate::ui::attributes::attributes;
use crate::ui::widgets::block;

/// Text of our own, with no input in it, so it can go in as markup.
pub fn page() -> AnyView {
    block(attributes().set("class", "prose").property("innerHTML", || include_str!("about.html")), Vec::new())
}
