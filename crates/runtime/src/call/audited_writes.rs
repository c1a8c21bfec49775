//! Writes that leave an entry in the audit log.

use std::convert::Infallible;

use maitre_store::tables::audit;

use crate::{
    actor::Actor,
    audit::Audited,
    error::{Error, Result},
    maitre::Maitre,
    outcome::Outcome,
    write_context::WriteContext,
};

impl Maitre {
    /// A write that is audited like a command, but is not in the catalogue.
    pub async fn perform<T: Send + 'static>(
        &self,
        actor: &Actor,
        name: &'static str,
        work: impl FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let work = move |ctx: &mut WriteContext| {
            let output = work(ctx)?;
            audit_write(ctx, name).map(|()| Outcome::Done(output))
        };
        let written = self.try_write(actor.clone(), work).await;
        self.note_failure(actor, name, written, async |never: Infallible| match never {}).await
    }

    /// Like `perform`, for work that may be refused, and may be run more than once, as by
    /// [`Maitre::write_with_searches`]. `explain` turns the refusal into an error, after the write
    /// is undone.
    pub async fn try_perform<T: Send + 'static, R: Send + 'static>(
        &self,
        actor: &Actor,
        name: &'static str,
        work: impl Fn(&mut WriteContext) -> Result<Outcome<T, R>> + Send + Sync + 'static,
        explain: impl AsyncFnOnce(R) -> Error,
    ) -> Result<T> {
        let work = move |ctx: &mut WriteContext| {
            work(ctx)?.try_map(|output| audit_write(ctx, name).map(|()| output))
        };
        let written = self.try_write_with_searches(actor.clone(), None, work).await;
        self.note_failure(actor, name, written, explain).await
    }

    /// Gives a write's output. If it failed or was refused, that is noted for the audit log.
    async fn note_failure<T, R>(
        &self,
        actor: &Actor,
        name: &'static str,
        Audited { result, target }: Audited<Outcome<T, R>>,
        explain: impl AsyncFnOnce(R) -> Error,
    ) -> Result<T> {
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

/// Small enough that the audit log never keeps a booking waiting.
const ENTRIES_AT_ONCE: usize = 500;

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
