//! The site's state, as signals that components find in their context.
//!
//! The logic is plain Rust in `endroll-tools`. These types wrap it in signals, and join it to the browser.

mod controls;
mod kept;
mod own_files;
mod page_state;
mod pasted;
mod results;
mod table_views;
mod toast;
mod work;

pub use controls::Controls;
pub use kept::Kept;
use leptos::prelude::provide_context;
pub use own_files::LoadedFiles;
pub use page_state::{LAST_CALCULATION, PageState};
pub use pasted::Pasted;
pub use results::Results;
pub use table_views::TableViews;
pub use toast::Toast;
pub use work::Work;

/// Provides all that outlives a page.
pub fn provide() {
    provide_context(Toast::default());
    provide_context(Kept::open());
    provide_context(Pasted::default());
    provide_context(TableViews::default());
}
