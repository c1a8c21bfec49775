//! The word lists that several grammars share, and tests for what kind of word a token is.
//!
//! A grammar looks here, and never in another grammar, to tell whether a word is a person, a
//! month or a wish. Nothing here claims tokens.

pub(crate) mod calendar;
pub(crate) mod common;
mod cuisines;
pub(crate) mod people;
pub(crate) mod preferences;
pub(crate) mod wishes;
