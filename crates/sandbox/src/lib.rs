//! The sandbox. A world is the real product, on a store in memory, with a set clock and faults.

mod grading;
mod records;
mod report;
mod run;
mod seed;
mod server;
mod shorthand;
mod snapshot;
mod template;
mod truth;
mod user;
mod world;

pub use report::{Report, Status, Trial};
pub use run::{Agent, Helpers, Judge, Run, RunError, Selection, Split, Suite};
pub use server::{Limits, Sandbox};
pub use snapshot::snapshot;
