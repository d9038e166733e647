//! The site. Each program in `bin/` starts it with one game, and `main.rs` with all of them.

// `#[component]` makes a public props type for each component, which nothing outside this crate can reach.
#![allow(unreachable_pub)]

mod app;
mod browser;
mod components;
mod games;
mod state;

use endroll_model::page::Game;

/// Runs the page or its worker, which share one wasm file. The linker leaves out every game but these.
pub fn start(games: &'static [&'static Game]) {
    games::set(games);
    if browser::worker::is_this_the_worker() {
        browser::worker::serve(games);
    } else {
        browser::loader::report_panics();
        leptos::mount::mount_to_body(app::App);
    }
}
