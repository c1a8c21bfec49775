//! Deposits, fees and refunds.

mod charges;
mod disputes;
mod late_changes;
mod model;
