//! Bookings and enquiries that count only once their guest confirms, by a mailed or texted link.

use maitre_engine::{Digest, Enquiry, EnquiryId, EnquiryState, HoldEnd};
use maitre_runtime::{Error, Event, Result, Secret, Subject, WriteContext};
use maitre_store::tables::{enquiries, holds, links};

use crate::{
    service::{holds::end_hold, obstacle::confirmation_required, quotas::Allowance},
    views::warnings::can_write_to,
    waitlist::{add_enquiries, announce, enquiry_not_allowed},
};

pub(super) fn ask_to_confirm(ctx: &mut WriteContext, enquiry: &Enquiry) -> Result<()> {
    if !can_write_to(ctx.core, &enquiry.contact) {
        let hint = "Give the guest's email address, so that they can confirm.";
        return Allowance::Spent.or_refuse(hint).map_err(|error| error.at("email"));
    }
    ctx.publish(Event::AwaitsConfirmation { enquiry })
}

pub(super) fn abandon(ctx: &mut WriteContext, enquiry: Enquiry) -> Result<()> {
    Ok(enquiries::update(ctx.tx, &Enquiry { state: EnquiryState::Abandoned, ..enquiry })?)
}

/// Keeps a booking until its guest confirms it, and gives the error that tells its caller so.
///
/// `retry_seed` is the same for each retry of a call, which then gets the same answer. Any other try
/// for that guest and time replaces the first, whose link would book without what was added since,
/// such as an allergy.
pub fn await_confirmation(
    ctx: &mut WriteContext,
    new: Enquiry,
    retry_seed: Option<Digest>,
) -> Result<Error> {
    if new.id != EnquiryId(0) {
        return Ok(asking_to_confirm(new.id, None));
    }
    let venue = ctx.lock_own_venue(new.rid)?;
    let token = match retry_seed {
        Some(Digest(seed)) => Secret::from_seed(&seed, "manage_"),
        None => ctx.secret("manage_"),
    };
    for old in enquiries::pending_of_maker(ctx.tx, new.rid, &new.made_by)? {
        let is_live = old.state_at(venue.zone(), ctx.now) == EnquiryState::Unconfirmed;
        if is_live
            && (old.kind, old.at) == (new.kind, new.at)
            && old.contact.is_same_guest(&new.contact)
        {
            if links::exists(ctx.tx, &Subject::Enquiry(old.id).to_string(), &token.digest())? {
                return Ok(asking_to_confirm(old.id, Some(token)));
            }
            abandon(ctx, old)?;
        }
    }
    let id = add_enquiries(ctx, vec![new])?.id;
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
    let Some(enquiry) = enquiries::get(ctx.tx, id)? else { return Ok(()) };
    if enquiry.state == EnquiryState::Booked {
        return Err(enquiry_not_allowed(enquiry.state, "The guest has just confirmed"));
    }
    let held = enquiry.booking.as_ref().and_then(|booking| booking.hold);
    let live = holds::live(ctx.tx, rid, ctx.now)?;
    for hold in live.iter().filter(|hold| Some(hold.id) == held) {
        end_hold(ctx, hold, HoldEnd::Released)?;
    }
    abandon(ctx, enquiry)
}
