//! Maitre's rules. Nothing here reads a clock, a file or a socket: callers hand in the time.

mod book;
mod diner;
mod enquiry;
mod guest;
mod hold;
mod payment;
mod remote;
mod repricing;
mod reservation;
mod terms;
mod upgrades;
mod values;
mod venue;
mod yaml;

pub use book::*;
pub use diner::{ALLERGENS, DIETS, Diner, Preferences, in_vocabulary};
pub use enquiry::{Enquiry, EnquiryKind, EnquiryState, Flexibility, TableOffer};
pub use guest::{Contact, Guest};
pub use hold::{Block, Hold, HoldEnd, Kept};
pub use payment::{Card, CardFace, Guarantee};
pub use remote::{Pending, RemoteBooking, RemoteVenue, Sent};
pub use repricing::{Author, Change, Quote, Repriced, Unchangeable};
pub use reservation::{Extras, Reservation, Sitting, State, Transition, Wishes, is_denial};
pub use terms::{Agreed, CancellationTerms, DepositTerms, NoShowTerms, Prepayment, Terms};
pub use upgrades::*;
pub use values::*;
pub use venue::*;
pub use yaml::{FileError, MAX_FILE_BYTES, file_text, read_venue, read_yaml};
