//! The book: who has which table when, and whether one more party fits.

mod day_book;
mod decide;
mod entry;
mod offers;
mod reason;
mod refit;
mod request;
mod room;
mod search;
mod service;
mod spread;
mod tables;

pub use day_book::{DayBook, Move};
pub use entry::{Entry, EntryId};
pub use reason::{Reason, Refusal};
pub use refit::{Refit, Strand};
pub use request::{Channel, Placement, Request};
pub use search::{Ask, Availability, Offer, Search};
pub use service::{Alert, Service};
