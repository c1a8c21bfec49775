//! Bookings and enquiries that count only once their guest confirms, by a mailed or texted link.

use maitre_engine::{Enquiry, EnquiryId, EnquiryState, HoldEnd};
use maitre_runtime::{Error, Event, Result, Secret, Subject, WriteContext};
use maitre_store::tables::{enquiries, holds, links};

use crate::{
    service::{holds::end_hold, obstacle::confirmation_required, quotas::Allowance},
    views::warnings::can_write_to,
    waitlist::{add_enquiries, announce, enquiry_not_allowed},
};

pub(super) fn ask_to_confirm(ctx: &mut WriteContext, enquiry: &Enquiry) -> Result<()> {
    if !can_write_to(ctx.core, &enquiry.contact) {
        return Allowance::Spent
            .or_refuse("Give the guest's email address, so that they can confirm.");
    }
    ctx.publish(Event::AwaitsConfirmation { enquiry })
}

/// Keeps a booking until its guest confirms it, and gives the error that tells its caller so.
///
/// The same booking sent again is given no second link. One that differs withdraws the first, whose
/// link would book without what was added since, such as an allergy.
pub fn await_confirmation(ctx: &mut WriteContext, new: Enquiry) -> Result<Error> {
    if new.id != EnquiryId(0) {
        return Ok(asking_to_confirm(new.id, None));
    }
    let venue = ctx.lock_own_venue(new.rid)?;
    for mut old in enquiries::pending_of_maker(ctx.tx, new.rid, &new.made_by)? {
        let is_live = old.state_at(venue.zone(), ctx.now) == EnquiryState::Unconfirmed;
        if is_live && (old.kind, old.at, &old.contact) == (new.kind, new.at, &new.contact) {
            if (old.ask(), &old.extras) == (new.ask(), &new.extras) {
                return Ok(asking_to_confirm(old.id, None));
            }
            old.state = EnquiryState::Withdrawn;
            enquiries::update(ctx.tx, &old)?;
        }
    }
    let (id, token) = (add_enquiries(ctx, vec![new])?.id, ctx.secret("manage_"));
    links::insert(ctx.tx, &Subject::Enquiry(id).to_string(), &token.digest(), ctx.caller.id())?;
    Ok(asking_to_confirm(id, Some(token)))
}

fn asking_to_confirm(id: EnquiryId, token: Option<Secret>) -> Error {
    confirmation_required()
        .with(|details| (details.enquiry_id, details.manage_token) = (Some(id), token))
}

/// Makes a request or a wait count, now that its guest has confirmed it. Its venues must be locked.
pub fn begin_confirmed(ctx: &mut WriteContext, mut wait: Vec<Enquiry>) -> Result<()> {
    for enquiry in &mut wait {
        (enquiry.state, enquiry.is_confirmed) = (EnquiryState::Waiting, true);
        enquiries::update(ctx.tx, enquiry)?;
    }
    announce(ctx, wait)
}

/// Withdraws a booking that waits for its guest, and gives back its hold. It fails if the guest has
/// confirmed meanwhile.
pub fn withdraw_unconfirmed(ctx: &mut WriteContext, id: EnquiryId) -> Result<()> {
    let Some(Enquiry { rid, .. }) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    ctx.lock_own_venue(rid)?;
    let Some(mut enquiry) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    if enquiry.state == EnquiryState::Booked {
        return Err(enquiry_not_allowed(enquiry.state, "The guest has just confirmed"));
    }
    let held = enquiry.booking.as_ref().and_then(|booking| booking.hold);
    let live = holds::live(ctx.tx, rid, ctx.now)?;
    for hold in live.iter().filter(|hold| Some(hold.id) == held) {
        end_hold(ctx, hold, HoldEnd::Released)?;
    }
    enquiry.state = EnquiryState::Withdrawn;
    Ok(enquiries::update(ctx.tx, &enquiry)?)
}
