//! Work that may take minutes. Only a few jobs of a kind run at once, so that short reads still
//! find a connection.

use std::sync::Arc;

use maitre_engine::Rid;
use tokio::sync::{Mutex, Semaphore};

use crate::{
    error::{Error, Result},
    maitre::Maitre,
    queues::Queues,
};

const JOBS_OF_A_KIND: usize = 2;

/// A long job that a venue's staff start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VenueJob {
    Import,
    Export,
}

pub(crate) struct LongJobs {
    general: Arc<Semaphore>,
    /// One for each `VenueJob`.
    of_kind: [Arc<Semaphore>; 2],
    of_venue: Queues<(VenueJob, Rid), Mutex<()>>,
}

impl Default for LongJobs {
    fn default() -> LongJobs {
        let turns = || Arc::new(Semaphore::new(JOBS_OF_A_KIND));
        LongJobs { general: turns(), of_kind: [turns(), turns()], of_venue: Queues::new() }
    }
}

impl Maitre {
    /// Runs `work` that may take minutes, on a blocking thread.
    pub async fn long_job<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        run_in_turn(&self.long_jobs.general, work).await
    }

    /// Like `long_job`. A venue runs one job of a kind at a time, so it cannot take every turn.
    pub async fn venue_job<T: Send + 'static>(
        &self,
        kind: VenueJob,
        rid: Rid,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let venue_turn = self.long_jobs.of_venue.join((kind, rid)).lock_owned().await;
        run_in_turn(&self.long_jobs.of_kind[kind as usize], move || (work(), venue_turn).0).await
    }
}

async fn run_in_turn<T: Send + 'static>(
    turns: &Arc<Semaphore>,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let turn = turns.clone().acquire_owned().await;
    tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(Error::internal)?
}
