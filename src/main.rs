//! The site. One wasm file runs both the page and its worker.

mod app;
mod browser;
mod pages;
mod sheet;
mod tools;
mod ui;
mod visits;

fn main() {
    if browser::worker::is_this_the_worker() {
        browser::worker::serve();
    } else {
        browser::page::take_over();
        leptos::mount::mount_to_body(app::app);
    }
}
