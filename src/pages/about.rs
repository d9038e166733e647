use leptos::prelude::*;

/// Text of our own, with no input in it, so it can go in as markup.
pub fn page() -> AnyView {
    view! { <article class="prose" inner_html=include_str!("about.html") /> }.into_any()
}
