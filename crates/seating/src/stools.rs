//! Finds the counters of a floor: rows of stools, at which a party takes as many neighbouring
//! stools as it has guests.

use crate::Seat;

/// One bit for each stool, by its position.
pub(crate) type StoolSet = u128;

/// All counters of a floor laid end to end. No run crosses from one counter to the next.
#[derive(Debug)]
pub(crate) struct Stools {
    /// For each table, its position if it is a stool.
    pub position_of_table: Vec<Option<u32>>,
}

impl Stools {
    /// `None` if the floor has no stools, more than a `StoolSet` holds, or a seat that takes
    /// stools which are not neighbours.
    pub(crate) fn find(table_count: usize, seats: &[Seat]) -> Option<Stools> {
        let is_stool = find_stools(table_count, seats);
        let mut position_of_table = vec![None; table_count];
        let mut count = 0;
        // The seats for one guest are listed from left to right.
        for seat in seats {
            if let [table] = seat.tables[..]
                && let table = usize::from(table)
                && is_stool[table]
                && position_of_table[table].is_none()
            {
                position_of_table[table] = Some(count);
                count += 1;
            }
        }
        let is_run_or_has_no_stool = |seat: &Seat| {
            let tables = seat.tables.iter().map(|&table| position_of_table[usize::from(table)]);
            let mut positions: Vec<u32> = tables.flatten().collect();
            positions.sort_unstable();
            let are_neighbours = positions.is_sorted_by(|left, right| left + 1 == *right);
            positions.is_empty() || (positions.len() == seat.tables.len() && are_neighbours)
        };
        let is_usable = (1..=StoolSet::BITS).contains(&count);
        (is_usable && seats.iter().all(is_run_or_has_no_stool))
            .then_some(Stools { position_of_table })
    }

    /// The first table that is a stool.
    pub(crate) fn first_table(&self) -> Option<usize> {
        self.position_of_table.iter().position(Option::is_some)
    }
}

/// Whether each table is a stool: it can be joined, and all its seats take one guest to a table.
pub(crate) fn find_stools(table_count: usize, seats: &[Seat]) -> Vec<bool> {
    let (mut is_joined, mut is_for_one) = (vec![false; table_count], vec![true; table_count]);
    for seat in seats {
        for table in seat.tables.iter().map(|&table| usize::from(table)) {
            is_joined[table] |= seat.tables.len() > 1;
            is_for_one[table] &= seat.min == seat.max && usize::from(seat.max) == seat.tables.len();
        }
    }
    is_joined.into_iter().zip(is_for_one).map(|(joined, for_one)| joined && for_one).collect()
}
