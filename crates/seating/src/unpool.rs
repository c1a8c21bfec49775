//! Turns a place for each party back into seats, leaving parties where they are when it can.

use crate::{Demand, Night, SeatIx, Span, pools::Pools, problem::PlaceIx, scope::Scope};

struct Sitting {
    span: Span,
    place: PlaceIx,
    /// The present seat, if it is in `place`.
    home: Option<SeatIx>,
}

/// Seats parties in order of arrival. No pool is overbooked, so one of its tables is always free.
pub(crate) fn seats(
    night: &Night,
    request: &Demand,
    scope: &Scope,
    pools: &Pools,
    places: &[PlaceIx],
) -> Vec<SeatIx> {
    let parties = scope.movable.iter().map(|&party| &night.parties[party]);
    let sittings: Vec<Sitting> = (parties.map(|party| (party.demand.span, Some(party.seat))))
        .chain([(request.span, None)])
        .zip(places)
        .map(|((span, seat), &place)| Sitting {
            span,
            place,
            home: seat.filter(|&seat| pools.place_of_seat[seat] == place),
        })
        .collect();
    let mut order: Vec<usize> = (0..sittings.len()).collect();
    order.sort_by_key(|&ix| (sittings[ix].span.start, sittings[ix].home.is_none()));

    // For each seat, the arrival times of the parties that have it now, soonest last.
    let mut expected = vec![Vec::new(); pools.place_of_seat.len()];
    for sitting in order.iter().rev().map(|&ix| &sittings[ix]) {
        sitting.home.into_iter().for_each(|home| expected[home].push(sitting.span.start));
    }
    let mut free_from = scope.free_from.clone();
    let mut seats = vec![0; sittings.len()];
    for ix in order {
        let Sitting { span, place, home } = sittings[ix];
        home.and_then(|home| expected[home].pop());
        let is_free =
            |&seat: &SeatIx| night.floor.tables_of(seat).all(|t| free_from[t] <= span.start);
        // Prefer the table that its present party needs latest. That displaces nobody, or else the
        // party with the most time to find another.
        let least_wanted = || {
            let twins = (0..expected.len()).rev().filter(|&s| pools.place_of_seat[s] == place);
            let needed_at =
                |&seat: &SeatIx| expected[seat].last().map_or(span.end, |&m| span.end.min(m));
            twins.filter(is_free).max_by_key(needed_at)
        };
        seats[ix] = home.filter(is_free).or_else(least_wanted).unwrap_or(pools.first_seats[place]);
        night.floor.tables_of(seats[ix]).for_each(|table| free_from[table] = span.end);
    }
    seats
}
