//! The engine's values and files. The book's rules are tested through the operations.

#![cfg(test)]

mod schedule;
mod values;
mod venue_file;
