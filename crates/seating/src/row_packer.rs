//! Gives each party at the counters a run of stools, or shows that this cannot be done.
//!
//! It takes a peak that leaves little choice, and tries each party on the first open stool there.
//! It backs up when a party has no run left, or the parties at a peak can reach too few stools.

use std::ops::Range;

use crate::{budget::Budget, problem::Outcome, rng::Rng, stools::StoolSet};

/// A wrong early choice is cheaper to drop than to refute, so the search often starts again.
const DEAD_ENDS_IN_SHORTEST_TRY: usize = 30;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct RowParty {
    pub stools: u32,
    pub peaks: Range<usize>,
    /// The first stool of each run that it may take.
    pub starts: StoolSet,
}

#[derive(Clone, Copy)]
struct Placement {
    party: usize,
    start: u32,
}

pub(crate) struct RowPacker {
    parties: Vec<RowParty>,
    /// The stools that are free at each peak.
    free: Vec<StoolSet>,
    /// The stools that the waiting parties need at each peak.
    needed: Vec<u32>,
    is_seated: Vec<bool>,
    /// The placements made, each with the length that `bans` had then.
    path: Vec<(Placement, usize)>,
    /// The placements that have failed under `path`, and are taken out of their parties' `starts`.
    bans: Vec<Placement>,
    /// For each party, its starts whose runs are free. A seated party has none.
    open_starts: Vec<StoolSet>,
    /// For each peak, the stools that some waiting party could take.
    reachable: Vec<StoolSet>,
    /// For each peak, how many parties could take its first reachable stool.
    rivals: Vec<u32>,
    /// Whether all sets of stools are held from right to left.
    is_mirrored: bool,
    tries: usize,
    rng: Rng,
}

impl RowPacker {
    pub(crate) fn new(parties: Vec<RowParty>, free: Vec<StoolSet>) -> RowPacker {
        let mut needed = vec![0; free.len()];
        for party in &parties {
            needed[party.peaks.clone()].iter_mut().for_each(|stools| *stools += party.stools);
        }
        RowPacker {
            needed,
            is_seated: vec![false; parties.len()],
            path: Vec::new(),
            bans: Vec::new(),
            open_starts: vec![0; parties.len()],
            reachable: vec![0; free.len()],
            rivals: vec![0; free.len()],
            is_mirrored: false,
            tries: 0,
            rng: Rng::new(),
            parties,
            free,
        }
    }

    /// Finds the first stool of each party. A later call goes on to other tries.
    pub(crate) fn run(&mut self, budget: &mut Budget) -> Outcome<Vec<u32>> {
        while !budget.is_spent() {
            while self.undo().is_some() {}
            // What failed with nobody seated has failed for good.
            self.bans.clear();
            // Fixed stays often make a row far easier to fill from one end than from the other.
            if self.rng.below(2) == 0 {
                self.mirror();
            }
            self.tries += 1;
            // Every second try is twice as long, every fourth four times, and so on.
            match self.try_once(DEAD_ENDS_IN_SHORTEST_TRY << self.tries.trailing_zeros(), budget) {
                Outcome::Undecided => {}
                decided => return decided,
            }
        }
        Outcome::Undecided
    }

    fn try_once(&mut self, mut dead_ends_left: usize, budget: &mut Budget) -> Outcome<Vec<u32>> {
        while self.path.len() < self.parties.len() {
            if dead_ends_left == 0 || budget.is_spent() {
                return Outcome::Undecided;
            }
            if let Some(placement) = self.next_placement(budget) {
                self.path.push((placement, self.bans.len()));
                self.toggle(placement);
            } else if let Some(failed) = self.undo() {
                self.ban(failed);
                dead_ends_left -= 1;
            } else {
                return Outcome::Impossible;
            }
        }
        let mut starts = vec![0; self.parties.len()];
        for &(Placement { party, start }, _) in &self.path {
            let unmirrored = StoolSet::BITS - start - self.parties[party].stools;
            starts[party] = if self.is_mirrored { unmirrored } else { start };
        }
        Outcome::Found(starts)
    }

