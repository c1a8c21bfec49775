//! The seating solver, through its public API.

mod cases;
mod counters;
mod full_nights;
mod model;
mod oracle;
mod properties;
mod random;
