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
    pub fn new() -> Lists {
        Lists { items: Vec::new(), starts: vec![0] }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = usize>) -> usize {
        self.items.extend(list);
        self.starts.push(self.items.len());
        self.len() - 1
    }

    pub fn get(&self, nth: usize) -> &[usize] {
        &self.items[self.starts[nth]..self.starts[nth + 1]]
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn iter(&self) -> impl Iterator<Item = &[usize]> {
        (0..self.len()).map(|nth| self.get(nth))
    }
}

/// A party as the searches see it.
pub(crate) struct Piece {
    pub peaks: Range<usize>,
    /// Where it sits now. The request starts on its best place, overbooking it.
    pub home: PlaceIx,
    /// Which of [`Puzzle::choices`] is open to it.
    pub choices: usize,
}

pub(crate) struct Puzzle {
    /// The request comes last.
    pub pieces: Vec<Piece>,
    /// The pools that each place draws on.
    pub places: Lists,
    /// Lists of places. Like parties share one.
    pub choices: Lists,
    /// Tables left in each cell (a pool at a peak) with every piece at home.
    pub spare: Vec<i32>,
    /// Cells to a pool: one more than the peaks, so that running totals fit the same layout.
    pub stride: usize,
}

impl Puzzle {
    pub fn pool_count(&self) -> usize {
        self.spare.len() / self.stride
    }

    pub fn cells(&self, pool: usize, peaks: &Range<usize>) -> Range<usize> {
        pool * self.stride + peaks.start..pool * self.stride + peaks.end
    }

    pub fn row(&self, pool: usize) -> Range<usize> {
        self.cells(pool, &(0..self.stride))
    }

    /// A smaller and easier puzzle, in which the pools of each kind lend each other tables.
    /// If that has no answer, neither has this.
    pub fn merged(&self, kind_of_pool: &[usize]) -> Puzzle {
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
        let pieces = self.pieces.iter().map(|piece| Piece {
            peaks: piece.peaks.clone(),
            home: merged_place[piece.home],
            choices: piece.choices,
        });
        Puzzle { pieces: pieces.collect(), places, choices, spare, stride: self.stride }
    }
}

fn map_sorted(items: &[usize], map: &[usize], into: &mut Vec<usize>) {
    into.clear();
    into.extend(items.iter().map(|&item| map[item]));
    into.sort_unstable();
}
