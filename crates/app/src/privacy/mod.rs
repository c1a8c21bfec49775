//! A guest's own data: exporting it, erasing it, and how long it is kept.

pub(crate) mod erase;
pub(crate) mod export;
pub(crate) mod retention;
