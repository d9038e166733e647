//! The only users of web-sys.

pub mod address;
pub mod clipboard;
pub mod files;
pub mod loader;
pub mod page;
pub mod storage;
pub mod worker;
