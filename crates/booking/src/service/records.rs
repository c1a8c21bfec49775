//! Storing reservations, with no rule and no event. A commit ends here. So do reservations that were
//! decided elsewhere: in an imported book, in a seed, or at a provider.

#![expect(clippy::disallowed_methods, reason = "this is the one place that stores reservations")]

use maitre_engine::{
    Ask, Channel, ConfirmationNumber, Placement, Request, Reservation, Sitting, State, Venue,
};
use maitre_runtime::{Result, WriteContext};
use maitre_store::tables::reservations;

use crate::service::change_set::{put_on_floor, take_off_floor};

/// Each attempt to seat a party first retries every party that has no table. Once a day has this
/// many, the rest are stored with no table, and are seated when that day is next opened.
const MOST_UNASSIGNED: usize = 20;

/// Whether a reservation is also put in the day book that is in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    Update,
    /// Leaves the day book alone: the reservation is over, is at a provider's tables, or keeps its
    /// place.
    Leave,
}

/// Stores a new reservation, and gives it its number.
pub fn record_new(
    ctx: &mut WriteContext,
    venue: &Venue,
    mut r: Reservation,
    floor: Floor,
) -> Result<Reservation> {
    r.number = reservations::insert(ctx.tx, &r)?;
    if floor == Floor::Update {
        put_on_floor(ctx, venue, &r)?;
    }
    Ok(r)
}

/// Replaces a stored reservation.
pub fn record_correction(ctx: &mut WriteContext, r: &Reservation, floor: Floor) -> Result<()> {
    reservations::update(ctx.tx, r)?;
    if floor == Floor::Leave {
        return Ok(());
    }
    let venue = ctx.lock_any_venue(r.rid)?;
    put_on_floor(ctx, &venue, r)
}

/// Deletes the copy of a booking that its provider turns out never to have made.
pub fn remove_unmade(ctx: &mut WriteContext, number: ConfirmationNumber) -> Result<()> {
    Ok(reservations::delete(ctx.tx, number)?)
}

/// Frees a reservation's tables until it is recorded again, so that it is not in its own way.
pub fn vacate(ctx: &mut WriteContext, r: &Reservation) -> Result<()> {
    reservations::update(ctx.tx, &Reservation { state: State::Cancelled, ..r.clone() })?;
    take_off_floor(ctx, r)
}

/// Seats a party on its own tables if they are free, or else on any, or else leaves it unassigned.
pub fn seat_if_possible(
    ctx: &mut WriteContext,
    venue: &Venue,
    state: State,
    wanted: Sitting,
) -> Result<Sitting> {
    let is_worth_trying = ctx.day_books(venue.rid, wanted.day)?[1].unassigned() < MOST_UNASSIGNED;
    let found =
        is_worth_trying.then(|| find_tables(ctx, venue, state, &wanted, |_| true)).transpose()?;
    Ok(found.flatten().unwrap_or(Sitting { tables: Vec::new(), pinned: false, ..wanted }))
}

/// Makes room for a party that is not on the floor, at its own tables if they are free. None if
/// there is none, or if what is found is not `acceptable`.
pub(crate) fn find_tables(
    ctx: &mut WriteContext,
    venue: &Venue,
    state: State,
    wanted: &Sitting,
    is_acceptable: impl Fn(&Sitting) -> bool,
) -> Result<Option<Sitting>> {
    let Sitting { at, party, minutes, custom_minutes, .. } = *wanted;
    let ask =
        Ask { party, wishes: wanted.wishes.clone(), minutes: custom_minutes.then_some(minutes) };
    let request = Request {
        overrides: true,
        seated_at: (state == State::Seated).then(|| venue.zone().instant(at).0.min(ctx.now)),
        ..Request::new(at, ask, Channel::Staff)
    };
    let own = Some(&*wanted.tables).filter(|tables| !tables.is_empty());
    for tables in own.map(Some).into_iter().chain([None]) {
        let request = Request { tables, ..request.clone() };
        let service = ctx.service(venue.rid, request.day(venue))?;
        if let Ok(Placement { sitting, moves, .. }) = service.decide(&request, &ctx.solver)
            && is_acceptable(&sitting)
        {
            ctx.record_moves(venue.rid, sitting.day, &moves)?;
            return Ok(Some(Sitting { pinned: sitting.pinned && wanted.pinned, ..sitting }));
        }
    }
    Ok(None)
}
