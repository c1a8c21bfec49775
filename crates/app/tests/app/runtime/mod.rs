//! What wraps every operation: input, access, idempotency and audit.

mod access;
mod bad_input;
mod blank_input;
mod idempotency;
mod listing;
mod loose_input;
mod status;
mod token_expiry;
