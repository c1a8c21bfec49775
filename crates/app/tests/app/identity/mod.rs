//! Keys, staff, diners and OAuth.

mod connections;
mod diners;
mod handover;
mod manage_tokens;
mod oauth;
mod roles;
mod staff;
mod upgrade;
