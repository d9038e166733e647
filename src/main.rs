//! The site. One wasm file runs both the page and its worker.

// `#[component]` makes a public props type for each component, which nothing outside a program can reach.
#![allow(unreachable_pub)]

mod app;
mod browser;
mod components;
mod state;

use endroll_games::GAMES;

fn main() {
    if browser::worker::is_this_the_worker() {
        browser::worker::serve(GAMES);
    } else {
        browser::page::take_over();
        leptos::mount::mount_to_body(app::App);
    }
}
