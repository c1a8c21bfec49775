//! The book's behaviour, through the operations, on a real database and a clock that is set.

#![cfg(test)]

mod access;
mod bad_input;
mod booking;
mod cards;
mod catalogue;
mod changes;
mod concierge;
mod connections;
mod corrections;
mod diners;
mod enquiries;
mod guest_groups;
mod guest_history;
mod guest_matching;
mod guests;
mod holds;
mod house;
mod idempotency;
mod importing;
mod inbox;
mod late_changes;
mod listing;
mod mail;
mod metering;
mod model;
mod money_mail;
mod money_model;
mod oauth;
mod privacy;
mod races;
mod reseating;
mod restrictions;
mod service;
mod staff;
mod stand;
mod status;
mod stranded;
mod tenancy;
mod upgrade;
mod venues;
mod waiting_first;
mod warnings;
mod webhooks;
