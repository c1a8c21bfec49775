//! Undoing the end that staff gave an enquiry.

use maitre_engine::{Enquiry, EnquiryId, EnquiryKind, EnquiryState, State, TIME_TO_UNDO};
use maitre_runtime::{
    Access, Code, Command, Effect, EnquiryChange, Operation, Result, Spec, WriteContext,
};
use maitre_store::tables::{enquiries, reservations};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    service::{enquiries::save_enquiry, offers::offer_to_newcomer},
    views::enquiry::EnquiryView,
    waitlist::enquiry_not_allowed,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReopenEnquiry {
    pub enquiry_id: EnquiryId,
}

impl Operation for ReopenEnquiry {
    const SPEC: Spec = Spec {
        name: "reopen_enquiry",
        description: "Put a party back in its place after decline_request, after it was taken off the \
                      door's list, or after the booking that it became was cancelled. What a guest \
                      withdrew stays withdrawn.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[Code::InvalidTransition],
        example: r#"{"enquiry_id": 999}"#,
    };
    type Output = EnquiryView;
}

impl Command for ReopenEnquiry {
    fn run(self, ctx: &mut WriteContext) -> Result<EnquiryView> {
        let (venue, ended) = ctx.managed(self.enquiry_id, None)?;
        let booking = ended.number.map(|it| reservations::get(ctx.tx, it)).transpose()?.flatten();
        let may_reopen = match (ended.kind, ended.state) {
            (EnquiryKind::Booking, _) => false,
            (_, EnquiryState::Declined) | (EnquiryKind::WalkIn, EnquiryState::Withdrawn) => true,
            (_, EnquiryState::Booked) => {
                booking.as_ref().is_some_and(|r| r.state == State::Cancelled)
            }
            _ => false,
        };
        let state = ended.state_at(venue.zone(), ctx.now);
        let enquiry = Enquiry { state: EnquiryState::Waiting, offer: None, number: None, ..ended };
        if !may_reopen || venue.file.archived_from.is_some() {
            return Err(enquiry_not_allowed(state, "It cannot be reopened"));
        } else if !enquiry.state_at(venue.zone(), ctx.now).is_open() {
            return Err(enquiry_not_allowed(state, "Its time has passed"));
        }
        let was_booked_briefly = ctx.actor.is_at_stand()
            && booking.is_some_and(|r| ctx.now < r.created_at + TIME_TO_UNDO);
        save_enquiry(ctx, &venue, &enquiry, EnquiryChange::Reopened { was_booked_briefly })?;
        if enquiry.kind == EnquiryKind::Waitlist {
            offer_to_newcomer(ctx, &venue, enquiry.clone())?;
        }
        let enquiry = enquiries::get(ctx.tx, enquiry.id)?.unwrap_or(enquiry);
        Ok(EnquiryView::new(enquiry, &venue, ctx.now))
    }
}
