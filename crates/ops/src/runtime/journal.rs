//! Calls that change nothing: private reads and refusals wait here for the audit log, and public
//! searches go no further.

use std::collections::VecDeque;

use maitre_store::AuditEntry;
use parking_lot::Mutex;

use crate::{Error, Result};

const MOST_WAITING: usize = 200_000;
const SEARCHES_KEPT: usize = 1000;

#[derive(Default)]
pub(crate) struct Journal {
    waiting: Mutex<Vec<AuditEntry>>,
    searches: Mutex<VecDeque<AuditEntry>>,
}

impl Journal {
    /// A read that cannot be recorded is not answered.
    pub fn note(&self, entry: AuditEntry) -> Result<()> {
        let mut waiting = self.waiting.lock();
        if waiting.len() >= MOST_WAITING {
            return Err(Error::unavailable("the audit log is too far behind"));
        }
        waiting.push(entry);
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.waiting.lock().len()
    }

    pub(super) fn take(&self) -> Vec<AuditEntry> {
        std::mem::take(&mut self.waiting.lock())
    }

    /// For entries that could not be written.
    pub(super) fn put_back(&self, entries: &[AuditEntry]) {
        self.waiting.lock().splice(..0, entries.iter().cloned());
    }

    pub(super) fn note_search(&self, entry: AuditEntry) {
        let mut searches = self.searches.lock();
        searches.truncate(SEARCHES_KEPT - 1);
        searches.push_front(entry);
    }

    /// Newest first.
    pub fn searches(&self) -> Vec<AuditEntry> {
        self.searches.lock().iter().cloned().collect()
    }
}
