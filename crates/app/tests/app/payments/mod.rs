//! Deposits, fees and refunds.

mod charges;
mod late_changes;
mod model;
