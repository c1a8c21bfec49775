//! The writes that are waiting, and which of them a free writer takes next.

use std::collections::{BTreeSet, VecDeque};

use maitre_engine::Rid;

use super::{
    job::Job,
    plan::{Locking, WritePlan},
};

pub(super) const LARGEST_BATCH: usize = 128;
/// How many batches of planned writes run at once. One can run while another waits for the disk,
/// and more would only make each batch smaller.
const BATCHES_AT_ONCE: usize = 2;
/// A batch starts beside another only if this many writes are waiting. Most of what a small batch
/// costs the database is the same whatever its size.
const SMALLEST_SECOND_BATCH: usize = 4;
/// A write whose venue was busy this often waits for it, in a batch for that venue alone.
const MOST_SKIPS: u8 = 2;

pub(super) struct Planned {
    pub job: Box<dyn Job>,
    pub plan: WritePlan,
    /// How often another transaction had its venue.
    pub skips: u8,
}

impl Planned {
    fn locking(&self) -> Locking {
        if self.skips < MOST_SKIPS { Locking::SkipsBusy } else { Locking::Waits }
    }
}

/// What a writer runs in one transaction.
pub(super) enum Turn {
    /// On SQLite, the writes behind this one join it. On PostgreSQL it runs alone.
    Unplanned(Box<dyn Job>),
    Planned(Vec<Planned>, Claim),
}

/// The venues of a running batch. Their later writes wait here, and hold no writer.
pub(super) struct Claim {
    pub locking: Locking,
    venues: BTreeSet<Rid>,
}

#[derive(Default)]
pub(super) struct Waiting {
    pub unplanned: VecDeque<Box<dyn Job>>,
    pub planned: VecDeque<Planned>,
    claimed: BTreeSet<Rid>,
    /// The running batches that skip busy venues.
    batches: usize,
}

impl Waiting {
    pub(super) fn len(&self) -> usize {
        self.unplanned.len() + self.planned.len()
    }

    pub(super) fn has_turn(&self) -> bool {
        !self.unplanned.is_empty() || self.first_to_start().is_some()
    }

    /// Planned writes go first, since many of them share one writer.
    pub(super) fn take_turn(&mut self) -> Option<Turn> {
        let Some(first) = self.first_to_start() else {
            return self.unplanned.pop_front().map(Turn::Unplanned);
        };
        let (locking, rid) = (first.locking(), first.plan.venue.rid);
        let mut batch = Vec::new();
        for write in std::mem::take(&mut self.planned) {
            let fits = match locking {
                Locking::Waits => write.plan.venue.rid == rid,
                Locking::SkipsBusy => write.locking() == locking && !self.is_claimed(&write),
            };
            if fits && batch.len() < LARGEST_BATCH {
                batch.push(write);
            } else {
                self.planned.push_back(write);
            }
        }
        let venues: BTreeSet<Rid> = batch.iter().map(|write| write.plan.venue.rid).collect();
        self.claimed.extend(&venues);
        self.batches += usize::from(locking == Locking::SkipsBusy);
        Some(Turn::Planned(batch, Claim { locking, venues }))
    }

    pub(super) fn release(&mut self, claim: Claim) {
        self.claimed.retain(|rid| !claim.venues.contains(rid));
        self.batches -= usize::from(claim.locking == Locking::SkipsBusy);
    }

    fn first_to_start(&self) -> Option<&Planned> {
        let has_room = self.batches == 0
            || self.batches < BATCHES_AT_ONCE && self.planned.len() >= SMALLEST_SECOND_BATCH;
        self.planned.iter().find(|write| {
            (has_room || write.locking() == Locking::Waits) && !self.is_claimed(write)
        })
    }

    fn is_claimed(&self, write: &Planned) -> bool {
        self.claimed.contains(&write.plan.venue.rid)
    }
}
