//! What a guest texts in reply to a venue.

use maitre_engine::{ConfirmationNumber, EnquiryId, Phone, Reservation, Text};
use maitre_runtime::{Result, WriteContext, limits::MOST_MESSAGES};
use maitre_store::{
    Sender,
    tables::{enquiries, reservations},
};

use crate::messages::{has_written_too_often, send_message};

/// Adds a text to a booking's messages. It is dropped if the booking has another phone by now.
pub fn add_text_to_booking(
    ctx: &mut WriteContext,
    number: ConfirmationNumber,
    (from, text): (&Phone, &Text<2000>),
) -> Result<()> {
    let is_theirs = |r: &Reservation| r.remote.is_none() && r.contact.phone.as_ref() == Some(from);
    let Some(unlocked) = reservations::get(ctx.tx, number)?.filter(is_theirs) else {
        return Ok(());
    };
    let venue = ctx.lock_any_venue(unlocked.rid)?;
    let Some(r) = reservations::get(ctx.tx, number)?.filter(is_theirs) else { return Ok(()) };
    if !has_written_too_often(ctx, &r)? {
        send_message(ctx, &venue, &r, Sender::Guest, text.clone())?;
    }
    Ok(())
}

/// Adds a text to the booking that an enquiry became, or else to the enquiry.
pub fn add_text_to_enquiry(
    ctx: &mut WriteContext,
    id: EnquiryId,
    reply @ (_, text): (&Phone, &Text<2000>),
) -> Result<()> {
    let Some(unlocked) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    ctx.lock_any_venue(unlocked.rid)?;
    let Some(mut enquiry) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    if let Some(number) = enquiry.number {
        return add_text_to_booking(ctx, number, reply);
    }
    if enquiry.texts.replies.len() < MOST_MESSAGES {
        enquiry.texts.replies.push(text.clone());
        enquiries::update(ctx.tx, &enquiry)?;
    }
    Ok(())
}
