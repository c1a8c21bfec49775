//! Sending what is in the outbox, with retries.

pub(crate) mod leasing;
pub(crate) mod log;
pub(crate) mod outgoing;
mod staleness;
pub(crate) mod text_replies;
mod turns;
pub(crate) mod worker;
