//! Long searches for a seating plan. They never run on the writer, on an async thread or in a
//! read of the store. A call that needs one stops with its questions, which are answered here,
//! and is then run again.
//!
//! A venue has one thread at a time, for a few milliseconds at a time. So its calls take turns,
//! and it leaves the other cores to other venues.

pub(crate) mod reads;
mod writes;

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use maitre_engine::{Findings, Question, Rid, SearchSteps};
use tokio::sync::{Mutex, Semaphore};

use crate::{
    error::{Error, Result},
    maitre::{CORES, Core, Maitre},
    queues::Queues,
    searches::{reads::ReadQueue, writes::WriteQueue},
    venue_day::VenueDay,
};

/// The steps that a call may search for on a thread that others wait for: about as long as the
/// rest of a booking takes.
pub(crate) const QUICK_STEPS: usize = 50_000;
/// A call that has been run this often for one day does its own searching, so that it ends however
/// fast other nodes change that day.
const MOST_RUNS: usize = 40;
/// A thread passes to the next call after the first search that ends later than this.
const TIME_SLICE: Duration = Duration::from_millis(2);

pub(crate) struct Searches {
    pub findings: Findings,
    threads: Arc<Semaphore>,
    venues: Queues<Rid, Mutex<()>>,
    reads: Queues<VenueDay, ReadQueue>,
    writes: Queues<VenueDay, WriteQueue>,
}

impl Searches {
    pub(crate) fn new() -> Searches {
        // With two threads or more, one busy venue never has them all.
        let threads = CORES.max(2);
        Searches {
            findings: Findings::default(),
            threads: Arc::new(Semaphore::new(threads)),
            venues: Queues::new(),
            reads: Queues::new(),
            writes: Queues::new(),
        }
    }
}

impl Core {
    /// The work that the seating solver has done on this node.
    pub fn search_steps(&self) -> SearchSteps {
        self.searches.findings.steps()
    }

    /// Whether a call may be stopped for a search and run again. In a sandbox it may not: a second
    /// run would change the ids that follow, and a world has no other tenant to hold up.
    pub(crate) fn queues_searches(&self) -> bool {
        !self.entropy.is_repeatable()
    }
}

impl Maitre {
    /// Finds the answers to these questions, where the next run of their call will look for them.
    async fn answer_questions(&self, questions: Vec<Question>) -> Result<()> {
        let mut waiting = VecDeque::from(questions);
        while let Some(rid) = waiting.front().map(Question::rid) {
            let venue_turn = self.searches.venues.join(rid).lock_owned().await;
            let thread = self.searches.threads.clone().acquire_owned().await;
            let maitre = self.clone();
            let slice = tokio::task::spawn_blocking(move || {
                answer_for_one_slice(&maitre.searches.findings, rid, &mut waiting);
                drop((thread, venue_turn));
                waiting
            });
            waiting = slice.await.map_err(Error::internal)?;
        }
        Ok(())
    }
}

fn answer_for_one_slice(findings: &Findings, rid: Rid, waiting: &mut VecDeque<Question>) {
    let began = Instant::now();
    while let Some(question) = waiting.pop_front_if(|question| question.rid() == rid) {
        if question.answer(findings) {
            waiting.retain(|later| !question.is_premise_of(later));
        }
        if began.elapsed() >= TIME_SLICE {
            break;
        }
    }
}
