//! A venue's book as an open transaction has it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use maitre_engine::{Day, DayBook, Rid, Venue};
use maitre_store::{Book, ChangedDays, Stamp};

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
    /// What the versions before this one changed.
    pub earlier_days: Option<Arc<ChangedDays>>,
}

pub(crate) type Drafts = BTreeMap<Rid, Draft>;

/// The books that a transaction has locked.
#[derive(Default)]
pub(crate) struct OpenBooks {
    /// The books that were locked before any write ran, as they were then.
    pub locked: Drafts,
    /// The books as the writes so far have left them.
    pub changed: Drafts,
}

impl Draft {
    pub(crate) fn new(venue: Arc<Venue>, stamp: Stamp) -> Draft {
        let (day_books, changed) = Default::default();
        Draft {
            venue,
            stamp,
            locked: Instant::now(),
            day_books,
            changed,
            changes: 0,
            earlier_days: None,
        }
    }

    /// The next version of a book that has just been locked.
    pub(crate) fn after(venue: Arc<Venue>, Book { stamp, changed_days }: Book) -> Draft {
        let next = Draft::new(venue, Stamp { version: stamp.version + 1, ..stamp });
        Draft { earlier_days: changed_days.map(Arc::new), ..next }
    }

    /// The book's row. It lists the changed days only if other nodes could use them.
    pub(crate) fn book(&self, is_shared: bool) -> Book {
        let (earlier, version) = (self.earlier_days.as_deref(), self.stamp.version);
        let changed_days = is_shared.then(|| ChangedDays::extend(earlier, version, &self.changed));
        Book { stamp: self.stamp, changed_days }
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
