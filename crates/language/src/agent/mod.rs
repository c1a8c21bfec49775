//! Reads what an agent writes to a person, in English: its report of what it did, and its questions.
//!
//! [`statements`] gives what a text asserts. [`message`] gives what it asks or proposes.

mod assertions;
mod clauses;
mod costs;
mod deeds;
mod ease;
mod facts;
mod layout;
mod questions;
mod standing;
mod statements;

pub use assertions::{Assertion, Deed};
pub use costs::{Amount, Basis};
pub use facts::{Fact, NamedDay, Particular, facts};
pub use questions::{Message, Proposal, Sought, message};
pub use statements::{Statement, statements};
