//! Maitre's records, on SQLite or PostgreSQL. Each query is written once, for both.

mod copy;
mod driver;
mod error;
mod migrate;
mod pool;
mod records;
#[cfg(feature = "scratch")]
mod scratch;
mod select;
mod store;
mod tx;
mod value;
mod words;

pub use error::{Result, StoreError};
pub use records::*;
#[cfg(feature = "scratch")]
pub use scratch::Scratch;
pub use store::{Location, Store};
pub use tx::Tx;
