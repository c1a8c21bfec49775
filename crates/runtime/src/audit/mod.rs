//! The audit log: who did what, to which record, at which venue.

pub(crate) mod journal;

use std::convert::Infallible;

use jiff::Timestamp;
use maitre_engine::Rid;
use maitre_store::{AuditEntry, tables::audit};

use crate::{
    actor::{Actor, Door},
    error::{Error, Result},
    events::{EnquiryChange, Event},
    maitre::Maitre,
    managed::Subject,
    outcome::Outcome,
    write_context::WriteContext,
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

impl Maitre {
    /// A write that is audited like a command, but is not in the catalogue.
    pub async fn perform<T: Send + 'static>(
        &self,
        actor: &Actor,
        name: &'static str,
        work: impl FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let work = |ctx: &mut WriteContext| work(ctx).map(Outcome::Done);
        self.try_perform(actor, name, work, async |never: Infallible| match never {}).await
    }

    /// Like `perform`, for work that may be refused. `explain` turns the refusal into an error,
    /// after the write is undone.
    pub async fn try_perform<T: Send + 'static, R: Send + 'static>(
        &self,
        actor: &Actor,
        name: &'static str,
        work: impl FnOnce(&mut WriteContext) -> Result<Outcome<T, R>> + Send + 'static,
        explain: impl AsyncFnOnce(R) -> Error,
    ) -> Result<T> {
        let work = move |ctx: &mut WriteContext| {
            work(ctx)?.try_map(|output| audit_write(ctx, name).map(|()| output))
        };
        let Audited { result, target } = self.try_write(actor.clone(), work).await;
        let error = match result {
            Ok(Outcome::Done(output)) => return Ok(output),
            Ok(Outcome::Refused(refusal)) => explain(refusal).await,
            Err(error) => error,
        };
        drop(self.journal.note(actor.audit_entry(name, self.now(), target, error.code.name())));
        Err(error.reported(&actor.request_id))
    }
}

/// Writes the audit entry of a successful write, once for each venue that it concerned.
pub(crate) fn audit_write(ctx: &mut WriteContext, operation: &'static str) -> Result<()> {
    let mut entry = ctx.actor.audit_entry(operation, ctx.now, ctx.audit.clone(), "ok");
    audit::insert(ctx.tx, &entry)?;
    for &rid in &ctx.other_audited_venues {
        entry.rid = Some(rid);
        audit::insert(ctx.tx, &entry)?;
    }
    Ok(())
}

/// Follows an event in the audit log. During a call, a new record becomes the subject of the call's
/// entry. A change that a payment or a provider caused has no call, so it gets its own entry.
pub(crate) fn audit_event(ctx: &mut WriteContext, event: Event) -> Result<()> {
    match event {
        Event::Reservation(event) => {
            let subject = Some(event.after.number.to_string());
            if matches!(event.actor.door, Door::Payment | Door::Provider) {
                let target = AuditTarget { rid: Some(event.after.rid), subject };
                audit::insert(
                    ctx.tx,
                    &event.actor.audit_entry(event.operation(), ctx.now, target, "ok"),
                )?;
            } else if event.before.is_none() {
                ctx.audit.subject = subject;
            }
        }
        Event::Enquiry { enquiry, change: EnquiryChange::Made, .. } => {
            ctx.audit.subject = Some(Subject::Enquiry(enquiry.id).to_string());
        }
        _ => {}
    }
    Ok(())
}
