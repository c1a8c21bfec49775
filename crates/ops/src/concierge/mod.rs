//! The concierge: from a diner's words to a confirmed table, in a stored conversation.

mod abroad;
mod booking;
mod concerns;
mod conversation;
mod dialogue;
mod email;
mod fit;
mod hearing;
mod naming;
mod operations;
mod options;
mod place;
mod provider;
mod questions;
mod showing;
mod turn;

pub use conversation::Slot;
pub(crate) use operations::*;
pub(crate) use place::position_of;
pub use provider::{Answer, Order, OwnBook, Provider, Receipt, Unanswered};
