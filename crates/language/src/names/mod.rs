//! Names.
mod common;
pub use common::is_common;
