//! Records as callers see them. A field marked `x-untrusted` holds what a guest or a venue wrote.

pub(crate) mod enquiry;
pub(crate) mod history;
pub(crate) mod hold;
pub(crate) mod lists;
pub(crate) mod menu;
pub(crate) mod overlaps;
pub(crate) mod progress;
pub(crate) mod reservation;
pub(crate) mod venue;
pub(crate) mod warnings;
