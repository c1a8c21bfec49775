//! The journal buffers the audit entries of calls that change nothing. Private reads and refusals
//! wait here until they are written to the audit log. Public searches are only kept in memory.

use std::collections::VecDeque;

use maitre_store::{AuditEntry, tables::audit};
use parking_lot::Mutex;

use crate::{
    actor::Actor,
    error::{Error, Result},
    maitre::Maitre,
    write_context::WriteContext,
};

const MOST_WAITING: usize = 200_000;
/// Small enough that the audit log never keeps a booking waiting.
const ENTRIES_AT_ONCE: usize = 500;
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

    fn take(&self) -> Vec<AuditEntry> {
        std::mem::take(&mut self.waiting.lock())
    }

    /// Returns entries that could not be written to the front of the queue.
    fn put_back(&self, entries: &[AuditEntry]) {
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

impl Maitre {
    /// Writes the reads and refusals so far to the audit log. After a failure they wait for the next try.
    pub async fn flush_journal(&self) -> Result<()> {
        let entries = self.journal.take();
        for (n, chunk) in entries.chunks(ENTRIES_AT_ONCE).map(<[_]>::to_vec).enumerate() {
            let insert = move |ctx: &mut WriteContext| {
                Ok(chunk.iter().try_for_each(|entry| audit::insert(ctx.tx, entry))?)
            };
            let written = self.write(Actor::system(), insert).await;
            written.inspect_err(|_| self.journal.put_back(&entries[n * ENTRIES_AT_ONCE..]))?;
        }
        Ok(())
    }
}
