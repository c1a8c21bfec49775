//! Whether everyone can be seated, by trying everything. Unlike `Book::fewest_moves` it remembers
//! what has failed, which brings nights at a counter within reach.

use std::collections::HashSet;

use maitre_seating::{Demand, SeatIx};

use crate::model::Book;

pub(crate) fn has_room(book: &Book, request: Demand) -> bool {
    let booked = book.parties.iter().map(|&(demand, seat)| (demand, Some(seat)));
    let mut waiting: Vec<_> =
        booked.chain([(request, None)]).map(|(demand, home)| guest(book, demand, home)).collect();
    waiting.sort_by_key(|(demand, _)| demand.span.start);
    let tables = book.floor.seats().iter().flat_map(|seat| &seat.tables).max();
    let free_from = vec![i64::MIN; tables.map_or(0, |&last| usize::from(last) + 1)];
    can_seat(book, &waiting, free_from, &mut HashSet::new())
}

/// A party, and the seats that it may have as far as the fixed stays go.
fn guest(book: &Book, demand: Demand, home: Option<SeatIx>) -> (Demand, Vec<SeatIx>) {
    let seats = 0..book.floor.seats().len();
    let allowed = seats.filter(|&seat| home == Some(seat) || book.suits(seat, &demand));
    (demand, allowed.filter(|&seat| book.is_clear(seat, demand.span, &[])).collect())
}

fn can_seat(
    book: &Book,
    waiting: &[(Demand, Vec<SeatIx>)],
    mut free_from: Vec<i64>,
    tried: &mut HashSet<(usize, Vec<i64>)>,
) -> bool {
    let Some(((demand, seats), rest)) = waiting.split_first() else { return true };
    let now = demand.span.start;
    free_from.iter_mut().for_each(|minute| *minute = now.max(*minute));
    if !tried.insert((waiting.len(), free_from.clone())) {
        return false;
    }
    seats.iter().any(|&seat| {
        let tables = || book.floor.seats()[seat].tables.iter().map(|&table| usize::from(table));
        if tables().any(|table| free_from[table] > now) {
            return false;
        }
        let mut after = free_from.clone();
        tables().for_each(|table| after[table] = demand.span.end);
        can_seat(book, rest, after, tried)
    })
}
