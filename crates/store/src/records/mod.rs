//! The queries, by the record that they concern.

mod audit;
mod guests;
mod holds;
mod keys;
mod pages;
mod replies;
mod reservations;
mod venues;

pub use audit::{AuditEntry, AuditFilter};
pub use guests::GuestFilter;
pub use keys::{Key, Scope};
pub use reservations::{ReservationFilter, ReservationOrder};
pub use venues::{Stamp, VenueFilter};
