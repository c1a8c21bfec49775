//! The seating solver.
