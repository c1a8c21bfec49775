//! Keys, staff, diners and OAuth.

mod calendar_feeds;
mod connections;
mod diner_bookings;
mod diners;
mod handover;
mod manage_tokens;
mod oauth;
mod phones;
mod roles;
mod staff;
mod upgrade;
