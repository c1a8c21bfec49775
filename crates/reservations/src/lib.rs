//! The operations that search, hold, book, change and cancel. Each reads its input, and takes it to
//! this server's book or to the venue's provider, and on to a checkout if it needs a card.

mod at_provider;
mod book;
mod cancel;
mod command;
mod diner;
mod enquiries;
mod for_guest;
mod get_venue;
mod holds;
mod modify;
mod new_enquiry;
mod read;
mod requests;
mod search;
mod wait;
mod walk_in;

pub use at_provider::RELAYED_OPERATIONS;
pub use book::BookReservation;
pub use cancel::{CancelReservation, ConfirmReservation};
pub use command::{answer_obstacle, book_in_own_book};
pub use diner::{DinerBookings, HeldMembership, ListMemberships, ListReservations, MembershipList};
pub use enquiries::{
    AcceptOffer, ConfirmEnquiry, GetEnquiry, LeaveWaitlist, WithdrawRequest, add_to_enquiry,
};
pub use get_venue::GetVenue;
pub use holds::{CancelHold, CreateHold, Released};
pub use modify::ModifyReservation;
pub use new_enquiry::{JoinWaitlist, NewEnquiry, RequestReservation};
pub use read::{GetReservation, ListVenueReservations, ReservationList};
pub use requests::{AcceptRequest, DeclineRequest, EnquiryList, ListEnquiries};
pub use search::{
    advice::EmptyReason,
    dates::{Dates, GetAvailableDates},
    geocoding::find_place,
    named::IdOrName,
    place::{FoundPlaces, Place, REACH_KM, Reach},
    searcher::NoTimes,
    slots::{AreaSlots, SearchAvailability, Slot, SlotKind, Slots},
    times::{GetAvailability, Times},
    venues::{SearchVenues, Unavailable, VenueList},
    words::{NameMatch, keep_named, mentions, serves},
};
pub use walk_in::SeatWalkIn;
