//! Work that may take minutes. Only a few jobs of a kind run at once, so that short reads still
//! find a connection.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use maitre_engine::Rid;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    error::{Error, Result},
    maitre::Maitre,
};

const JOBS_OF_A_KIND: usize = 2;

/// A long job that a venue's staff start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VenueJob {
    Import,
    Export,
}

/// Jobs wait in the queue for their kind. Those of a venue first wait in a queue of that venue's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum JobQueue {
    General,
    Kind(VenueJob),
    Venue(VenueJob, Rid),
}

/// The queues in which a job is running or waiting.
#[derive(Default)]
pub(crate) struct LongJobs(Mutex<HashMap<JobQueue, Weak<Semaphore>>>);

impl LongJobs {
    async fn wait_for_turn(&self, queue: JobQueue) -> Result<OwnedSemaphorePermit> {
        self.semaphore(queue).acquire_owned().await.map_err(Error::internal)
    }

    fn semaphore(&self, queue: JobQueue) -> Arc<Semaphore> {
        let mut queues = self.0.lock();
        queues.get(&queue).and_then(Weak::upgrade).unwrap_or_else(|| {
            let at_once = if let JobQueue::Venue(..) = queue { 1 } else { JOBS_OF_A_KIND };
            let semaphore = Arc::new(Semaphore::new(at_once));
            queues.retain(|_, other| other.strong_count() > 0);
            queues.insert(queue, Arc::downgrade(&semaphore));
            semaphore
        })
    }
}

impl Maitre {
    /// Runs `work` that may take minutes, on a blocking thread.
    pub async fn long_job<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_in_turn(&[JobQueue::General], work).await
    }

    /// Like `long_job`. A venue runs one job of a kind at a time, so it cannot take every turn.
    pub async fn venue_job<T: Send + 'static>(
        &self,
        kind: VenueJob,
        rid: Rid,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_in_turn(&[JobQueue::Venue(kind, rid), JobQueue::Kind(kind)], work).await
    }

    async fn run_in_turn<T: Send + 'static>(
        &self,
        queues: &[JobQueue],
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut turns = Vec::new();
        for &queue in queues {
            turns.push(self.long_jobs.wait_for_turn(queue).await?);
        }
        tokio::task::spawn_blocking(move || (work(), turns).0).await.map_err(Error::internal)?
    }
}
