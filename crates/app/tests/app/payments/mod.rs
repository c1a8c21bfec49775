//! Deposits, fees and refunds.

mod charges;
mod disputes;
mod late_changes;
mod menus;
mod model;
mod requests;
