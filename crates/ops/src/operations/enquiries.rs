//! A diner's side of requests and the waitlist.

use maitre_engine::*;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    VenueRef, inputs,
    party::{UpgradeChoices, check_contact},
    placing::refused,
    quotas,
};
use crate::{
    Access, Code, Effect, Error, Result, Spec,
    catalogue::{Command, Operation, Query},
    notices::{Event, Kind, Notice},
    runtime::{Reader, WriteContext},
    secret::Secret,
    views::{EnquiryView, ReservationView, warnings},
};

pub(crate) type RequestReservation = Enquire<false>;
pub(crate) type JoinWaitlist = Enquire<true>;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Enquire<const WAITS: bool> {
    venue: VenueRef,
    date_time: GivenTime,
    /// How much earlier or later would also do. 30 if left out.
    flexible_minutes: Option<Flexibility>,
    party_size: PartySize,
    #[serde(default)]
    first_name: OrBlank<Name>,
    #[serde(default)]
    last_name: OrBlank<Name>,
    #[serde(default)]
    email: OrBlank<Email>,
    #[serde(default)]
    phone: OrBlank<Line<40>>,
    #[serde(default)]
    special_request: OrBlank<Text<2000>>,
    #[serde(default)]
    area: OrBlank<Area>,
    #[serde(default)]
    allergies: Labels,
    #[serde(default)]
    dietary: Labels,
    #[serde(default)]
    needs: Labels,
    #[serde(default)]
    upgrades: UpgradeChoices,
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

impl<const WAITS: bool> Command for Enquire<WAITS> {
    fn run(self, ctx: &mut WriteContext) -> Result<EnquiryView> {
        let venue = ctx.venue(&self.venue)?;
        let ask =
            inputs::ask(&venue, self.party_size, None, self.area.0.as_ref(), Some(&self.needs))?;
        let mut request = ctx.request(&venue, inputs::local_time(&venue, self.date_time)?, ask)?;
        (request.pass.by_request, request.channel) = (!WAITS, Channel::Online);
        let upgrades = venue.choose_upgrades(&self.upgrades, &[])?;
        // A waiting party pays when it takes an offer, so there must be a way to pay.
        let quote = venue.quote(request.at, self.party_size, &upgrades);
        request.quote = quote.as_ref().filter(|_| ctx.core.processor().is_err());
        let day = request.day(&venue);
        ctx.service(venue.rid, day)?
            .check_enquiry(&request)
            .map_err(|r| refused(r, &venue, &request))?;
        let (phone, email) = (inputs::phone(&venue, self.phone.0.as_ref())?, self.email.0);
        let mut contact =
            Contact { first_name: self.first_name.0, last_name: self.last_name.0, email, phone };
        let Enquire { allergies, dietary, needs, .. } = self;
        venue.check_upgrades(&upgrades, self.party_size)?;
        let mut extras =
            Extras { special_request: self.special_request.0, allergies, dietary, needs, upgrades };
        ctx.fill_from_profile(&mut contact, &mut extras)?;
        check_contact(&contact)?;
        let manage_token = ctx.secret("manage_");
        let mut enquiry = Enquiry {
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
        quotas::check_enquiries(ctx, &venue, &enquiry)?;
        enquiry.id = ctx.tx.insert_enquiry(&enquiry)?;
        ctx.emit_enquiry(&venue, Event::EnquiryCreated, &enquiry)?;
        let notice = Notice {
            warnings: warnings::about_needs(&venue, &enquiry.extras),
            ..Notice::of_enquiry(if WAITS { Kind::Waitlisted } else { Kind::Requested }, &enquiry)
        };
        ctx.tell_guest(&enquiry.contact, &notice, ctx.now)?;
        match WAITS {
            true => ctx.offer_to_waitlist(venue.rid, day)?,
            false => ctx.tell_venue(&venue, (&enquiry.contact, &enquiry.extras), notice)?,
        }
        let (_, enquiry) = ctx.managed(enquiry.id, Some(&manage_token))?;
        let mut view = EnquiryView::new(enquiry, &venue, ctx.now);
        view.manage_token = Some(manage_token);
        Ok(view.with_warnings(ctx.core, &venue))
    }
}

pub(crate) type GetEnquiry = OnEnquiry<0>;
pub(crate) type AcceptOffer = OnEnquiry<1>;
pub(crate) type LeaveWaitlist = OnEnquiry<2>;
pub(crate) type WithdrawRequest = OnEnquiry<3>;

/// The input of each of the operations above.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct OnEnquiry<const WHICH: u8> {
    enquiry_id: EnquiryId,
    /// From join_waitlist or request_reservation. Not needed by a key or a diner who made it.
    #[serde(default)]
    manage_token: OrBlank<Secret>,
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

impl Command for AcceptOffer {
    fn run(self, ctx: &mut WriteContext) -> Result<ReservationView> {
        let (venue, enquiry) = ctx.managed(self.enquiry_id, self.manage_token.0.as_ref())?;
        let state = enquiry.state_at(venue.zone(), ctx.now);
        let Some(hold) = ctx.offered_hold(&enquiry)?.filter(|_| state == EnquiryState::Offered)
        else {
            return Err(not_now(state, "No table is on offer"));
        };
        let request = Request {
            hold: Some(&hold),
            ..Request::new(hold.sitting.at, enquiry.ask(), Channel::Online)
        };
        ctx.book_enquiry(&venue, enquiry, &request)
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
        let closed = ctx.close_enquiry(&venue, enquiry, EnquiryState::Withdrawn)?;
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

pub(super) fn not_now(state: EnquiryState, what: &str) -> Error {
    let state = format!("{state:?}").to_lowercase();
    Error::new(Code::InvalidTransition, format!("{what}: the enquiry is {state}."))
        .hint("Read it with get_enquiry.")
}
