//! A pending booking against the book as it is now: its hold, the reservation that it would change,
//! and whether it can still be made.

use maitre_booking::end_hold;
use maitre_engine::{Enquiry, EnquiryState, Hold, HoldEnd, HoldId, Reservation, Rid};
use maitre_runtime::{Code, Error, Result, WriteContext};
use maitre_store::tables::{enquiries, holds, reservations};

use crate::checkout::{
    Checkout,
    pending_booking::{Moving, PendingBooking},
};

pub(crate) fn live_hold_by_id(
    ctx: &mut WriteContext,
    rid: Rid,
    id: Option<HoldId>,
) -> Result<Option<Hold>> {
    Ok(holds::live(ctx.tx, rid, ctx.now)?.into_iter().find(|hold| Some(hold.id) == id))
}

/// The reservation that a checkout would change, or None for a new booking. Fails if a later edit
/// conflicts with the change.
pub(crate) fn reservation_to_change(
    ctx: &mut WriteContext,
    pending: &PendingBooking,
) -> Result<Option<(Reservation, Reservation)>> {
    let Some(Moving { number, .. }) = pending.moving else { return Ok(None) };
    let found =
        reservations::get(ctx.tx, number)?.and_then(|r| Some((r.clone(), pending.applied_to(&r)?)));
    let message = "The booking has changed since this link was made, so it can no longer be used.";
    found.map(Some).ok_or_else(|| Error::new(Code::RevisionConflict, message))
}

/// Refuses a booking or a change that can no longer be made or kept, so that nobody pays for it.
pub(crate) fn check_payable(ctx: &mut WriteContext, checkout: &Checkout) -> Result<()> {
    if let Some(asked) = checkout.requested() {
        let (venue, found) =
            (ctx.lock_own_venue(asked.rid)?, reservations::get(ctx.tx, asked.number)?);
        if found.is_some_and(|r| r.stranded(&venue).is_some()) {
            let message =
                "The restaurant may not be able to keep this booking, so it takes no payment now.";
            return Err(Error::new(Code::InvalidTransition, message));
        }
    }
    checkout.pending().map_or(Ok(()), |pending| check_still_on_offer(ctx, pending))
}

pub(crate) fn check_still_on_offer(ctx: &mut WriteContext, pending: &PendingBooking) -> Result<()> {
    let enquiry = pending.new.enquiry.map(|id| enquiries::get(ctx.tx, id)).transpose()?.flatten();
    let has_ended =
        |e: Enquiry| matches!(e.state, EnquiryState::Declined | EnquiryState::Withdrawn);
    let before = reservation_to_change(ctx, pending)?;
    let keeps_time = before.is_some_and(|(before, _)| before.sitting.at == pending.at);
    if enquiry.is_some_and(has_ended)
        || !keeps_time && !ctx.lock_own_venue(pending.rid)?.is_open(pending.at)
    {
        return Err(Error::new(Code::InvalidTransition, "This table is no longer on offer."));
    }
    Ok(())
}

pub(crate) fn release_pending_hold(ctx: &mut WriteContext, pending: &PendingBooking) -> Result<()> {
    live_hold_by_id(ctx, pending.rid, pending.hold)?
        .map_or(Ok(()), |hold| end_hold(ctx, &hold, HoldEnd::Released))
}
