//! Prices on operations, and credit.

mod credit;
