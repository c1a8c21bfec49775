//! Finding, extending and ending holds.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_engine::{
    ConfirmationNumber, Entry, EntryId, Hold, HoldEnd, LocalTime, PartySize, Rid, Sitting, Venue,
};
use maitre_runtime::{Code, Error, Result, Secret, WriteContext};
use maitre_store::tables::holds;

/// A hold, live or not, read under its venue's lock.
pub fn locked_hold(ctx: &mut WriteContext, id: &Secret) -> Result<(Arc<Venue>, Hold)> {
    let read = |ctx: &mut WriteContext| {
        holds::get(ctx.tx, &id.digest())?.ok_or_else(|| Error::not_found("hold").at("hold_id"))
    };
    let rid = read(ctx)?.rid;
    Ok((ctx.lock_own_venue(rid)?, read(ctx)?))
}

pub fn live_hold(ctx: &mut WriteContext, id: &Secret) -> Result<(Arc<Venue>, Hold)> {
    let (venue, hold) = locked_hold(ctx, id)?;
    let expired = |message| Error::new(Code::HoldExpired, message);
    match hold.end {
        None if hold.is_live(ctx.now) => Ok((venue, hold)),
        None => Err(expired("The hold has expired.")),
        Some(HoldEnd::Released) => Err(expired("The hold was released.")),
        Some(HoldEnd::Booked) => Err(expired("The hold has already become a booking.")
            .hint("If that booking was yours, it stands. Do not book again.")),
    }
}

pub fn end_hold(ctx: &mut WriteContext, hold: &Hold, end: HoldEnd) -> Result<()> {
    holds::end(ctx.tx, hold.id, end)?;
    ctx.set_entry(hold.rid, hold.sitting.day, EntryId::Hold(hold.id), None)
}

/// The time and size of a request that has a hold. A time or a size that the request also gives
/// must be the hold's.
pub fn time_and_size_of_hold(
    hold: &Hold,
    at: Option<LocalTime>,
    party: Option<PartySize>,
) -> Result<(LocalTime, PartySize)> {
    let Sitting { at: held_at, party: held_party, .. } = hold.sitting;
    if at.is_some_and(|at| at != held_at) {
        return Err(Error::invalid("date_time", format!("must be the hold's, {held_at}")));
    }
    if party.is_some_and(|party| party != held_party) {
        return Err(Error::invalid("party_size", format!("must be the hold's, {held_party}")));
    }
    Ok((held_at, held_party))
}

/// Releases the holds for moving a reservation. Each was planned around the reservation as it
/// stood, so any change ends it.
pub(crate) fn release_holds_for(
    ctx: &mut WriteContext,
    rid: Rid,
    number: ConfirmationNumber,
) -> Result<()> {
    let holds = holds::live(ctx.tx, rid, ctx.now)?;
    let mut stale = holds.iter().filter(|hold| hold.replaces == Some(number));
    stale.try_for_each(|hold| end_hold(ctx, hold, HoldEnd::Released))
}

/// Keeps a live hold's table until `expires_at`.
pub fn extend_hold(
    ctx: &mut WriteContext,
    venue: &Venue,
    hold: Hold,
    expires_at: Timestamp,
) -> Result<()> {
    holds::set_expiry(ctx.tx, hold.id, expires_at)?;
    put_hold_on_floor(ctx, venue, &Hold { expires_at, ..hold })
}

/// Puts a stored hold in its day book.
pub(crate) fn put_hold_on_floor(ctx: &mut WriteContext, venue: &Venue, hold: &Hold) -> Result<()> {
    ctx.set_entry(venue.rid, hold.sitting.day, EntryId::Hold(hold.id), Entry::hold(venue, hold))
}
