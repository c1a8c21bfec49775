//! Enquiries: requests to the staff, places on the waitlist, parties at the door, and bookings that
//! wait for their guest.

pub(crate) mod confirming;
pub(crate) mod door_list;
pub(crate) mod reopening;

use maitre_engine::{Enquiry, EnquiryKind, EnquiryState, Venue};
use maitre_runtime::{Code, EnquiryChange, Error, Event, Result, Subject, WriteContext};
use maitre_store::tables::enquiries;

use crate::{
    service::{
        enquiries::end_enquiry,
        offers::offer_to_newcomer,
        quotas::{Allowance, Quotas},
    },
    waitlist::confirming::{abandon, ask_to_confirm},
};

/// Stores one new enquiry, or several as one wait, and gives the first as it then stands. Their
/// venues must be locked. Past its maker's allowance, it is unconfirmed.
pub fn add_enquiries(ctx: &mut WriteContext, new: Vec<Enquiry>) -> Result<Enquiry> {
    let mut is_spent = false;
    for enquiry in &new {
        let venue = ctx.lock_any_venue(enquiry.rid)?;
        let quotas = Quotas::new(ctx.tx, ctx.caller, &venue, ctx.now);
        is_spent |= quotas.check_new_enquiry(enquiry)? == Allowance::Spent;
    }
    let (is_wait, mut stored) = (new.len() > 1, Vec::<Enquiry>::new());
    for mut enquiry in new {
        if is_spent || enquiry.kind == EnquiryKind::Booking {
            enquiry.state = EnquiryState::Unconfirmed;
        }
        enquiry.wait = stored.first().map(|first| first.id);
        enquiry.id = enquiries::insert(ctx.tx, &enquiry)?;
        if is_wait && stored.is_empty() {
            enquiry.wait = Some(enquiry.id);
            enquiries::update(ctx.tx, &enquiry)?;
        }
        stored.push(enquiry);
    }
    let first = stored.first().cloned().ok_or_else(|| Error::internal("a wait is empty"))?;
    match first.state {
        EnquiryState::Unconfirmed => ask_to_confirm(ctx, &first)?,
        _ => announce(ctx, stored)?,
    }
    ctx.audit.subject = Some(Subject::Enquiry(first.id).to_string());
    Ok(enquiries::get(ctx.tx, first.id)?.unwrap_or(first))
}

/// Tells of enquiries that have begun to count, and offers a table to any on the waitlist that can
/// have one now.
fn announce(ctx: &mut WriteContext, new: Vec<Enquiry>) -> Result<()> {
    for enquiry in &new {
        let venue = ctx.lock_any_venue(enquiry.rid)?;
        ctx.publish(Event::Enquiry { venue: &venue, enquiry, change: EnquiryChange::Made })?;
    }
    for enquiry in new.into_iter().filter(|enquiry| enquiry.kind == EnquiryKind::Waitlist) {
        let venue = ctx.lock_any_venue(enquiry.rid)?;
        offer_to_newcomer(ctx, &venue, enquiry)?;
    }
    Ok(())
}

/// Ends an enquiry that is open or unconfirmed: declined if `change` says so, and otherwise
/// withdrawn.
pub fn close_enquiry(
    ctx: &mut WriteContext,
    venue: &Venue,
    mut enquiry: Enquiry,
    change: EnquiryChange,
) -> Result<Enquiry> {
    let is_declined = matches!(change, EnquiryChange::Declined(_));
    let current = enquiry.state_at(venue.zone(), ctx.now);
    enquiry.state = if is_declined { EnquiryState::Declined } else { EnquiryState::Withdrawn };
    match current {
        EnquiryState::Waiting | EnquiryState::Offered => end_enquiry(ctx, venue, &enquiry, change)?,
        EnquiryState::Unconfirmed if !is_declined => abandon(ctx, enquiry.clone())?,
        _ => return Err(enquiry_not_allowed(current, "It has already ended")),
    }
    Ok(enquiry)
}

/// The error for a step that an enquiry's state does not allow.
pub fn enquiry_not_allowed(state: EnquiryState, what: &str) -> Error {
    let state = format!("{state:?}").to_lowercase();
    Error::new(Code::InvalidTransition, format!("{what}: the enquiry is {state}."))
        .hint("Read it with get_enquiry.")
}
