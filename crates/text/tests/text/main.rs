//! The words that people see for the engine's values.

#![cfg(test)]

mod values;
mod venue_file;
