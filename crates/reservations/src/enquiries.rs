//! What a diner does with an enquiry: read it, accept its offer, or withdraw it.

use std::sync::Arc;

use maitre_booking::{
    EnquiryView, NewBooking, Obstacle, ReservationView, close_enquiry, enquiry_not_allowed,
    offered_hold,
};
use maitre_engine::{
    Channel, Enquiry, EnquiryId, EnquiryKind, EnquiryState, Line, OrBlank, Request, State, Venue,
};
use maitre_runtime::{
    Access, Code, Command, Effect, EnquiryChange, Operation, Outcome, Prepared, Query, Reader,
    Result, Runnable, Secret, Spec, WriteContext,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::command::{BookingCommand, book_in_own_book, prepare_in_own_book};

/// Declares the inputs of the operations that take only an enquiry and its token.
macro_rules! enquiry_inputs {
    ($($name:ident),*) => {$(
        #[derive(Clone, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            pub enquiry_id: EnquiryId,
            /// From join_waitlist or request_reservation. Not needed by a key or a diner who made it.
            #[serde(default)]
            pub manage_token: OrBlank<Secret>,
        }
    )*};
}

enquiry_inputs!(GetEnquiry, AcceptOffer, LeaveWaitlist, WithdrawRequest);

const fn enquiry_spec(name: &'static str, description: &'static str) -> Spec {
    let (access, effect, example) = (Access::Anyone, Effect::Overwrites, r#"{"enquiry_id": 999}"#);
    Spec { name, description, access, effect, errors: &[Code::InvalidTransition], example }
}

impl Operation for GetEnquiry {
    const SPEC: Spec = Spec {
        effect: Effect::Reads,
        errors: &[],
        ..enquiry_spec(
            "get_enquiry",
            "See how a request or a place on the waitlist stands. For a booking, use get_reservation.",
        )
    };
    type Output = EnquiryView;
}

impl Query for GetEnquiry {
    fn run(&self, reader: &mut Reader) -> Result<EnquiryView> {
        let enquiry = reader.managed(self.enquiry_id, self.manage_token.0.as_ref())?;
        let venue = reader.venue_by_rid(enquiry.rid)?;
        Ok(EnquiryView::new(enquiry, &venue, reader.now).with_warnings(reader.core, &venue))
    }
}

impl Operation for AcceptOffer {
    const SPEC: Spec = Spec {
        effect: Effect::Writes,
        errors: &[
            Code::InvalidTransition,
            Code::SlotUnavailable,
            Code::DuplicateBooking,
            Code::CardRequired,
        ],
        ..enquiry_spec(
            "accept_offer",
            "Book the table that the waitlist offered, once the diner has agreed to its time.",
        )
    };
    type Output = ReservationView;
}

impl Runnable for AcceptOffer {
    fn prepare(self) -> Prepared {
        prepare_in_own_book(self)
    }
}

impl BookingCommand for AcceptOffer {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<ReservationView, Obstacle>> {
        let (venue, enquiry) = ctx.managed(self.enquiry_id, self.manage_token.0.as_ref())?;
        let state = enquiry.state_at(venue.zone(), ctx.now);
        let Some(hold) = offered_hold(ctx, &enquiry)?.filter(|_| state == EnquiryState::Offered)
        else {
            return Err(enquiry_not_allowed(state, "No table is on offer"));
        };
        let request = Request {
            hold: Some(&hold),
            ..Request::new(hold.sitting.at, enquiry.ask(), Channel::Online)
        };
        book_enquiry(ctx, &venue, enquiry, request)
    }
}

impl Operation for LeaveWaitlist {
    const SPEC: Spec = enquiry_spec(
        "leave_waitlist",
        "Stop waiting, and give up any table that is on offer. It never cancels a booking.",
    );
    type Output = EnquiryView;
}

impl Command for LeaveWaitlist {
    fn run(self, ctx: &mut WriteContext) -> Result<EnquiryView> {
        let (venue, enquiry) = ctx.managed(self.enquiry_id, self.manage_token.0.as_ref())?;
        let closed = close_enquiry(ctx, &venue, enquiry, EnquiryChange::Ended)?;
        Ok(EnquiryView::new(closed, &venue, ctx.now))
    }
}

impl Operation for WithdrawRequest {
    const SPEC: Spec = enquiry_spec(
        "withdraw_request",
        "Take back a request that the staff have not answered. It never cancels a booking.",
    );
    type Output = EnquiryView;
}

impl Command for WithdrawRequest {
    fn run(self, ctx: &mut WriteContext) -> Result<EnquiryView> {
        LeaveWaitlist { enquiry_id: self.enquiry_id, manage_token: self.manage_token }.run(ctx)
    }
}

/// Books a table for an enquiry. The booking belongs to whoever enquired, and opens with the same
/// tokens.
pub(crate) fn book_enquiry(
    ctx: &mut WriteContext,
    venue: &Arc<Venue>,
    enquiry: Enquiry,
    request: Request,
) -> Result<Outcome<ReservationView, Obstacle>> {
    let Enquiry { id, kind, contact, mut extras, made_by, manage_digest, .. } = enquiry;
    extras.upgrades = venue.in_own_currency(&extras.upgrades);
    let new = NewBooking {
        state: if request.seated_at.is_some() { State::Seated } else { State::Confirmed },
        source: Some(Line::stored(if kind == EnquiryKind::Request {
            "Request"
        } else {
            "Waitlist"
        })),
        enquiry: Some(id),
        ..NewBooking::new(contact, extras, made_by, manage_digest)
    };
    Ok(book_in_own_book(ctx, venue, request, new)?.map(|reservation| {
        ReservationView::new(reservation, venue, ctx.caller, ctx.now).with_warnings(ctx.core, venue)
    }))
}
