//! The seating solver, through its public API.

mod cases;
mod full_nights;
mod model;
mod properties;
mod random;
