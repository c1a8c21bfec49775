//! Enquiries: requests to the staff, places on the waitlist, and parties at the door.

pub(crate) mod door_list;
pub(crate) mod offers;

use maitre_engine::{
    ConfirmationNumber, Day, Enquiry, EnquiryId, EnquiryState, HoldEnd, Rid, Venue,
};
use maitre_runtime::{
    Code, EnquiryChange, Error, Event, Result, Subject, WriteContext,
    limits::OPEN_ENQUIRIES_ON_A_DAY,
};
use maitre_store::{
    EnquiryFilter, Tx,
    tables::{enquiries, links},
};

use crate::{
    service::{holds::end_hold, quotas::Quotas},
    waitlist::offers::offered_hold,
};

pub(crate) fn open_enquiries(tx: &mut Tx, rid: Rid, day: Day) -> Result<Vec<Enquiry>> {
    let filter = EnquiryFilter { day: Some(day), only_open: true, ..Default::default() };
    Ok(enquiries::list(tx, rid, &filter, 2 * OPEN_ENQUIRIES_ON_A_DAY)?)
}

pub(crate) fn mark_booked(
    ctx: &mut WriteContext,
    venue: &Venue,
    id: EnquiryId,
    number: ConfirmationNumber,
) -> Result<()> {
    let Some(mut enquiry) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    links::copy(
        ctx.tx,
        &Subject::Enquiry(id).to_string(),
        &Subject::Reservation(number).to_string(),
    )?;
    (enquiry.state, enquiry.number) = (EnquiryState::Booked, Some(number));
    save_enquiry(ctx, venue, &enquiry, EnquiryChange::Ended)
}

/// Ends an open enquiry: declined if `change` says so, and otherwise withdrawn.
pub fn close_enquiry(
    ctx: &mut WriteContext,
    venue: &Venue,
    mut enquiry: Enquiry,
    change: EnquiryChange,
) -> Result<Enquiry> {
    let is_declined = matches!(change, EnquiryChange::Declined(_));
    let state = if is_declined { EnquiryState::Declined } else { EnquiryState::Withdrawn };
    match enquiry.state_at(venue.zone(), ctx.now) {
        current if current.is_open() => enquiry.state = state,
        current => return Err(not_now(current, "It has already ended")),
    }
    if let Some(hold) = offered_hold(ctx, &enquiry)? {
        end_hold(ctx, &hold, HoldEnd::Released)?;
    }
    save_enquiry(ctx, venue, &enquiry, change).map(|()| enquiry)
}

/// Stores a new enquiry, within its maker's quota.
pub fn add_enquiry(ctx: &mut WriteContext, venue: &Venue, mut enquiry: Enquiry) -> Result<Enquiry> {
    Quotas::new(ctx.tx, ctx.caller, venue, ctx.now).check_new_enquiry(&enquiry)?;
    enquiry.id = enquiries::insert(ctx.tx, &enquiry)?;
    ctx.publish(Event::Enquiry { venue, enquiry: &enquiry, change: EnquiryChange::Made })?;
    Ok(enquiry)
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

pub fn not_now(state: EnquiryState, what: &str) -> Error {
    let state = format!("{state:?}").to_lowercase();
    Error::new(Code::InvalidTransition, format!("{what}: the enquiry is {state}."))
        .hint("Read it with get_enquiry.")
}
