//! The book: who has which table when, and whether one more party fits.

mod day_book;
mod day_context;
mod decide;
mod entry;
mod offers;
mod refit;
mod request;
mod room;
mod search;
mod service;

mod tables;

pub use day_book::{DayBook, Move};
pub use entry::{Entry, EntryId};
pub use refit::Refit;
pub use request::{Channel, Placement, Request};
pub use search::{Ask, Availability, Offer, Search};
pub use service::{Alert, Service};
