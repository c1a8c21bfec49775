//! The English for each of the engine's values. No match here has a catch-all arm.

mod files;
mod problems;

pub(crate) use files::{file_problem, line_number};
pub(crate) use problems::problem;
