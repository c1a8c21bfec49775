//! A venue's seats, with what can be worked out before anyone books.

use std::collections::BTreeMap;

use crate::{Demand, Seat, SeatIx, stools::Stools, weights::FloorWeights};

/// The step budgets are sized for floors up to this many tables, not counting stools.
pub const MAX_TABLES: usize = 500;
/// The step budgets are sized for floors up to this many seats: 1,000 tables and combinations, and
/// 1,000 runs of stools.
pub const MAX_SEATS: usize = 2000;

/// A venue's seats. Build it once and share it.
#[derive(Debug)]
pub struct Floor {
    seats: Vec<Seat>,
    /// For each table, the first table that is interchangeable with it.
    pub(crate) first_twin: Vec<usize>,
    /// Tables of one kind take the same sizes of party, whatever their traits and partners.
    pub(crate) kind_of_table: Vec<usize>,
    pub(crate) weights: FloorWeights,
    /// `None` unless the floor has counters that `counter_search.rs` can work on.
    pub(crate) stools: Option<Stools>,
}

impl Floor {
    /// `seats` come in order of preference, best first.
    pub fn new(table_count: usize, mut seats: Vec<Seat>) -> Floor {
        let named = seats.iter().flat_map(|seat| &seat.tables).map(|&table| usize::from(table) + 1);
        let table_count = named.fold(table_count, usize::max);
        // A table named twice in one combination would clash with itself.
        let mut last_named_by = vec![None; table_count];
        for (ix, seat) in seats.iter_mut().enumerate() {
            seat.tables.retain(|&table| last_named_by[usize::from(table)].replace(ix) != Some(ix));
        }
        let first_twin = find_twins(table_count, &seats);
        let kind_of_table = find_kinds(table_count, &seats);
        let weights = FloorWeights::new(table_count, &seats);
        let stools = Stools::find(table_count, &seats);
        Floor { seats, first_twin, kind_of_table, weights, stools }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub(crate) fn table_count(&self) -> usize {
        self.first_twin.len()
    }

    pub(crate) fn tables_of(&self, seat: SeatIx) -> impl Iterator<Item = usize> {
        self.seats[seat].tables.iter().map(|&table| usize::from(table))
    }

    /// The seats that suit `demand`, best first.
    pub(crate) fn seats_for(&self, demand: &Demand) -> impl Iterator<Item = SeatIx> {
        self.seats.iter().enumerate().filter(|(_, seat)| seat.suits(demand)).map(|(ix, _)| ix)
    }
}

/// For each table, its first twin. Tables are twins if they take the same parties and are in no
/// combination.
fn find_twins(table_count: usize, seats: &[Seat]) -> Vec<usize> {
    let mut seat_counts = vec![0_usize; table_count];
    for &table in seats.iter().flat_map(|seat| &seat.tables) {
        seat_counts[usize::from(table)] += 1;
    }
    let mut first_twin: Vec<usize> = (0..table_count).collect();
    let mut firsts = BTreeMap::new();
    for seat in seats {
        if let [table] = seat.tables[..]
            && let table = usize::from(table)
            && seat_counts[table] == 1
        {
            let parties_taken = (seat.min, seat.max, seat.traits, seat.zones);
            first_twin[table] = *firsts.entry(parties_taken).or_insert(table);
        }
    }
    first_twin
}

fn find_kinds(table_count: usize, seats: &[Seat]) -> Vec<usize> {
    let mut sizes_and_joins = vec![(None, false); table_count];
    for seat in seats {
        match &seat.tables[..] {
            &[table] => sizes_and_joins[usize::from(table)].0 = Some((seat.min, seat.max)),
            tables => tables.iter().for_each(|&table| sizes_and_joins[usize::from(table)].1 = true),
        }
    }
    let mut kinds = BTreeMap::new();
    let number = |key| {
        let next = kinds.len();
        *kinds.entry(key).or_insert(next)
    };
    sizes_and_joins.into_iter().map(number).collect()
}
