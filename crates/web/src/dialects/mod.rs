//! Other vendors' paths and names, as thin mappings onto the operations.

pub(crate) mod opentable;
mod paging;
mod partner;
pub(crate) mod sevenrooms;
