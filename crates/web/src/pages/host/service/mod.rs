//! The service page: one day's book, kept live, with a panel for the booking that is being worked on.

mod actions;
mod address;
mod charges;
mod day;
mod edit;
mod find;
mod floor;
mod inbox;
mod month;
mod new_entries;
pub(super) mod page;
mod panel;
mod payments;
mod refusals;
mod sections;
pub(super) mod sheet;
mod shifts;
pub(super) mod suggestions;
mod timeline;
mod typed_tables;
mod undo;
