//! Group commit: writes that are waiting share one durable commit.

mod batch;
mod job;
mod plan;
mod rush;
mod waiting;

use std::{
    convert::Infallible,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use maitre_store::tables::uptime;
use parking_lot::{Condvar, Mutex, MutexGuard};
use tokio::sync::oneshot;

pub use self::plan::WritePlan;
use self::{
    job::{Job, new_job},
    plan::{Locking, Readiness},
    rush::RushDetector,
    waiting::{Planned, Turn, Waiting},
};
use crate::{
    actor::Actor,
    audit::Audited,
    error::{Error, Result, code::Code},
    limits::LONGEST_QUEUE,
    maitre::{CORES, DATABASE_TIMEOUT, Maitre},
    outcome::Outcome,
    write_context::WriteContext,
};

/// A writer waits this long for more work, since its thread's caches are warm.
const LINGER: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(crate) struct Queue {
    state: Mutex<State>,
    arrived: Condvar,
    /// Set when a write fails. The status check clears it once it finds that writes work again.
    has_failed: AtomicBool,
    rush: RushDetector,
}

#[derive(Default)]
struct State {
    waiting: Waiting,
    writers: usize,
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
        self.try_write_planned(actor, None, work).await
    }

    pub(crate) async fn try_write_planned<T: Send + 'static, R: Send + 'static>(
        &self,
        actor: Actor,
        plan: Option<WritePlan>,
        work: impl FnOnce(&mut WriteContext) -> Result<Outcome<T, R>> + Send + 'static,
    ) -> Audited<Outcome<T, R>> {
        if !actor.is_system() {
            self.queue.rush.count_write();
        }
        let (reply, answer) = oneshot::channel();
        self.submit(new_job(actor, false, work, reply), plan, answer).await
    }

    /// Like `write`, for a write of thousands of rows. It has a transaction to itself, so no other
    /// write waits for it to commit, and it needs no savepoint.
    pub async fn write_alone<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = new_job::<T, Infallible>(
            Actor::system(),
            true,
            |ctx| work(ctx).map(Outcome::Done),
            reply,
        );
        self.submit(job, None, answer).await.result.map(|Outcome::Done(output)| output)
    }

    async fn submit<T>(
        &self,
        job: Box<dyn Job>,
        plan: Option<WritePlan>,
        answer: oneshot::Receiver<Audited<T>>,
    ) -> Audited<T> {
        if let Err(error) = self.enqueue(job, plan) {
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

    /// Whether callers are keeping this node busy. Background work then gives way.
    pub fn is_rushed(&self) -> bool {
        self.queue.rush.is_rushed(self.request_count(), *CORES, Instant::now())
    }

    fn enqueue(&self, job: Box<dyn Job>, plan: Option<WritePlan>) -> Result<()> {
        let mut state = self.queue.state.lock();
        if state.waiting.len() >= LONGEST_QUEUE {
            return Err(Error::unavailable("too many writes are waiting"));
        }
        match plan {
            Some(plan) => state.waiting.planned.push_back(Planned { job, plan, skips: 0 }),
            None => state.waiting.unplanned.push_back(job),
        }
        self.wake_writer(state);
        Ok(())
    }

    /// Wakes or starts a writer, if there is a turn for it to take.
    fn wake_writer(&self, mut state: MutexGuard<State>) {
        if state.waiting.has_turn()
            && !self.queue.arrived.notify_one()
            && state.writers < self.store.writer_count()
        {
            state.writers += 1;
            drop(state);
            let maitre = self.clone();
            tokio::task::spawn_blocking(move || while maitre.take_turn() {});
        }
    }

    /// Commits the next writes. False if none came, and this writer has stopped.
    fn take_turn(&self) -> bool {
        let mut state = self.queue.state.lock();
        if !state.waiting.has_turn() {
            self.queue.arrived.wait_for(&mut state, LINGER);
        }
        let Some(turn) = state.waiting.take_turn() else {
            state.writers -= 1;
            return false;
        };
        self.wake_writer(state);
        // A panic drops the senders of the turn's jobs, which answers their callers.
        match turn {
            Turn::Unplanned(job) if self.store.is_server() || job.is_alone() => {
                drop(catch_unwind(AssertUnwindSafe(|| self.commit_alone(job))));
            }
            Turn::Unplanned(job) => {
                drop(catch_unwind(AssertUnwindSafe(|| self.commit_with_followers(job))));
            }
            Turn::Planned(writes, claim) => {
                let commit = || self.commit_planned(writes, claim.locking);
                let unready = catch_unwind(AssertUnwindSafe(commit)).unwrap_or_default();
                let waiting = &mut self.queue.state.lock().waiting;
                for (write, readiness) in unready.into_iter().rev() {
                    // A venue that was waited for is only missing if it does not exist.
                    if readiness == Readiness::VenueIsBusy && claim.locking == Locking::SkipsBusy {
                        waiting.planned.push_front(Planned { skips: write.skips + 1, ..write });
                    } else {
                        waiting.unplanned.push_front(write.job);
                    }
                }
                waiting.release(claim);
            }
        }
        true
    }
}

impl Queue {
    pub(crate) fn len(&self) -> usize {
        self.state.lock().waiting.len()
    }

    fn next(&self) -> Option<Box<dyn Job>> {
        self.state.lock().waiting.unplanned.pop_front_if(|job| !job.is_alone())
    }
}
