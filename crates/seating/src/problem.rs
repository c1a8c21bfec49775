//! The packing problem that the searches work on: a place for each party, overbooking no pool.

use std::ops::Range;

/// A place is one table from each of some pools.
pub(crate) type PlaceIx = usize;

/// Many short lists in one allocation.
pub(crate) struct Lists {
    items: Vec<usize>,
    starts: Vec<usize>,
}

impl Lists {
    pub(crate) fn new() -> Lists {
        Lists { items: Vec::new(), starts: vec![0] }
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = usize>) -> usize {
        self.items.extend(list);
        self.starts.push(self.items.len());
        self.len() - 1
    }

    pub(crate) fn get(&self, nth: usize) -> &[usize] {
        &self.items[self.starts[nth]..self.starts[nth + 1]]
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[usize]> {
        (0..self.len()).map(|nth| self.get(nth))
    }
}

/// A party as the searches see it.
pub(crate) struct Item {
    pub peaks: Range<usize>,
    /// The place where the party sits now. The request's home is its best place, which it
    /// overbooks.
    pub home: PlaceIx,
    /// The index in [`Problem::choices`] of the places that the party may take.
    pub choices: usize,
}

pub(crate) struct Problem {
    /// The request comes last.
    pub items: Vec<Item>,
    /// The pools that each place draws on.
    pub places: Lists,
    /// Lists of places that a party may take. Parties with the same needs share a list.
    pub choices: Lists,
    /// Tables left in each cell (a pool at a peak) with every item at home.
    pub spare: Vec<i32>,
    /// The cells in each pool's row: one more than the peaks, so that running totals fit the same
    /// layout.
    pub stride: usize,
    /// The pool that holds all stools, in a merged problem on a floor with counters.
    pub stool_pool: Option<usize>,
}

/// How far a search has come.
pub(crate) enum Outcome<T> {
    Found(T),
    Impossible,
    Undecided,
}

/// A problem in which some pools of another are merged.
pub(crate) struct Merged {
    pub problem: Problem,
    /// The place that stands for each place of the other problem.
    pub place_of: Vec<PlaceIx>,
}

impl Problem {
    pub(crate) fn pool_count(&self) -> usize {
        self.spare.len() / self.stride
    }

    pub(crate) fn cells(&self, pool: usize, peaks: &Range<usize>) -> Range<usize> {
        pool * self.stride + peaks.start..pool * self.stride + peaks.end
    }

    pub(crate) fn row(&self, pool: usize) -> Range<usize> {
        self.cells(pool, &(0..self.stride))
    }

    /// The pools of a place, and how many tables it takes each time that one is named. A run of
    /// merged stools names their pool once, so that it can be handled in one go.
    #[inline]
    pub(crate) fn draws(&self, place: PlaceIx) -> (&[usize], usize) {
        let pools = self.places.get(place);
        match self.stool_pool {
            Some(stools) if pools.first() == Some(&stools) && pools.last() == Some(&stools) => {
                (&pools[..1], pools.len())
            }
            _ => (pools, 1),
        }
    }

    /// The tables in each cell with no item seated.
    pub(crate) fn capacities(&self) -> Vec<i32> {
        let mut capacities = self.spare.clone();
        for item in &self.items {
            for &pool in self.places.get(item.home) {
                capacities[self.cells(pool, &item.peaks)].iter_mut().for_each(|n| *n += 1);
            }
        }
        capacities
    }

    /// A smaller and easier problem, in which all pools of one kind are merged. If the merged
    /// problem has no solution, this one has none.
    pub(crate) fn merged(&self, kind_of_pool: &[usize], stool_pool: Option<usize>) -> Merged {
        let kinds = kind_of_pool.iter().max().map_or(0, |last| last + 1);
        let mut spare = vec![0; kinds * self.stride];
        for (row, &kind) in self.spare.chunks(self.stride).zip(kind_of_pool) {
            spare[self.row(kind)].iter_mut().zip(row).for_each(|(sum, tables)| *sum += tables);
        }
        let (mut places, mut choices, mut list) = (Lists::new(), Lists::new(), Vec::new());
        let mut merged_place = Vec::with_capacity(self.places.len());
        for pools in self.places.iter() {
            map_sorted(pools, kind_of_pool, &mut list);
            let known = places.iter().position(|place| place == list);
            merged_place.push(known.unwrap_or_else(|| places.push(list.iter().copied())));
        }
        for open in self.choices.iter() {
            map_sorted(open, &merged_place, &mut list);
            list.dedup();
            choices.push(list.iter().copied());
        }
        let items = self.items.iter().map(|item| Item {
            peaks: item.peaks.clone(),
            home: merged_place[item.home],
            choices: item.choices,
        });
        let (items, stride) = (items.collect(), self.stride);
        let problem = Problem { items, places, choices, spare, stride, stool_pool };
        Merged { problem, place_of: merged_place }
    }
}

fn map_sorted(items: &[usize], map: &[usize], into: &mut Vec<usize>) {
    into.clear();
    into.extend(items.iter().map(|&item| map[item]));
    into.sort_unstable();
}
