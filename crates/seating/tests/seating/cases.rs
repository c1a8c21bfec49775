//! Small nights that each show one rule.

use std::ops::Range;

use maitre_seating::{Demand, Night, Plan, Seat, Span, TableIx};

use crate::model::Book;

const ACCESSIBLE: u64 = 1;
const ONLINE: u64 = 2;
const TERRACE: u64 = 1;

fn seat(tables: &[TableIx], min: u16, max: u16, traits: u64) -> Seat {
    Seat { tables: tables.to_vec(), min, max, traits, zones: 0 }
}

fn span(minutes: Range<i64>) -> Span {
    Span { start: minutes.start, end: minutes.end }
}

fn party(size: u16, minutes: Range<i64>, traits: u64) -> Demand {
    Demand { size, span: span(minutes), traits, avoids: 0 }
}

fn night(seats: &[Seat]) -> Night {
    Book::new(4, seats.to_vec()).night()
}

fn plan(seat: usize, moves: &[(usize, usize)]) -> Option<Plan> {
    Some(Plan { seat, moves: moves.to_vec() })
}

#[test]
fn a_table_is_free_from_the_minute_its_party_leaves() {
    let mut night = night(&[seat(&[0], 1, 2, 0)]);
    night.add(party(2, 0..90, 0), 0);
    assert_eq!(night.find(&party(2, 89..180, 0)), None);
    assert_eq!(night.find(&party(2, 90..180, 0)), plan(0, &[]));
}

#[test]
fn gaps_on_two_tables_are_joined_by_one_move() {
    let mut night = night(&[seat(&[0], 1, 2, 0), seat(&[1], 1, 2, 0)]);
    night.add(party(2, 0..90, 0), 0);
    night.add(party(2, 120..210, 0), 1);
    assert_eq!(night.find(&party(2, 60..150, 0)).map(|plan| plan.moves.len()), Some(1));
}

#[test]
fn fixed_parties_are_not_moved_to_join_gaps() {
    let mut night = night(&[seat(&[0], 1, 2, 0), seat(&[1], 1, 2, 0)]);
    night.fix(&[0], span(0..90));
    night.fix(&[1], span(120..210));
    assert_eq!(night.find(&party(2, 60..150, 0)), None);
}

#[test]
fn overlapping_fixed_spans_take_their_table_only_once() {
    let mut night = night(&[seat(&[0], 1, 4, 0), seat(&[1], 1, 4, 0), seat(&[2], 1, 2, 0)]);
    night.fix(&[0], span(0..90));
    night.fix(&[0], span(30..120));
    night.add(party(2, 0..90, 0), 1);
    assert_eq!(night.find(&party(4, 0..90, 0)), plan(1, &[(0, 2)]));
}

#[test]
fn a_couple_moves_aside_to_free_a_combination() {
    let singles = [0, 1, 2].map(|table| seat(&[table], 1, 2, 0));
    let mut night = night(&[&singles[..], &[seat(&[0, 1], 3, 4, 0)]].concat());
    night.add(party(2, 0..90, 0), 1);
    assert_eq!(night.find(&party(4, 0..90, 0)), plan(3, &[(0, 2)]));
}

#[test]
fn a_party_that_needs_an_accessible_table_is_not_moved_off_the_only_one() {
    for (needs, expected) in [(0, plan(0, &[(0, 1)])), (ACCESSIBLE, None)] {
        let mut night = night(&[seat(&[0], 1, 4, ACCESSIBLE), seat(&[1], 1, 2, 0)]);
        night.add(party(2, 0..90, needs), 0);
        assert_eq!(night.find(&party(4, 0..90, 0)), expected);
    }
}

#[test]
fn a_party_may_stay_on_a_seat_that_does_not_suit_it() {
    let mut night =
        night(&[seat(&[0], 1, 2, ONLINE), seat(&[1], 1, 6, ONLINE), seat(&[2], 1, 4, 0)]);
    night.add(party(5, 0..90, ONLINE), 2);
    night.add(party(2, 0..90, ONLINE), 1);
    assert_eq!(night.find(&party(6, 0..90, ONLINE)), plan(1, &[(1, 0)]));
}

#[test]
fn a_party_on_a_staff_table_is_not_moved_to_another() {
    let mut night = night(&[seat(&[0], 1, 2, 0), seat(&[1], 1, 2, 0)]);
    night.add(party(2, 0..90, ONLINE), 0);
    night.add(party(2, 120..210, ONLINE), 1);
    assert_eq!(night.find(&party(2, 60..150, 0)), None);
}

#[test]
fn a_party_is_neither_given_nor_moved_to_a_seat_in_a_zone_that_it_avoids() {
    for (avoids, expected) in [(0, plan(1, &[(0, 0)])), (TERRACE, None)] {
        let terrace = Seat { zones: TERRACE, ..seat(&[0], 1, 2, 0) };
        let mut night = night(&[terrace, seat(&[1], 1, 4, 0)]);
        let couple = Demand { avoids, ..party(2, 0..90, 0) };
        assert_eq!(night.find(&couple), plan(usize::from(avoids == TERRACE), &[]));
        night.add(couple, 1);
        assert_eq!(night.find(&party(4, 0..90, 0)), expected);
    }
}

#[test]
fn a_party_may_stay_in_a_zone_that_it_avoids() {
    let terrace = Seat { zones: TERRACE, ..seat(&[0], 1, 2, 0) };
    let mut night = night(&[terrace, seat(&[1], 1, 2, 0), seat(&[2], 1, 4, 0)]);
    night.add(Demand { avoids: TERRACE, ..party(2, 0..90, 0) }, 0);
    night.add(party(2, 0..90, 0), 2);
    assert_eq!(night.find(&party(4, 0..90, 0)), plan(2, &[(1, 1)]));
}

#[test]
fn a_party_that_no_seat_suits_is_refused() {
    assert_eq!(night(&[]).find(&party(2, 0..90, 0)), None);
    assert_eq!(night(&[seat(&[0], 1, 2, 0)]).find(&party(u16::MAX, 0..90, 0)), None);
}

#[test]
fn spans_may_be_empty_or_reach_the_ends_of_time() {
    let mut night = night(&[seat(&[0], 1, 4, 0), seat(&[1], 1, 2, 0), seat(&[2], 1, 4, 0)]);
    night.fix(&[2], span(i64::MIN..i64::MAX));
    night.add(party(2, i64::MIN..i64::MAX, 0), 0);
    night.add(party(2, 30..30, 0), 1);
    assert_eq!(night.find(&party(4, i64::MIN..i64::MAX, 0)), plan(0, &[(0, 1)]));
    assert_eq!(night.find(&party(4, 60..60, 0)), plan(0, &[]));
}

#[test]
fn a_night_can_be_shared_between_threads() {
    fn shareable<T: Send + Sync + Clone + std::fmt::Debug>() {}
    shareable::<Night>();
}
