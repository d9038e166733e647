//! The site's state, as signals that components find in their context.
//!
//! The logic is plain Rust in `endroll-tools`. These types wrap it in signals, and join it to the browser.

mod characters;
mod controls;
mod own_files;
mod pasted;
mod results;
mod sheet;
mod store;
mod table_views;
mod toast;
mod work;

pub use characters::Characters;
pub use controls::Controls;
use leptos::prelude::provide_context;
pub use own_files::AllOwnFiles;
pub use pasted::Pasted;
pub use results::Results;
pub use sheet::{LAST_CALCULATION, Sheet};
pub use store::Store;
pub use table_views::{TableView, TableViews};
pub use toast::Toast;
pub use work::Work;

/// Provides all that outlives a page.
pub fn provide() {
    provide_context(Toast::default());
    provide_context(Store::open());
    provide_context(Characters::open());
    provide_context(AllOwnFiles::new());
    provide_context(Pasted::default());
    provide_context(TableViews::default());
}
