//! A diner's side of requests and the waitlist.

use std::sync::Arc;

use maitre_booking::{
    EnquiryView, NewBooking, Obstacle, ReservationView, UpgradeChoices, add_enquiry, check_contact,
    close_enquiry, fill_from_profile, inputs, not_now, offer_to_waitlist, offered_hold, request_by,
};
use maitre_engine::{
    Area, Channel, Contact, Email, Enquiry, EnquiryId, EnquiryKind, EnquiryState, Extras,
    Flexibility, GivenTime, Labels, Line, Name, OrBlank, PartySize, Request, State, Text, Venue,
};
use maitre_runtime::{
    Access, Code, Command, Effect, EnquiryChange, Operation, Outcome, Prepared, Query, Reader,
    Result, Runnable, Secret, Spec, VenueRef, WriteContext,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::command::{BookingCommand, book_in_own_book, prepare_in_own_book};

pub type RequestReservation = Enquire<false>;

pub type JoinWaitlist = Enquire<true>;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Enquire<const WAITS: bool> {
    pub venue: VenueRef,
    pub date_time: GivenTime,
    /// How much earlier or later would also do. 30 if left out.
    pub flexible_minutes: Option<Flexibility>,
    pub party_size: PartySize,
    #[serde(default)]
    pub first_name: OrBlank<Name>,
    #[serde(default)]
    pub last_name: OrBlank<Name>,
    #[serde(default)]
    pub email: OrBlank<Email>,
    #[serde(default)]
    pub phone: OrBlank<Line<40>>,
    #[serde(default)]
    pub special_request: OrBlank<Text<2000>>,
    #[serde(default)]
    pub area: OrBlank<Area>,
    #[serde(default)]
    pub allergies: Labels,
    #[serde(default)]
    pub dietary: Labels,
    #[serde(default)]
    pub needs: Labels,
    #[serde(default)]
    pub upgrades: UpgradeChoices,
}

impl<const WAITS: bool> Operation for Enquire<WAITS> {
    const SPEC: Spec = Spec {
        name: if WAITS { "join_waitlist" } else { "request_reservation" },
        description: if WAITS {
            "Wait for a time that is full. If a table comes free it is held for a while, the guest \
             is mailed, and accept_offer books it. It is not a booking."
        } else {
            "Ask the staff for a time whose slot has the type request, or for a party that cannot \
             book online. It holds no table: they accept or decline, and the guest is mailed."
        },
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: if WAITS {
            &[Code::SlotUnavailable, Code::DuplicateBooking, Code::CardRequired]
        } else {
            &[Code::SlotUnavailable, Code::DuplicateBooking]
        },
        example: r#"{"venue": "harbor-table", "date_time": "2026-11-14T20:00", "party_size": 2,
                     "first_name": "Mary", "last_name": "Seacole", "email": "mary@example.com"}"#,
    };
    type Output = EnquiryView;
}

impl<const WAITS: bool> Runnable for Enquire<WAITS> {
    fn prepare(self) -> Prepared {
        prepare_in_own_book(self)
    }
}

impl<const WAITS: bool> BookingCommand for Enquire<WAITS> {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<EnquiryView, Obstacle>> {
        let venue = ctx.venue(&self.venue)?;
        let ask =
            inputs::ask(&venue, self.party_size, None, self.area.0.as_ref(), Some(&self.needs))?;
        let mut request = request_by(
            ctx.tx,
            ctx.caller,
            &venue,
            inputs::local_time(&venue, self.date_time)?,
            ask,
        )?;
        (request.pass.by_request, request.channel) = (!WAITS, Channel::Online);
        let upgrades = venue.choose_upgrades(&self.upgrades, &[])?;
        // A waiting party pays when it takes an offer, so there must be a way to pay.
        let quote = venue.quote(request.at, self.party_size, &upgrades);
        request.quote = quote.as_ref().filter(|_| !ctx.core.abilities.takes_cards);
        let day = request.day(&venue);
        if let Err(refusal) = ctx.service(venue.rid, day)?.check_enquiry(&request) {
            return Obstacle::from_refusal(refusal, &venue, &request, || None)
                .map(Outcome::Refused);
        }

        let (phone, email) = (inputs::phone(&venue, self.phone.0.as_ref())?, self.email.0);
        let mut contact =
            Contact { first_name: self.first_name.0, last_name: self.last_name.0, email, phone };
        let Enquire { allergies, dietary, needs, .. } = self;
        venue.check_upgrades(&upgrades, self.party_size)?;
        let mut extras =
            Extras { special_request: self.special_request.0, allergies, dietary, needs, upgrades };
        fill_from_profile(ctx, &mut contact, &mut extras)?;
        check_contact(&contact)?;
        let manage_token = ctx.secret("manage_");
        let enquiry = Enquiry {
            id: EnquiryId(0),
            rid: venue.rid,
            kind: if WAITS { EnquiryKind::Waitlist } else { EnquiryKind::Request },
            state: EnquiryState::Waiting,
            day,
            at: request.at,
            flexibility: self.flexible_minutes.unwrap_or(Flexibility::of::<30>()),
            party: self.party_size,
            wishes: request.ask.wishes,
            contact,
            extras,
            offer: None,
            number: None,
            made_by: ctx.caller.id().clone(),
            manage_digest: manage_token.digest(),
            created_at: ctx.now,
        };
        let id = add_enquiry(ctx, &venue, enquiry)?.id;
        if WAITS {
            offer_to_waitlist(ctx, venue.rid, day)?;
        }
        let (_, enquiry) = ctx.managed(id, Some(&manage_token))?;
        let mut view = EnquiryView::new(enquiry, &venue, ctx.now);
        view.manage_token = Some(manage_token);
        Ok(Outcome::Done(view.with_warnings(ctx.core, &venue)))
    }
}

pub type GetEnquiry = OnEnquiry<0>;

pub type AcceptOffer = OnEnquiry<1>;

pub type LeaveWaitlist = OnEnquiry<2>;

pub type WithdrawRequest = OnEnquiry<3>;

/// The input of each of the operations above.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OnEnquiry<const WHICH: u8> {
    pub enquiry_id: EnquiryId,
    /// From join_waitlist or request_reservation. Not needed by a key or a diner who made it.
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
}

const fn on_enquiry(name: &'static str, description: &'static str) -> Spec {
    let (access, effect, example) = (Access::Anyone, Effect::Overwrites, r#"{"enquiry_id": 999}"#);
    Spec { name, description, access, effect, errors: &[Code::InvalidTransition], example }
}

impl Operation for GetEnquiry {
    const SPEC: Spec = Spec {
        effect: Effect::Reads,
        errors: &[],
        ..on_enquiry(
            "get_enquiry",
            "See how a request or a place on the waitlist stands. For a booking, use get_reservation.",
        )
    };
    type Output = EnquiryView;
}

impl Query for GetEnquiry {
    fn run(&self, reader: &mut Reader) -> Result<EnquiryView> {
        let enquiry = reader.managed(self.enquiry_id, self.manage_token.0.as_ref())?;
        let venue = reader.venue_numbered(enquiry.rid)?;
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
        ..on_enquiry(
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
            return Err(not_now(state, "No table is on offer"));
        };
        let request = Request {
            hold: Some(&hold),
            ..Request::new(hold.sitting.at, enquiry.ask(), Channel::Online)
        };
        book_enquiry(ctx, &venue, enquiry, request)
    }
}

impl Operation for LeaveWaitlist {
    const SPEC: Spec = on_enquiry(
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
    const SPEC: Spec = on_enquiry(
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