    /// `None` at a dead end.
    fn next_placement(&mut self, budget: &mut Budget) -> Option<Placement> {
        self.find_open_runs(budget)?;
        let peak = self.most_urgent_peak()?;
        let start = self.reachable[peak].trailing_zeros();
        let is_closed = |peak: usize| start == 0 || self.reachable[peak] >> (start - 1) & 1 == 0;
        let rivals = self.parties.iter().enumerate().filter(|&(ix, party)| {
            party.peaks.contains(&peak) && self.open_starts[ix] >> start & 1 == 1
        });
        // First a party that leaves no gap beside it, then, with some luck, a large or long one.
        let (party, _) = rivals.max_by_key(|(_, party)| {
            let area = 10 * party.peaks.len() * party.stools as usize;
            (party.peaks.clone().all(is_closed), area + self.rng.below(area))
        })?;
        Some(Placement { party, start })
    }

    /// Works out `open_starts` and `reachable`. `None` if a waiting party has no run left.
    fn find_open_runs(&mut self, budget: &mut Budget) -> Option<()> {
        budget.spend(self.parties.len() + self.free.len());
        self.reachable.fill(0);
        self.open_starts.fill(0);
        for (ix, party) in self.parties.iter().enumerate().filter(|(ix, _)| !self.is_seated[*ix]) {
            budget.spend(party.peaks.len() + party.stools as usize / 2);
            let free = self.free[party.peaks.clone()].iter().fold(!0, |all, free| all & free);
            let starts = party.starts & (1..party.stools).fold(free, |runs, _| runs & runs >> 1);
            if starts == 0 {
                return None;
            }
            self.open_starts[ix] = starts;
            let reach = (1..party.stools).fold(starts, |reach, _| reach | reach << 1);
            self.reachable[party.peaks.clone()].iter_mut().for_each(|all| *all |= reach);
        }
        Some(())
    }

    /// The peak to fill next: one with few stools to spare, few parties to try, and little filled
    /// so far. `None` if some peak is short of stools.
    fn most_urgent_peak(&mut self) -> Option<usize> {
        self.rivals.fill(0);
        let waiting = self.parties.iter().zip(&self.open_starts).filter(|(_, open)| **open != 0);
        for (party, starts) in waiting {
            let before_first = !starts & (starts - 1);
            for peak in party.peaks.clone() {
                self.rivals[peak] += u32::from(self.reachable[peak] & before_first == 0);
            }
        }
        let mut best = (u32::MAX, None);
        for peak in (0..self.free.len()).filter(|&peak| self.needed[peak] > 0) {
            let spare = self.reachable[peak].count_ones().checked_sub(self.needed[peak])?;
            let ease = 2 * spare + self.rivals[peak] + self.reachable[peak].trailing_zeros();
            best = best.min((ease, Some(peak)));
        }
        best.1
    }

    /// Seats a waiting party, or takes a seated one off its run.
    fn toggle(&mut self, Placement { party, start }: Placement) {
        let RowParty { stools, ref peaks, .. } = self.parties[party];
        let run = StoolSet::MAX >> (StoolSet::BITS - stools) << start;
        self.is_seated[party] = !self.is_seated[party];
        for peak in peaks.clone() {
            self.free[peak] ^= run;
            if self.is_seated[party] {
                self.needed[peak] -= stools;
            } else {
                self.needed[peak] += stools;
            }
        }
    }

    /// Takes back the latest placement, and lifts the bans that rested on it.
    fn undo(&mut self) -> Option<Placement> {
        let (placement, bans_before) = self.path.pop()?;
        for Placement { party, start } in self.bans.drain(bans_before..) {
            self.parties[party].starts |= 1 << start;
        }
        self.toggle(placement);
        Some(placement)
    }

    /// Rules a start out for its party, and for the waiting parties that could swap with it.
    fn ban(&mut self, Placement { party, start }: Placement) {
        let failed = self.parties[party].clone();
        for (ix, party) in self.parties.iter_mut().enumerate() {
            if !self.is_seated[ix] && *party == failed {
                party.starts &= !(1 << start);
                self.bans.push(Placement { party: ix, start });
            }
        }
    }

    fn mirror(&mut self) {
        self.is_mirrored = !self.is_mirrored;
        self.free.iter_mut().for_each(|free| *free = free.reverse_bits());
        for party in &mut self.parties {
            party.starts = party.starts.reverse_bits() >> (party.stools - 1);
        }
    }
}
