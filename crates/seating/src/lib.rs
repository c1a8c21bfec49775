//! The seating solver: fits a party in by moving as few others as it can.
//!
//! It is pure and repeatable: every search has a budget counted in steps. A plan is always valid,
//! so the only possible error is to refuse a party that could have fitted. `search.rs` gives the
//! order of the stages, and `docs/internals/seating.md` the method and its limits.

mod budget;
mod counter_problem;
mod counter_search;
mod exhaustive;
mod finder;
mod floor;
mod formulate;
mod headcount;
mod night;
mod pools;
mod prices;
mod problem;
mod prover;
mod repair;
mod rng;
mod row_packer;
mod scope;
mod search;
mod seat;
mod shorten;
mod stools;
mod unpool;
mod weights;

pub use budget::{Allowance, TooLong};
pub use floor::{Floor, MAX_SEATS, MAX_TABLES};
pub use night::{Night, PartyIx, Plan};
pub use prices::Proofs;
pub use search::{Finding, Goal};
pub use seat::{Demand, Seat, SeatIx, Span, TableIx};
