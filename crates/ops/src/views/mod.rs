//! Records as callers see them. A field marked `x-untrusted` holds what a guest or a venue wrote.

mod enquiry;
mod history;
mod listing;
mod reservation;
mod undelivered;
mod venue;
pub(crate) mod warnings;

pub(crate) use enquiry::EnquiryView;
pub(crate) use history::{EarlierBookings, Histories};
pub(crate) use listing::{Cursor, Fields, Limit, Listing, Paging};
pub(crate) use reservation::ReservationView;
pub(crate) use undelivered::UndeliveredView;
pub(crate) use venue::{VenueSummary, VenueView};
