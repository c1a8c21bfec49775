//! A problem on a floor with counters, and its easier form in which all stools are one pool.
//!
//! A solution of the easier form is an *allotment*: it gives each party either its tables or a
//! number of stools, without saying which.

use crate::{
    pools::Pools,
    problem::{Merged, PlaceIx, Problem},
    row_packer::{RowPacker, RowParty},
    stools::{StoolSet, Stools},
};

/// The pool of all stools in the merged problem.
pub(crate) const STOOL_POOL: usize = 0;

pub(crate) struct CounterProblem<'a> {
    problem: &'a Problem,
    merged: Merged,
    /// For each pool, the pool that it is part of in the merged problem.
    pub merged_pools: Vec<usize>,
    /// For each pool, its position if it is a stool.
    position_of_pool: Vec<Option<u32>>,
}

impl<'a> CounterProblem<'a> {
    pub(crate) fn new(problem: &'a Problem, pools: &Pools, stools: &Stools) -> CounterProblem<'a> {
        let mut position_of_pool = vec![None; problem.pool_count()];
        for (&pool, &position) in pools.pool_of_table.iter().zip(&stools.position_of_table) {
            position_of_pool[pool] = position;
        }
        let mut last_pool = STOOL_POOL;
        let merged_pool = |position: &Option<u32>| {
            last_pool += usize::from(position.is_none());
            if position.is_some() { STOOL_POOL } else { last_pool }
        };
        let merged_pools: Vec<usize> = position_of_pool.iter().map(merged_pool).collect();
        let merged = problem.merged(&merged_pools, Some(STOOL_POOL));
        CounterProblem { problem, merged, merged_pools, position_of_pool }
    }

    pub(crate) fn merged(&self) -> &Problem {
        &self.merged.problem
    }

    pub(crate) fn allotment_of(&self, places: &[PlaceIx]) -> Vec<PlaceIx> {
        places.iter().map(|&place| self.merged.place_of[place]).collect()
    }

    /// The first stool of a place. `None` for a place at tables.
    fn start_of(&self, place: PlaceIx) -> Option<u32> {
        self.problem.places.get(place).iter().filter_map(|&pool| self.position_of_pool[pool]).min()
    }

    /// The places open to an item that the merged place `allotted` stands for.
    fn places_in(&self, ix: usize, allotted: PlaceIx) -> impl Iterator<Item = PlaceIx> {
        let choices = self.problem.choices.get(self.problem.items[ix].choices).iter().copied();
        choices.filter(move |&place| self.merged.place_of[place] == allotted)
    }

    /// The stools of a merged place: none for a place at tables.
    fn stools_in(&self, allotted: PlaceIx) -> u32 {
        let pools = self.merged.problem.places.get(allotted).iter();
        pools.filter(|&&pool| pool == STOOL_POOL).count() as u32
    }

    /// The items that are allotted stools, in the order in which the packer numbers them.
    fn items_on_stools(&self, allotment: &[PlaceIx]) -> impl Iterator<Item = usize> {
        (0..allotment.len()).filter(|&ix| self.stools_in(allotment[ix]) > 0)
    }

    pub(crate) fn packer_for(&self, allotment: &[PlaceIx]) -> RowPacker {
        let party = |ix: usize| {
            let starts = self.places_in(ix, allotment[ix]).filter_map(|place| self.start_of(place));
            RowParty {
                stools: self.stools_in(allotment[ix]),
                peaks: self.problem.items[ix].peaks.clone(),
                starts: starts.fold(0, |starts, start| starts | 1 << start),
            }
        };
        let mut free: Vec<StoolSet> = vec![0; self.problem.stride];
        let capacities = self.problem.capacities();
        for (row, position) in capacities.chunks(self.problem.stride).zip(&self.position_of_pool) {
            let Some(position) = position else { continue };
            for (free, &capacity) in free.iter_mut().zip(row) {
                *free |= StoolSet::from(capacity > 0) << position;
            }
        }
        RowPacker::new(self.items_on_stools(allotment).map(party).collect(), free)
    }

    /// The place of each item, given the `starts` that the packer found. `None` if a party is
    /// allotted tables that it may not take, as when it clashes there with a fixed stay.
    pub(crate) fn places(&self, allotment: &[PlaceIx], starts: &[u32]) -> Option<Vec<PlaceIx>> {
        let mut start_of_item = vec![None; allotment.len()];
        for (ix, &start) in self.items_on_stools(allotment).zip(starts) {
            start_of_item[ix] = Some(start);
        }
        let place = |(ix, start)| {
            let places = self.places_in(ix, allotment[ix]);
            let places = places.filter(|&place| self.start_of(place) == start);
            places.min_by_key(|&place| place != self.problem.items[ix].home)
        };
        start_of_item.into_iter().enumerate().map(place).collect()
    }

    /// Whether the items that are allotted stools have no other choice.
    pub(crate) fn is_forced(&self, allotment: &[PlaceIx]) -> bool {
        let Problem { items, choices, .. } = &self.merged.problem;
        self.items_on_stools(allotment).all(|ix| choices.get(items[ix].choices).len() == 1)
    }
}
