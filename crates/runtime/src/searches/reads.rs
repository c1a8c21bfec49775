//! Queries that need long searches. Those about one day take turns, and all that were waiting when
//! the day was last read use that reading, and so its answers, however often the day changes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use maitre_engine::{Question, Rid, Service, Solver};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{MOST_RUNS, QUICK_STEPS};
use crate::{
    error::Result,
    maitre::{Core, Maitre},
    venue_day::VenueDay,
};

/// A query of many venues may do more of its own searching after each one that it queued for, since
/// running it again costs more. This bounds that, at about ten milliseconds.
const MOST_DOUBLINGS: usize = 6;

/// The queries about one day at one venue. It holds the reading that was last searched.
pub(super) type ReadQueue = Mutex<Option<Reading>>;

pub(super) struct Reading {
    service: Arc<Service>,
    /// The service has every change that this node had committed by then.
    as_of: Instant,
}

/// What a run of a query could not answer.
pub(crate) struct UnsolvedRun {
    pub questions: Vec<Question>,
    /// The service that they are about. None if they came from opening it.
    pub service: Option<Arc<Service>>,
    pub began: Instant,
}

/// What one query keeps from run to run.
pub(crate) struct QuerySearches {
    began: Instant,
    /// The services that the query goes on using, so that its answers stay of use.
    pinned: BTreeMap<VenueDay, Arc<Service>>,
    runs: BTreeMap<VenueDay, usize>,
    venues: BTreeSet<Rid>,
    searches_for_itself: bool,
    turn: Option<ReadTurn>,
}

struct ReadTurn {
    day: VenueDay,
    last_reading: OwnedMutexGuard<Option<Reading>>,
}

impl QuerySearches {
    pub(crate) fn new() -> QuerySearches {
        let (pinned, runs, venues, turn) = Default::default();
        let began = Instant::now();
        QuerySearches { began, pinned, runs, venues, searches_for_itself: false, turn }
    }

    pub(crate) fn began(&self) -> Instant {
        self.began
    }

    pub(crate) fn pinned(&self, day: VenueDay) -> Option<Arc<Service>> {
        self.pinned.get(&day).cloned()
    }

    /// The solver for the query's next run.
    pub(crate) fn solver<'a>(&self, core: &'a Core, may_block: bool) -> Solver<'a> {
        if may_block && (self.searches_for_itself || !core.queues_searches()) {
            return Solver::unlimited(&core.searches.findings);
        }
        let doublings = self.venues.len().min(MOST_DOUBLINGS);
        Solver::with_steps(&core.searches.findings, QUICK_STEPS << doublings)
    }

    /// Lets the next query in. Call this before waiting for anything but a search.
    pub(crate) fn end_turn(&mut self) {
        self.turn = None;
    }

    /// Waits until the query is worth running again.
    pub(crate) async fn solve(&mut self, maitre: &Maitre, run: UnsolvedRun) -> Result<()> {
        let day = run.questions.first().map(VenueDay::of).filter(|_| maitre.queues_searches());
        let Some(day) = day else { return Ok(()) };
        let runs = self.runs.entry(day).or_default();
        *runs += 1;
        self.searches_for_itself |= *runs >= MOST_RUNS;
        self.venues.insert(day.rid);
        self.turn.take_if(|turn| turn.day != day);
        // Every read of a day opens it, the host's too, so that never waits behind others' searches.
        if let Some(service) = run.service {
            if self.turn.is_none() && self.take_turn(maitre, day).await {
                return Ok(());
            }
            if let Some(turn) = self.turn.as_mut().filter(|_| !self.pinned.contains_key(&day)) {
                *turn.last_reading = Some(Reading { service: service.clone(), as_of: run.began });
                self.pinned.insert(day, service);
            }
        }
        maitre.answer_questions(run.questions).await
    }

    /// True if the query had to wait, so that others may have answered its questions.
    async fn take_turn(&mut self, maitre: &Maitre, day: VenueDay) -> bool {
        let queue = maitre.searches.reads.join(day);
        let at_once = queue.clone().try_lock_owned();
        let has_waited = at_once.is_err();
        let last_reading = match at_once {
            Ok(last_reading) => last_reading,
            Err(_) => queue.lock_owned().await,
        };
        if let Some(reading) =
            last_reading.as_ref().filter(|it| has_waited && it.as_of > self.began)
        {
            self.pinned.entry(day).or_insert_with(|| reading.service.clone());
        }
        self.turn = Some(ReadTurn { day, last_reading });
        has_waited
    }
}
