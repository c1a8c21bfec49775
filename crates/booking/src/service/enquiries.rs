//! The reads and writes of enquiries that booking and the waitlist share.

use maitre_engine::{
    ConfirmationNumber, Day, Enquiry, EnquiryId, EnquiryState, Hold, HoldEnd, Rid, Venue,
};
use maitre_runtime::{
    EnquiryChange, Event, Result, Subject, WriteContext, limits::OPEN_ENQUIRIES_ON_A_DAY,
};
use maitre_store::{
    EnquiryFilter, Message, Sender, Tx,
    tables::{enquiries, holds, links, messages},
};

use crate::service::{holds::end_hold, waits::whole_wait};

pub(crate) fn open_enquiries(tx: &mut Tx, rid: Rid, day: Day) -> Result<Vec<Enquiry>> {
    let filter = EnquiryFilter { day: Some(day), only_open: true, ..Default::default() };
    Ok(enquiries::list(tx, rid, &filter, 2 * OPEN_ENQUIRIES_ON_A_DAY)?)
}

pub(crate) fn save_enquiry(
    ctx: &mut WriteContext,
    venue: &Venue,
    enquiry: &Enquiry,
    change: EnquiryChange,
) -> Result<()> {
    enquiries::update(ctx.tx, enquiry)?;
    ctx.publish(Event::Enquiry { venue, enquiry, change })
}

pub fn offered_hold(ctx: &mut WriteContext, enquiry: &Enquiry) -> Result<Option<Hold>> {
    let hold = enquiry.offer.map(|offer| holds::get(ctx.tx, &offer.hold)).transpose()?.flatten();
    Ok(hold.filter(|hold| hold.is_live(ctx.now)))
}

/// Stores an open enquiry in its last state, and gives back any table that it was offered.
pub(crate) fn end_enquiry(
    ctx: &mut WriteContext,
    venue: &Venue,
    enquiry: &Enquiry,
    change: EnquiryChange,
) -> Result<()> {
    if let Some(hold) = offered_hold(ctx, enquiry)? {
        end_hold(ctx, &hold, HoldEnd::Released)?;
    }
    save_enquiry(ctx, venue, enquiry, change)
}

/// Records that an enquiry became a reservation, which ends the rest of its wait. A link to any of
/// them then opens the reservation.
pub(crate) fn mark_booked(
    ctx: &mut WriteContext,
    venue: &Venue,
    id: EnquiryId,
    number: ConfirmationNumber,
    is_confirmed: bool,
) -> Result<()> {
    let Some(mut enquiry) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    (enquiry.state, enquiry.number) = (EnquiryState::Booked, Some(number));
    enquiry.is_confirmed |= is_confirmed;
    save_enquiry(ctx, venue, &enquiry, EnquiryChange::Ended)?;
    for text in enquiry.texts.replies.iter().cloned() {
        let message = Message { id: 0, number, sender: Sender::Guest, text, created_at: ctx.now };
        let id = messages::insert(ctx.tx, venue.rid, &message)?;
        messages::close(ctx.tx, number, Some(id))?;
    }
    for mut other in whole_wait(ctx.tx, enquiry)? {
        let [from, to] = [Subject::Enquiry(other.id), Subject::Reservation(number)];
        links::copy(ctx.tx, &from.to_string(), &to.to_string())?;
        if !other.state.is_open() {
            continue;
        }
        // If another write has the venue, the waitlist's job ends this one within a minute.
        let Some(venue) = ctx.try_lock_venue(other.rid)? else { continue };
        other = enquiries::get(ctx.tx, other.id)?.unwrap_or(other);
        if other.state.is_open() {
            other.state = EnquiryState::Withdrawn;
            end_enquiry(ctx, &venue, &other, EnquiryChange::Ended)?;
        }
    }
    Ok(())
}
