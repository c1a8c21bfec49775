//! Seeded floors and requests, as irregular as the API allows.

use fastrand::Rng;
use maitre_seating::{Demand, Seat, Span, TableIx};

use crate::model::Book;

const SIZES: [(u16, u16); 5] = [(1, 2), (1, 2), (1, 4), (2, 4), (3, 6)];
const LAST_SEATING_MINUTE: i64 = 240;

/// Twins, traits, zones, combinations that overlap, and fixed spans that may overlap too.
pub(crate) fn book(rng: &mut Rng, tables: TableIx) -> Book {
    let mut seats = Vec::new();
    for table in 0..tables {
        let (min, max) = SIZES[rng.usize(..SIZES.len())];
        seats.push(Seat {
            tables: vec![table],
            min,
            max,
            traits: bits(rng, 3),
            zones: bits(rng, 5),
        });
    }
    for _ in 0..rng.u16(..=tables / 2) {
        let first = rng.u16(..tables - 1);
        let row = (first..tables.min(first + rng.u16(2..=3))).collect();
        let (min, max) = (rng.u16(2..=4), rng.u16(4..=8));
        seats.push(Seat { tables: row, min, max, traits: bits(rng, 3), zones: bits(rng, 5) });
    }
    seats.sort_by_key(|seat| (seat.max, seat.tables.len()));
    let mut book = Book::new(tables.into(), seats);
    book.fixed = (0..rng.u16(..=tables / 2)).map(|_| (rng.u16(..tables), span(rng))).collect();
    book
}

pub(crate) fn demand(rng: &mut Rng) -> Demand {
    let size = [1, 2, 2, 2, 2, 2, 3, 4, 4, 5, 6, 8][rng.usize(..12)];
    Demand { size, span: span(rng), traits: bits(rng, 12), avoids: bits(rng, 6) }
}

/// Half of the spans lie on a grid, so that many of them touch or start together.
fn span(rng: &mut Rng) -> Span {
    let grid = if rng.bool() { 30 } else { 1 };
    let start = rng.i64(0..=LAST_SEATING_MINUTE) / grid * grid;
    Span { start, end: start + rng.i64(45..=120) / grid * grid }
}

/// Two traits or zones, each with one chance in `odds`.
pub(crate) fn bits(rng: &mut Rng, odds: u8) -> u64 {
    u64::from(rng.u8(..odds) == 0) | u64::from(rng.u8(..odds) == 0) << 63
}
