//! Maitre's records, on SQLite or PostgreSQL. Each query is written once, for both.

mod access;
mod copy;
mod driver;
mod ended_access;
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

pub use access::{EVERY_VENUE, HeldKey, Inviter, Password, PasswordId, Role, StaffLink};
pub use ended_access::KeptAccess;
pub use error::{Result, StoreError};
pub use records::*;
#[cfg(feature = "scratch")]
pub use scratch::Scratch;
pub use store::{Location, Store};
pub use tx::Tx;
