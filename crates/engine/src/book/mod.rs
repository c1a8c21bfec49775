//! The book: who has which table when, and whether one more party fits.

mod day_book;
mod day_context;
mod decide;
mod demands;
mod door_queue;
mod entry;
mod findings;
mod refit;
mod request;
mod room;
mod search;
mod service;
mod solver;
mod tables;
mod verdicts;

pub use day_book::{DayBook, Move};
pub use door_queue::LONGEST_WAIT_MINUTES;
pub use entry::{Entry, EntryId};
pub use findings::{Findings, SearchSteps};
pub use refit::Refit;
pub use request::{Channel, Placement, Request};
pub use search::{Ask, Availability, Search};
pub use service::{Alert, Service};
pub use solver::{Question, Solver, Unsolved};
