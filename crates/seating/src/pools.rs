//! Interchangeable tables, counted instead of named.
//!
//! Parties fit on a pool of like tables exactly when they never outnumber it, so a search need not
//! try them table by table.

use crate::{
    Floor, Night, SeatIx,
    problem::{Lists, PlaceIx},
    scope::Scope,
};

pub(crate) struct Pools {
    pub pool_of_table: Vec<usize>,
    pub kind_of_pool: Vec<usize>,
    /// A seat and its twins make one place.
    pub place_of_seat: Vec<PlaceIx>,
    /// The best seat in each place, which stands for the rest.
    pub first_seats: Vec<SeatIx>,
}

impl Pools {
    /// Twins share a pool, except one with a block or with a party that its twins would not take.
    pub(crate) fn of_twins(night: &Night, scope: &Scope) -> Pools {
        let floor = &night.floor;
        let mut alone = vec![false; floor.table_count()];
        scope.blocks.iter().for_each(|&(table, _)| alone[table] = true);
        for party in scope.movable.iter().map(|&party| &night.parties[party]) {
            if !floor.seats()[party.seat].suits(&party.demand) {
                floor.tables_of(party.seat).for_each(|table| alone[table] = true);
            }
        }
        Pools::new(floor, &alone)
    }

    /// A pool for each table, so that each place is the seat with the same number.
    pub(crate) fn of_one(floor: &Floor) -> Pools {
        Pools::new(floor, &vec![true; floor.table_count()])
    }

    /// The pools that each place draws on.
    pub(crate) fn places(&self, floor: &Floor) -> Lists {
        let mut places = Lists::new();
        for &seat in &self.first_seats {
            places.push(floor.tables_of(seat).map(|table| self.pool_of_table[table]));
        }
        places
    }

    fn new(floor: &Floor, alone: &[bool]) -> Pools {
        let mut pool_of_table = Vec::with_capacity(alone.len());
        let mut kind_of_pool = Vec::with_capacity(alone.len());
        let mut pool_of_twins = vec![None; alone.len()];
        for (table, &alone) in alone.iter().enumerate() {
            let (shared, new) = (&mut pool_of_twins[floor.first_twin[table]], kind_of_pool.len());
            let pool = if alone { new } else { *shared.get_or_insert(new) };
            if pool == new {
                kind_of_pool.push(floor.kind_of_table[table]);
            }
            pool_of_table.push(pool);
        }

        let mut place_of_seat = Vec::with_capacity(floor.seats().len());
        let mut first_seats = Vec::with_capacity(floor.seats().len());
        // The first table seen in each pool, and its place. A seat that finds another table here is
        // that table's twin, and shares its place.
        let mut firsts = vec![None; kind_of_pool.len()];
        for seat in 0..floor.seats().len() {
            let new = first_seats.len();
            let twins_place = floor.tables_of(seat).next().and_then(|table| {
                let (first, place) = *firsts[pool_of_table[table]].get_or_insert((table, new));
                (first != table).then_some(place)
            });
            if twins_place.is_none() {
                first_seats.push(seat);
            }
            place_of_seat.push(twins_place.unwrap_or(new));
        }
        Pools { pool_of_table, kind_of_pool, place_of_seat, first_seats }
    }
}
