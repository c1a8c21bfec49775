//! The seating solver: fits a party in by moving as few others as it can.

mod floor;
mod night;

pub use floor::{Demand, Floor, MAX_SEATS, MAX_TABLES, Seat, SeatIx, Span, TableIx};
pub use night::{Night, PartyIx, Plan};
