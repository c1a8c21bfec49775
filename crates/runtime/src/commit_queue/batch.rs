//! Runs writes in one transaction, and answers their callers once it is durable.

use std::time::Instant;

use maitre_store::{StoreError, Tx, tables::books};

use super::{
    job::Job,
    plan::{Locking, Readiness, carry_out},
    waiting::{LARGEST_BATCH, Planned},
};
use crate::{
    draft::OpenBooks,
    error::{Error, Result},
    maitre::Core,
    metrics::METRICS,
};

#[derive(Default)]
struct Batch {
    jobs: Vec<Box<dyn Job>>,
    books: OpenBooks,
    /// Whether any job succeeded.
    has_changes: bool,
}

/// Why a transaction was rolled back.
enum Rollback {
    Failed(Error),
    NoChanges,
}

impl From<StoreError> for Rollback {
    fn from(error: StoreError) -> Rollback {
        Rollback::Failed(error.into())
    }
}

impl Core {
    /// SQLite has one writer, so the writes that arrive while this one runs join its transaction.
    pub(super) fn commit_with_followers(&self, first: Box<dyn Job>) {
        let mut batch = Batch { jobs: vec![first], ..Batch::default() };
        let commit = self.transact(&mut batch, |batch, tx| {
            let mut done = 0;
            while done < batch.jobs.len() {
                batch.run_under_savepoint(self, tx, done)?;
                done += 1;
                batch.jobs.extend((done < LARGEST_BATCH).then(|| self.queue.next()).flatten());
            }
            Ok(())
        });
        if commit.is_err() {
            // The waiting jobs would fail in the same way, each after its own delay.
            batch.jobs.extend(std::iter::from_fn(|| self.queue.next()).take(LARGEST_BATCH));
        }
        self.answer(batch, commit);
    }

    pub(super) fn commit_alone(&self, job: Box<dyn Job>) {
        let mut batch = Batch { jobs: vec![job], ..Batch::default() };
        let commit = self.transact(&mut batch, |batch, tx| {
            batch.run(self, tx, 0);
            Ok(())
        });
        self.answer(batch, commit);
    }

    /// Gives back the writes that could not run, each with the reason.
    pub(super) fn commit_planned(
        &self,
        mut writes: Vec<Planned>,
        locking: Locking,
    ) -> Vec<(Planned, Readiness)> {
        let (mut batch, mut unready) = (Batch::default(), Vec::new());
        let commit = self.transact(&mut batch, |batch, tx| {
            let plans: Vec<_> = writes.iter().map(|write| &write.plan).collect();
            let readiness;
            (batch.books.locked, readiness) = carry_out(self, tx, &plans, locking)?;
            for (write, readiness) in writes.drain(..).zip(readiness) {
                match readiness {
                    Readiness::Ready => batch.jobs.push(write.job),
                    _ => unready.push((write, readiness)),
                }
            }
            if batch.jobs.len() == 1 {
                batch.run(self, tx, 0);
                return Ok(());
            }
            (0..batch.jobs.len()).try_for_each(|index| batch.run_under_savepoint(self, tx, index))
        });
        batch.jobs.extend(writes.into_iter().map(|write| write.job));
        self.answer(batch, commit);
        unready
    }

    fn transact(
        &self,
        batch: &mut Batch,
        run_jobs: impl FnOnce(&mut Batch, &mut Tx) -> Result<()>,
    ) -> Result<()> {
        let began = Instant::now();
        let commit = self.store.write(|tx| {
            run_jobs(batch, tx).map_err(Rollback::Failed)?;
            if !batch.has_changes {
                return Err(Rollback::NoChanges);
            }
            for (&rid, draft) in &batch.books.changed {
                books::save(tx, rid, &draft.book(self.store.is_server()))?;
            }
            Ok(())
        });
        METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
        if let Err(Rollback::Failed(error)) = commit { Err(error) } else { Ok(()) }
    }

    fn answer(&self, batch: Batch, commit: Result<()>) {
        if commit.is_ok() {
            batch.books.changed.into_values().for_each(|draft| self.cache.put_commit(draft));
        }
        batch.jobs.into_iter().for_each(|job| job.answer(self, commit.clone()));
    }
}

impl Batch {
    /// False if the job's changes must be undone.
    fn run(&mut self, core: &Core, tx: &mut Tx, index: usize) -> bool {
        let Some(drafts) = self.jobs[index].run(core, tx, &self.books) else { return false };
        self.books.changed.extend(drafts);
        self.has_changes = true;
        true
    }

    /// Fails only if the whole transaction is lost.
    fn run_under_savepoint(&mut self, core: &Core, tx: &mut Tx, index: usize) -> Result<()> {
        let _undone = tx.savepoint(|tx| self.run(core, tx, index).then_some(()).ok_or(()))?;
        Ok(())
    }
}
