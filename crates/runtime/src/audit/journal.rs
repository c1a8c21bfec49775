//! The journal buffers the audit entries of calls that change nothing. Private reads and refusals
//! wait here until they are written to the audit log. Public searches are only kept in memory.

use std::collections::VecDeque;

use jiff::Timestamp;
use maitre_engine::CallerId;
use maitre_store::AuditEntry;
use parking_lot::Mutex;

use crate::{
    actor::{Actor, Door},
    audit::AuditTarget,
    error::{Error, Result},
};

const MOST_WAITING: usize = 200_000;
const SEARCHES_KEPT: usize = 1000;

#[derive(Default)]
pub struct Journal {
    waiting: Mutex<Vec<AuditEntry>>,
    searches: Mutex<VecDeque<Search>>,
}

/// A public search. It takes over the strings of the one that it replaces, and so allocates nothing.
#[derive(Clone)]
struct Search {
    at: Timestamp,
    request_id: String,
    caller: String,
    door: Door,
    operation: &'static str,
    target: AuditTarget,
    outcome: &'static str,
}

impl From<Search> for AuditEntry {
    fn from(search: Search) -> AuditEntry {
        let Search { at, request_id, caller, door, operation, target, outcome } = search;
        AuditEntry {
            at,
            request_id,
            caller: CallerId::stored(caller),
            door: door.name().into(),
            operation: operation.into(),
            rid: target.rid,
            subject: target.subject,
            outcome: outcome.into(),
        }
    }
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

    /// Keeps a public search, in place of the oldest once there are enough.
    pub(crate) fn note_search(
        &self,
        actor: &Actor,
        operation: &'static str,
        at: Timestamp,
        target: AuditTarget,
        outcome: &'static str,
    ) {
        let mut searches = self.searches.lock();
        let oldest = if searches.len() == SEARCHES_KEPT { searches.pop_back() } else { None };
        let (mut request_id, mut caller) =
            oldest.map(|oldest| (oldest.request_id, oldest.caller)).unwrap_or_default();
        request_id.clone_from(&actor.request_id);
        str::clone_into(actor.caller.audited_id(), &mut caller);
        let door = actor.door;
        searches.push_front(Search { at, request_id, caller, door, operation, target, outcome });
    }

    /// The latest public searches, newest first.
    pub fn searches(&self) -> Vec<AuditEntry> {
        self.searches.lock().iter().cloned().map(AuditEntry::from).collect()
    }
}
