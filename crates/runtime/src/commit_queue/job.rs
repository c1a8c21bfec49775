//! One write in the queue, from its caller to its answer.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use maitre_store::Tx;
use tokio::sync::oneshot;

use crate::{
    actor::Actor,
    audit::{AuditTarget, Audited},
    draft::{Drafts, OpenBooks},
    error::{Error, Result},
    maitre::Core,
    outcome::Outcome,
    write_context::WriteContext,
};

/// A write that has waited this long is refused without being run, since its caller may have given
/// up.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(super) trait Job: Send {
    /// Whether the write must have a transaction to itself.
    fn is_alone(&self) -> bool;

    /// Runs the write. Gives the books that it changed, or None if it must be undone.
    fn run(&mut self, core: &Core, tx: &mut Tx, books: &OpenBooks) -> Option<Drafts>;

    /// Answers the caller. A refusal waits for the commit too, since it may depend on another write
    /// in the batch.
    fn answer(self: Box<Self>, core: &Core, commit: Result<()>);
}

struct Write<W, T, R> {
    actor: Actor,
    is_alone: bool,
    queued: Instant,
    work: Option<W>,
    outcome: Option<Result<Outcome<T, R>>>,
    target: AuditTarget,
    revokes_access: bool,
    reply: oneshot::Sender<Audited<Outcome<T, R>>>,
}

pub(super) fn new_job<T: Send + 'static, R: Send + 'static>(
    actor: Actor,
    is_alone: bool,
    work: impl FnOnce(&mut WriteContext) -> Result<Outcome<T, R>> + Send + 'static,
    reply: oneshot::Sender<Audited<Outcome<T, R>>>,
) -> Box<dyn Job> {
    Box::new(Write {
        actor,
        is_alone,
        queued: Instant::now(),
        work: Some(work),
        outcome: None,
        target: AuditTarget::default(),
        revokes_access: false,
        reply,
    })
}

impl<W, T: Send, R: Send> Job for Write<W, T, R>
where
    W: FnOnce(&mut WriteContext) -> Result<Outcome<T, R>> + Send,
{
    fn is_alone(&self) -> bool {
        self.is_alone
    }

    fn run(&mut self, core: &Core, tx: &mut Tx, books: &OpenBooks) -> Option<Drafts> {
        let work = self.work.take().filter(|_| self.queued.elapsed() < LONGEST_WAIT)?;
        let mut ctx = WriteContext::new(core, tx, &self.actor, books);
        let run = || work(&mut ctx)?.try_map(|output| ctx.publish_freed_tables().map(|()| output));
        let outcome = catch_unwind(AssertUnwindSafe(run))
            .unwrap_or_else(|_| Err(Error::internal("an operation panicked")));
        (self.target, self.revokes_access) = (std::mem::take(&mut ctx.audit), ctx.revokes_access);
        matches!(self.outcome.insert(outcome), Ok(Outcome::Done(_))).then(|| ctx.into_drafts())
    }

    fn answer(self: Box<Self>, core: &Core, commit: Result<()>) {
        let Write { outcome, target, revokes_access, reply, .. } = *self;
        if revokes_access {
            core.credentials.forget();
        }
        let unrun = || Err(Error::unavailable("a write waited too long for its turn"));
        let result = commit.and_then(|()| outcome.unwrap_or_else(unrun));
        drop(reply.send(Audited { result, target }));
    }
}
