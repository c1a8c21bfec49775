//! What a diner does with an enquiry: read it, confirm it, accept its offer, or withdraw it.

use std::sync::Arc;

use maitre_booking::{
    EnquiryView, NewBooking, Obstacle, Payment, ReservationView, begin_confirmed, close_enquiry,
    enquiry_not_allowed, offered_hold,
};
use maitre_engine::{
    Channel, Enquiry, EnquiryId, EnquiryState, Extras, OrBlank, Request, State, Venue, Wishes,
};
use maitre_runtime::{
    Access, Code, Command, Effect, EnquiryChange, Error, Operation, Outcome, Prepared, Query,
    Reader, Result, Runnable, Secret, Spec, WriteContext,
};
use maitre_store::tables::{enquiries, holds};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    command::{BookingCommand, book_in_own_book, prepare_in_own_book, with_payment_url},
    for_guest::ForGuest,
    wait::{Wait, view_after},
};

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

enquiry_inputs!(GetEnquiry, ConfirmEnquiry, AcceptOffer, LeaveWaitlist, WithdrawRequest);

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
        let (core, token, now) = (reader.core, self.manage_token.0.as_ref(), reader.now);
        reader.read(|tx| {
            Wait::of((core, tx, reader.caller), enquiry, now)?.view((core, tx), token, now)
        })
    }
}

impl Operation for ConfirmEnquiry {
    const SPEC: Spec = Spec {
        effect: Effect::Writes,
        errors: &[Code::InvalidTransition, Code::SlotUnavailable, Code::DuplicateBooking],
        ..enquiry_spec(
            "confirm_enquiry",
            "Confirm what is unconfirmed, as its guest. It needs their connection, or the token in \
             their own mail or text: otherwise they open that link themselves.",
        )
    };
    type Output = EnquiryView;
}

impl Runnable for ConfirmEnquiry {
    fn prepare(self) -> Prepared {
        prepare_in_own_book(self)
    }
}

impl BookingCommand for ConfirmEnquiry {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<EnquiryView, Obstacle>> {
        let (id, token) = (self.enquiry_id, self.manage_token.0.as_ref());
        let wait = Wait::lock(ctx, id, token)?;
        let (enquiry, venue) = wait.leading()?.clone();
        if enquiry.state != EnquiryState::Unconfirmed {
            return Err(enquiry_not_allowed(enquiry.state, "There is nothing to confirm"));
        }
        if !wait.is_by_guest(ctx, token)? {
            return Err(Error::new(Code::Forbidden, "Only the guest can confirm this.")
                .hint("Ask the diner to open the link in their mail or text."));
        }
        let Some(booking) = &enquiry.booking else {
            begin_confirmed(ctx, wait.parts.into_iter().map(|(part, _)| part).collect())?;
            return view_after(ctx, id, token).map(Outcome::Done);
        };
        let live = holds::live(ctx.tx, venue.rid, ctx.now)?;
        let hold = live.iter().find(|hold| Some(hold.id) == booking.hold);
        let request = Request { hold, ..Request::new(enquiry.at, enquiry.ask(), Channel::Online) };
        book_enquiry(
            ctx,
            &venue,
            Enquiry { is_confirmed: true, ..enquiry },
            request,
            Payment::Now,
            token,
        )?
        .try_map(|_| view_after(ctx, id, token))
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
            Code::ConfirmationRequired,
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
        let token = self.manage_token.0.as_ref();
        let wait = Wait::lock(ctx, self.enquiry_id, token)?;
        let (mut enquiry, venue) = wait.leading()?.clone();
        enquiry.is_confirmed |= wait.is_by_guest(ctx, token)?;
        let state = enquiry.state;
        let Some(hold) = offered_hold(ctx, &enquiry)?.filter(|_| state == EnquiryState::Offered)
        else {
            return Err(enquiry_not_allowed(state, "No table is on offer"));
        };
        let request = Request {
            hold: Some(&hold),
            ..Request::new(hold.sitting.at, enquiry.ask(), Channel::Online)
        };
        book_enquiry(ctx, &venue, enquiry, request, Payment::Now, token)
    }
}

impl Operation for LeaveWaitlist {
    const SPEC: Spec = enquiry_spec(
        "leave_waitlist",
        "Stop waiting, at every venue and day of the wait. Any table on offer is given up. It \
         never cancels a booking.",
    );
    type Output = EnquiryView;
}

impl Command for LeaveWaitlist {
    fn run(self, ctx: &mut WriteContext) -> Result<EnquiryView> {
        let token = self.manage_token.0.as_ref();
        let wait = Wait::lock(ctx, self.enquiry_id, token)?;
        let state = wait.leading()?.0.state;
        if !state.is_pending() {
            return Err(enquiry_not_allowed(state, "It has already ended"));
        }
        for (part, venue) in wait.parts.into_iter().filter(|(part, _)| part.state.is_pending()) {
            close_enquiry(ctx, &venue, part, EnquiryChange::Ended)?;
        }
        view_after(ctx, self.enquiry_id, token)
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

/// Adds allergies, diets, needs and requests to a pending enquiry. It keeps its place.
pub fn add_to_enquiry(
    ctx: &mut WriteContext,
    id: EnquiryId,
    token: &Secret,
    more: &Extras,
) -> Result<EnquiryView> {
    let wait = Wait::lock(ctx, id, Some(token))?;
    let state = wait.leading()?.0.state;
    if !state.is_pending() {
        return Err(enquiry_not_allowed(state, "It has already ended"));
    }
    for (part, _) in wait.parts.iter().filter(|(part, _)| part.state.is_pending()) {
        // The wait's own copy has its state by the clock, which must not be stored.
        let Some(mut stored) = enquiries::get(ctx.tx, part.id)? else { continue };
        stored.extras = stored.extras.with_all(more.clone())?;
        stored.wishes.accessible |= Wishes::need_access(&stored.extras.needs);
        enquiries::update(ctx.tx, &stored)?;
    }
    view_after(ctx, id, Some(token))
}

/// Books a table for an enquiry. `token` is the one that the call carried.
pub(crate) fn book_enquiry(
    ctx: &mut WriteContext,
    venue: &Arc<Venue>,
    enquiry: Enquiry,
    request: Request,
    payment: Payment,
    token: Option<&Secret>,
) -> Result<Outcome<ReservationView, Obstacle>> {
    let state = if request.seated_at.is_some() { State::Seated } else { State::Confirmed };
    let new = NewBooking { state, payment, ..NewBooking::for_enquiry(enquiry, venue) };
    book_in_own_book(ctx, venue, request, new)?.try_map(|r| {
        let for_guest = ForGuest::read((ctx.core, ctx.tx, ctx.caller), &r, venue, token)?;
        let view = ReservationView::new(r, venue, ctx.caller, ctx.now);
        with_payment_url(ctx, for_guest.add_to(view.with_warnings(ctx.core, venue)))
    })
}
