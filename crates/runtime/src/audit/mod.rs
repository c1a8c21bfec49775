//! The audit log: who did what, to which record, at which venue.

pub(crate) mod journal;

use jiff::Timestamp;
use maitre_engine::Rid;
use maitre_store::AuditEntry;

use crate::{
    actor::Actor,
    error::{Error, Result},
};

/// What a call was about.
#[derive(Clone, Debug, Default)]
pub struct AuditTarget {
    pub rid: Option<Rid>,
    /// A confirmation number, a gpid, or the id of another record.
    pub subject: Option<String>,
}

/// A result, with the target for its audit entry. The target is known even if the work failed.
pub struct Audited<T> {
    pub result: Result<T>,
    pub target: AuditTarget,
}

impl<T> Audited<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Audited<U> {
        Audited { result: self.result.map(convert), target: self.target }
    }
}

impl<T> From<Error> for Audited<T> {
    fn from(error: Error) -> Audited<T> {
        Audited { result: Err(error), target: AuditTarget::default() }
    }
}

impl Actor {
    /// `outcome` is `ok`, `replayed` or an error's code.
    pub fn audit_entry(
        &self,
        operation: &'static str,
        at: Timestamp,
        target: AuditTarget,
        outcome: &'static str,
    ) -> AuditEntry {
        AuditEntry {
            at,
            request_id: self.request_id.clone(),
            caller: self.caller.audited_id().clone(),
            door: self.door.name().into(),
            operation: operation.into(),
            rid: target.rid,
            subject: target.subject,
            outcome: outcome.into(),
        }
    }
}
