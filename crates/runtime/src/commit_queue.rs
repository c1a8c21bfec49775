//! Group commit: writes that are waiting share one durable commit, each under its own savepoint.

use std::{
    collections::VecDeque,
    convert::Infallible,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use maitre_store::{Tx, tables::uptime};
use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use crate::{
    actor::Actor,
    audit::{AuditTarget, Audited},
    draft::Drafts,
    error::{Error, Result, code::Code},
    limits::LONGEST_QUEUE,
    maitre::{Core, DATABASE_TIMEOUT, Maitre},
    metrics::METRICS,
    outcome::Outcome,
    write_context::WriteContext,
};

const LARGEST_BATCH: usize = 128;
/// A write that has waited this long is refused without being run, since its caller may have given
/// up.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// A writer waits this long for more work, since its thread's caches are warm.
const LINGER: Duration = Duration::from_millis(2);
/// A batch of at least this many writes counts as a rush, during which background work pauses.
const RUSH: usize = 10;
const RUSH_LASTS: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(crate) struct Queue {
    waiting: Mutex<Waiting>,
    arrived: Condvar,
    /// Set when a write fails. The status check clears it once it finds that writes work again.
    has_failed: AtomicBool,
}

#[derive(Default)]
struct Waiting {
    jobs: VecDeque<Box<dyn Job>>,
    writers: usize,
    rushed_at: Option<Instant>,
}

trait Job: Send {
    /// Runs the write under a savepoint. Fails only if the whole transaction is lost.
    fn run(&mut self, core: &Core, tx: &mut Tx, drafts: &mut Drafts) -> Result<()>;

    /// Answers the caller. A refusal waits for the commit too, since it may depend on another write
    /// in the batch.
    fn answer(self: Box<Self>, core: &Core, commit: Result<()>);
}

struct Write<W, T, R> {
    actor: Actor,
    queued: Instant,
    work: Option<W>,
    outcome: Option<Result<Outcome<T, R>>>,
    target: AuditTarget,
    revokes_access: bool,
    reply: oneshot::Sender<Audited<Outcome<T, R>>>,
}

impl<W, T: Send, R: Send> Job for Write<W, T, R>
where
    W: FnOnce(&mut WriteContext) -> Result<Outcome<T, R>> + Send,
{
    fn run(&mut self, core: &Core, tx: &mut Tx, drafts: &mut Drafts) -> Result<()> {
        let work = self.work.take().filter(|_| self.queued.elapsed() < LONGEST_WAIT);
        let Some(work) = work else { return Ok(()) };
        let kept = tx.savepoint(|tx| {
            let mut ctx = WriteContext::new(core, tx, &self.actor, drafts);
            let run =
                || work(&mut ctx)?.try_map(|output| ctx.publish_freed_tables().map(|()| output));
            let outcome = catch_unwind(AssertUnwindSafe(run))
                .unwrap_or_else(|_| Err(Error::internal("an operation panicked")));
            (self.target, self.revokes_access) =
                (std::mem::take(&mut ctx.audit), ctx.revokes_access);
            match self.outcome.insert(outcome) {
                Ok(Outcome::Done(_)) => Ok(ctx.into_drafts()),
                _ => Err(()),
            }
        })?;
        drafts.extend(kept.unwrap_or_default());
        Ok(())
    }

    fn answer(self: Box<Self>, core: &Core, commit: Result<()>) {
        let Write { outcome, target, revokes_access, reply, .. } = *self;
        if revokes_access {
            core.credentials.forget();
        }
        let unrun = || Err(Error::unavailable("a write waited too long for its turn"));
        drop(
            reply.send(Audited {
                result: commit.and_then(|()| outcome.unwrap_or_else(unrun)),
                target,
            }),
        );
    }
}

impl Maitre {
    /// Runs `work` in a transaction, and returns once it is durable or undone. This leaves no audit
    /// entry: for that, use [`Maitre::perform`].
    pub async fn write<T: Send + 'static>(
        &self,
        actor: Actor,
        work: impl FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let written =
            self.try_write::<T, Infallible>(actor, |ctx| work(ctx).map(Outcome::Done)).await;
        written.result.map(|Outcome::Done(output)| output)
    }

    /// Like `write`, for work that may be refused, and is then undone.
    pub async fn try_write<T: Send + 'static, R: Send + 'static>(
        &self,
        actor: Actor,
        work: impl FnOnce(&mut WriteContext) -> Result<Outcome<T, R>> + Send + 'static,
    ) -> Audited<Outcome<T, R>> {
        let (reply, answer) = oneshot::channel();
        let write = Write {
            actor,
            queued: Instant::now(),
            work: Some(work),
            outcome: None,
            target: AuditTarget::default(),
            revokes_access: false,
            reply,
        };
        if let Err(error) = self.enqueue(Box::new(write)) {
            return error.into();
        }
        let answer = tokio::time::timeout(DATABASE_TIMEOUT, answer).await.ok().and_then(Result::ok);
        let answer = answer
            .unwrap_or_else(|| Error::unavailable("the database did not answer a write").into());
        if answer.result.as_ref().is_err_and(|error| error.code == Code::Unavailable) {
            self.queue.has_failed.store(true, Ordering::Relaxed);
        }
        answer
    }

    /// Tests whether writes work again after one has failed. A read would not show this, since
    /// reads still work on a full disk.
    pub async fn check_writes(&self) -> Result<()> {
        if self.queue.has_failed.load(Ordering::Relaxed) {
            self.write(Actor::system(), |ctx| Ok(uptime::test_free_space(ctx.tx)?)).await?;
            self.queue.has_failed.store(false, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Whether many writes have just shared a commit. Background work then gives way.
    pub fn is_rushed(&self) -> bool {
        self.queue.waiting.lock().rushed_at.is_some_and(|at| at.elapsed() < RUSH_LASTS)
    }

    fn enqueue(&self, job: Box<dyn Job>) -> Result<()> {
        let mut waiting = self.queue.waiting.lock();
        if waiting.jobs.len() >= LONGEST_QUEUE {
            return Err(Error::unavailable("too many writes are waiting"));
        }
        waiting.jobs.push_back(job);
        if !self.queue.arrived.notify_one() && waiting.writers < self.store.writer_count() {
            waiting.writers += 1;
            drop(waiting);
            let core = self.clone();
            tokio::task::spawn_blocking(move || {
                while let Some(first) = core.queue.next_or_exit() {
                    // A panic drops the batch's senders, which answers its callers.
                    drop(catch_unwind(AssertUnwindSafe(|| core.commit(first))));
                }
            });
        }
        Ok(())
    }
}

impl Queue {
    pub(crate) fn len(&self) -> usize {
        self.waiting.lock().jobs.len()
    }

    fn next(&self) -> Option<Box<dyn Job>> {
        self.waiting.lock().jobs.pop_front()
    }

    fn next_or_exit(&self) -> Option<Box<dyn Job>> {
        let mut waiting = self.waiting.lock();
        if waiting.jobs.is_empty() {
            self.arrived.wait_for(&mut waiting, LINGER);
        }
        waiting.writers -= usize::from(waiting.jobs.is_empty());
        waiting.jobs.pop_front()
    }
}

impl Core {
    /// Runs one batch in one transaction. Jobs that arrive while it runs join the batch.
    fn commit(&self, first: Box<dyn Job>) {
        // Writers that run side by side would deadlock on the venues in each other's batches.
        let largest = if self.store.writer_count() == 1 { LARGEST_BATCH } else { 1 };
        let (mut batch, mut drafts) = (vec![first], Drafts::default());
        let began = Instant::now();
        let commit = self.store.write(|tx| {
            let mut done = 0;
            while let Some(job) = batch.get_mut(done) {
                job.run(self, tx, &mut drafts)?;
                done += 1;
                batch.extend((done < largest).then(|| self.queue.next()).flatten());
            }
            Ok(())
        });
        METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
        if batch.len() >= RUSH {
            self.queue.waiting.lock().rushed_at = Some(Instant::now());
        }
        match commit {
            Ok(()) => drafts.into_values().for_each(|draft| self.cache.put_commit(draft)),
            // The waiting jobs would fail in the same way, each after its own delay, so they fail
            // now.
            Err(_) => batch.extend(std::iter::from_fn(|| self.queue.next()).take(largest - 1)),
        }
        batch.into_iter().for_each(|job| job.answer(self, commit.clone()));
    }
}
