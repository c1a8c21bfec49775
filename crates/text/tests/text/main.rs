//! The words that people see for the engine's values.

#![cfg(test)]

mod dates;
mod locales;
mod terms;
mod values;
mod venue_file;
