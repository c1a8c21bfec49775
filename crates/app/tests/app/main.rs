//! The product's behaviour, through its operations, on a real database and a clock that is set.
//! Each folder is named after the feature that it tests.

#![cfg(test)]

mod booking;
mod catalogue;
mod concierge;
mod identity;
mod metering;
mod notify;
mod payments;
mod privacy;
mod runtime;
mod store;
mod support;
mod transfer;
