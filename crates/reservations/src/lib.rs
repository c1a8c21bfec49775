//! The operations that search, hold, book, change and cancel. Each reads its input, and takes it to
//! this server's book or to the venue's provider, and on to a checkout if it needs a card.

mod at_provider;
mod book;
mod cancel;
mod command;
mod diner;
mod enquiries;
mod holds;
mod modify;
mod read;
mod requests;
mod search;
mod walk_in;

pub use at_provider::RELAYED_OPERATIONS;
pub use book::BookReservation;
pub use cancel::{CancelReservation, ConfirmReservation};
pub use command::{answer_obstacle, book_in_own_book};
pub use diner::{ListMemberships, ListReservations};
pub use enquiries::{
    AcceptOffer, GetEnquiry, JoinWaitlist, LeaveWaitlist, RequestReservation, WithdrawRequest,
};
pub use holds::{CancelHold, CreateHold};
pub use modify::ModifyReservation;
pub use read::{GetReservation, ListVenueReservations};
pub use requests::{AcceptRequest, DeclineRequest, ListEnquiries};
pub use search::{
    availability::{GetAvailability, GetAvailableDates, SearchAvailability},
    venues::{GetVenue, SearchVenues},
};
pub use walk_in::SeatWalkIn;
