//! Group commit: writes that are waiting share one durable commit, each under its own savepoint.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use maitre_store::Tx;
use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use super::{
    AuditTarget, Core, DATABASE_TIMEOUT, Maitre, WriteContext, metrics::METRICS,
    write_context::Drafts,
};
use crate::{Caller, Code, Error, Result, limits::LONGEST_QUEUE};

const LARGEST_BATCH: usize = 128;

/// A write that has waited this long is refused unrun, since its caller may have given up.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// A writer waits this long for more work, since its thread's caches are warm.
const LINGER: Duration = Duration::from_millis(2);

/// So many writes in one batch make a rush.
const RUSH: usize = 10;
const RUSH_LASTS: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(super) struct Queue {
    waiting: Mutex<Waiting>,
    arrived: Condvar,
    /// Set when a write fails. The status check clears it once it finds that writes work again.
    pub has_failed: AtomicBool,
}

#[derive(Default)]
struct Waiting {
    jobs: VecDeque<Box<dyn Job>>,
    writers: usize,
    rushed_at: Option<Instant>,
}

trait Job: Send {
    /// Fails only if the whole transaction is lost.
    fn run(&mut self, core: &Core, tx: &mut Tx, drafts: &mut Drafts) -> Result<()>;

    /// A refusal waits for the commit too: it may rest on a write in the same batch.
    fn answer(self: Box<Self>, commit: Result<()>);
}

struct Write<W, T> {
    caller: Caller,
    queued: Instant,
    work: Option<W>,
    outcome: Option<Result<T>>,
    audit: AuditTarget,
    reply: oneshot::Sender<(Result<T>, AuditTarget)>,
}

impl<W: FnOnce(&mut WriteContext) -> Result<T> + Send, T: Send> Job for Write<W, T> {
    fn run(&mut self, core: &Core, tx: &mut Tx, drafts: &mut Drafts) -> Result<()> {
        let work = self.work.take().filter(|_| self.queued.elapsed() < LONGEST_WAIT);
        let Some(work) = work else { return Ok(()) };
        let outcome = tx.savepoint(|tx| {
            let mut ctx = WriteContext::new(core, tx, &self.caller, drafts);
            let run =
                || work(&mut ctx).and_then(|output| ctx.reassign_freed_tables().map(|()| output));
            let outcome = catch_unwind(AssertUnwindSafe(run));
            self.audit = std::mem::take(&mut ctx.audit);
            let output = outcome.map_err(|_| Error::internal("an operation panicked"))??;
            Ok((output, ctx.into_drafts()))
        })?;
        self.outcome = Some(outcome.map(|(output, changed)| {
            drafts.extend(changed);
            output
        }));
        Ok(())
    }

    fn answer(self: Box<Self>, commit: Result<()>) {
        let Write { outcome, audit, reply, .. } = *self;
        let unrun = || Err(Error::unavailable("a write waited too long for its turn"));
        drop(reply.send((commit.and_then(|()| outcome.unwrap_or_else(unrun)), audit)));
    }
}

impl Maitre {
    /// Returns once `work` is durable, or undone.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
    ) -> (Result<T>, AuditTarget) {
        let ((reply, answer), queued) = (oneshot::channel(), Instant::now());
        let (work, audit) = (Some(work), AuditTarget::default());
        if let Err(error) =
            self.enqueue(Box::new(Write { caller, queued, work, outcome: None, audit, reply }))
        {
            return (Err(error), AuditTarget::default());
        }
        let answer = tokio::time::timeout(DATABASE_TIMEOUT, answer).await.ok().and_then(Result::ok);
        let lost = || {
            (Err(Error::unavailable("the database did not answer a write")), AuditTarget::default())
        };
        let (outcome, audit) = answer.unwrap_or_else(lost);
        if outcome.as_ref().is_err_and(|error| error.code == Code::Unavailable) {
            self.0.queue.has_failed.store(true, Ordering::Relaxed);
        }
        if audit.revokes {
            self.0.credentials.forget();
        }
        (outcome, audit)
    }

    fn enqueue(&self, job: Box<dyn Job>) -> Result<()> {
        let mut waiting = self.0.queue.waiting.lock();
        if waiting.jobs.len() >= LONGEST_QUEUE {
            return Err(Error::unavailable("too many writes are waiting"));
        }
        waiting.jobs.push_back(job);
        if !self.0.queue.arrived.notify_one() && waiting.writers < self.0.store.writer_count() {
            waiting.writers += 1;
            drop(waiting);
            let core = self.0.clone();
            tokio::task::spawn_blocking(move || {
                while let Some(first) = core.queue.next_or_stand_down() {
                    // A panic drops the batch's senders, which answers its callers.
                    drop(catch_unwind(AssertUnwindSafe(|| core.commit(first))));
                }
            });
        }
        Ok(())
    }
}

impl Queue {
    pub fn len(&self) -> usize {
        self.waiting.lock().jobs.len()
    }

    pub fn is_rushed(&self) -> bool {
        self.waiting.lock().rushed_at.is_some_and(|at| at.elapsed() < RUSH_LASTS)
    }

    fn next(&self) -> Option<Box<dyn Job>> {
        self.waiting.lock().jobs.pop_front()
    }

    fn next_or_stand_down(&self) -> Option<Box<dyn Job>> {
        let mut waiting = self.waiting.lock();
        if waiting.jobs.is_empty() {
            self.arrived.wait_for(&mut waiting, LINGER);
        }
        waiting.writers -= usize::from(waiting.jobs.is_empty());
        waiting.jobs.pop_front()
    }
}

impl Core {
    /// Jobs that arrive while others run join their transaction.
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
            Ok(()) => drafts.into_values().for_each(|draft| self.cache.publish(draft)),
            // Those who wait would fail in the same way, each after a wait of its own.
            Err(_) => batch.extend(std::iter::from_fn(|| self.queue.next()).take(largest - 1)),
        }
        batch.into_iter().for_each(|job| job.answer(commit.clone()));
    }
}
