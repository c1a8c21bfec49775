//! Diners' accounts, and how a diner lets an agent act for them.

pub(crate) mod account;
pub(crate) mod codes;
pub(crate) mod connections;
pub(crate) mod profile;
pub(crate) mod sign_in;
