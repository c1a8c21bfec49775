//! The book's behaviour, through the operations, on a real database and a clock that is set.

#![cfg(test)]

mod access;
mod bad_input;
mod booking;
mod changes;
mod guests;
mod holds;
mod house;
mod idempotency;
mod listing;
mod model;
mod races;
mod reseating;
mod service;
mod venues;
