//! The journal buffers the audit entries of calls that change nothing. Private reads and refusals
//! wait here until they are written to the audit log. Public searches are only kept in memory.

use std::collections::VecDeque;

use maitre_store::AuditEntry;
use parking_lot::Mutex;

use crate::error::{Error, Result};

const MOST_WAITING: usize = 200_000;
const SEARCHES_KEPT: usize = 1000;

#[derive(Default)]
pub struct Journal {
    waiting: Mutex<Vec<AuditEntry>>,
    searches: Mutex<VecDeque<AuditEntry>>,
}

impl Journal {
    /// Queues an entry. Fails if the journal is full, so that no private read goes unrecorded.
    pub fn note(&self, entry: AuditEntry) -> Result<()> {
        let mut waiting = self.waiting.lock();
        if waiting.len() >= MOST_WAITING {
            return Err(Error::unavailable("the audit log is too far behind"));
        }
        waiting.push(entry);
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.waiting.lock().len()
    }

    pub(crate) fn take(&self) -> Vec<AuditEntry> {
        std::mem::take(&mut self.waiting.lock())
    }

    /// Returns entries that could not be written to the front of the queue.
    pub(crate) fn put_back(&self, entries: &[AuditEntry]) {
        self.waiting.lock().splice(..0, entries.iter().cloned());
    }

    pub(crate) fn note_search(&self, entry: AuditEntry) {
        let mut searches = self.searches.lock();
        searches.truncate(SEARCHES_KEPT - 1);
        searches.push_front(entry);
    }

    /// The latest public searches, newest first.
    pub fn searches(&self) -> Vec<AuditEntry> {
        self.searches.lock().iter().cloned().collect()
    }
}
