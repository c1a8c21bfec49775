//! Calls to the card processor, and what follows from its answers.

pub(crate) mod completing;
pub(crate) mod due;
pub(crate) mod paying;
pub(crate) mod sending;
pub(crate) mod watching;
