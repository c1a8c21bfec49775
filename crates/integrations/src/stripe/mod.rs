//! Stripe. Cards are typed on its own Checkout pages, so their numbers never come here.

mod charges;
mod checkout;
mod client;
mod events;

pub use charges::RefundState;
pub use checkout::{Checkout, Session};
pub use client::{CardFailure, Processor, Stripe};
pub use events::{Dispute, DisputeState, StripeEvent};
