//! The reads and writes of enquiries that booking and the waitlist share.

use maitre_engine::{ConfirmationNumber, Day, Enquiry, EnquiryId, EnquiryState, Rid, Venue};
use maitre_runtime::{
    EnquiryChange, Event, Result, Subject, WriteContext, limits::OPEN_ENQUIRIES_ON_A_DAY,
};
use maitre_store::{
    EnquiryFilter, Tx,
    tables::{enquiries, links},
};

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
