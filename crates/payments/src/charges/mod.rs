//! Fees and refunds. Each is recorded with the change that causes it, and is sent afterwards.

pub(crate) mod failures;
pub(crate) mod operations;
pub(crate) mod reconciling;
pub(crate) mod sending;
pub(crate) mod watching;
