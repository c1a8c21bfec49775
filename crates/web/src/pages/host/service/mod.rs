//! The service page: one day's book, kept live, with a panel for the booking that is being worked on.

mod actions;
mod charges;
mod day;
mod edit;
mod floor;
mod inbox;
mod new_entries;
pub(super) mod page;
mod panel;
mod payments;
pub(super) mod sheet;
pub(super) mod suggestions;
mod timeline;
mod typed_tables;
