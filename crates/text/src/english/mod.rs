//! What programs read of the engine's values. No match here has a catch-all arm.

mod files;
mod problems;
mod reasons;

pub(crate) use files::{file_problem, line_number};
pub use problems::{problem, serde_error};
pub use reasons::{reason, strand};
