//! A venue's book as an open transaction has it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use maitre_engine::{Day, DayBook, Rid, Venue};
use maitre_store::Stamp;

/// One venue's book, as it will be once the transaction commits.
#[derive(Clone)]
pub(crate) struct Draft {
    pub venue: Arc<Venue>,
    pub stamp: Stamp,
    pub locked: Instant,
    pub day_books: BTreeMap<Day, Arc<DayBook>>,
    pub changed: BTreeSet<Day>,
    /// Rises with each change to a day book, and with each further write that locks the venue.
    pub changes: u32,
}

pub(crate) type Drafts = BTreeMap<Rid, Draft>;

impl Draft {
    pub(crate) fn new(venue: Arc<Venue>, stamp: Stamp) -> Draft {
        let (day_books, changed) = Default::default();
        Draft { venue, stamp, locked: Instant::now(), day_books, changed, changes: 0 }
    }

    /// Whether this draft is the next version after `earlier`. Day books cached at `earlier` are
    /// then still right, except those that this draft holds.
    pub(crate) fn follows(&self, earlier: Stamp) -> bool {
        earlier == Stamp { version: self.stamp.version - 1, ..self.stamp }
    }
}

/// A state of one venue's book. A decision is only committed on the state that it was made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookVersion {
    pub committed: i64,
    /// Counts the changes since then, in a transaction that is still open.
    pub uncommitted_changes: u32,
}
