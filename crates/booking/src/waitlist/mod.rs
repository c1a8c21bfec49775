//! Enquiries: requests to the staff, places on the waitlist, and parties at the door.

pub(crate) mod door_list;

use maitre_engine::{Enquiry, EnquiryState, HoldEnd, Venue};
use maitre_runtime::{Code, EnquiryChange, Error, Event, Result, WriteContext};
use maitre_store::tables::enquiries;

use crate::service::{
    enquiries::save_enquiry, holds::end_hold, offers::offered_hold, quotas::Quotas,
};

/// Stores a new enquiry, within its maker's quota.
pub fn add_enquiry(ctx: &mut WriteContext, venue: &Venue, mut enquiry: Enquiry) -> Result<Enquiry> {
    Quotas::new(ctx.tx, ctx.caller, venue, ctx.now).check_new_enquiry(&enquiry)?;
    enquiry.id = enquiries::insert(ctx.tx, &enquiry)?;
    ctx.publish(Event::Enquiry { venue, enquiry: &enquiry, change: EnquiryChange::Made })?;
    Ok(enquiry)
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
        current => return Err(enquiry_not_allowed(current, "It has already ended")),
    }
    if let Some(hold) = offered_hold(ctx, &enquiry)? {
        end_hold(ctx, &hold, HoldEnd::Released)?;
    }
    save_enquiry(ctx, venue, &enquiry, change).map(|()| enquiry)
}

/// The error for a step that an enquiry's state does not allow.
pub fn enquiry_not_allowed(state: EnquiryState, what: &str) -> Error {
    let state = format!("{state:?}").to_lowercase();
    Error::new(Code::InvalidTransition, format!("{what}: the enquiry is {state}."))
        .hint("Read it with get_enquiry.")
}
