//! What Endroll's pages are made of. This crate knows no game, no tool and no browser.
//!
//! ```text
//! link text ⇄ typed fields → rules → figures and report
//! ```

pub mod calculation;
pub mod field;
pub mod figure;
pub mod format;
pub mod job;
pub mod layout;
pub mod link;
pub mod own_files;
pub mod page;
pub mod reader;
pub mod report;

/// A list of fields or figures of any types: `specs![STR, WEAPON]`.
#[macro_export]
macro_rules! specs {
    ($($item:expr),* $(,)?) => { &[$(&$item.spec),*] };
}

/// A picker's choices, built when they are first asked for: `choices!(of Stance)` for an enum's variants, or
/// `choices!(creature_choices)` for what a function lists.
#[macro_export]
macro_rules! choices {
    (of $named:ty) => {
        $crate::choices!($crate::field::choices_of::<$named>)
    };
    ($list:expr) => {
        || {
            static CHOICES: ::std::sync::LazyLock<Vec<$crate::field::Choice>> = ::std::sync::LazyLock::new($list);
            CHOICES.as_slice()
        }
    };
}
