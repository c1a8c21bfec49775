//! Maitre's rules. Nothing here reads a clock, a file or a socket: callers hand in the time.

mod book;
mod guest;
mod hold;
mod reservation;
mod terms;
mod values;
mod venue;

pub use book::*;
pub use guest::{Contact, Guest};
pub use hold::{Block, Hold, HoldEnd, Kept};
pub use reservation::{Reservation, Sitting, State, Transition, Wishes};
pub use terms::{CancellationTerms, NoShowTerms, Terms};
pub use values::*;
pub use venue::*;
