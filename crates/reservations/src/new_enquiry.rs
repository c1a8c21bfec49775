//! Sending a request to the staff, and joining the waitlist.

use maitre_booking::{
    EnquiryView, Obstacle, UpgradeChoices, add_enquiry, check_contact, fill_from_profile, inputs,
    offer_to_newcomer, plan_for_table, request_by,
};
use maitre_engine::{
    Area, Channel, Contact, Email, Enquiry, EnquiryId, EnquiryKind, EnquiryState, Extras,
    Flexibility, GivenTime, Labels, Line, Name, OrBlank, PartySize, Text,
};
use maitre_runtime::{
    Access, Caller, Code, Core, Effect, Operation, Outcome, Prepared, Result, Runnable, Spec,
    VenueRef, WriteContext, WritePlan,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::command::{BookingCommand, prepare_in_own_book};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct RequestReservation(pub NewEnquiry);

impl Operation for RequestReservation {
    const SPEC: Spec = Spec {
        name: "request_reservation",
        description: "Ask the staff for a time whose slot has the type request, or for a party that cannot \
                      book online. It holds no table: they accept or decline, and the guest is mailed.",
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: &[Code::SlotUnavailable, Code::DuplicateBooking],
        example: r#"{"venue": "harbor-table", "date_time": "2026-11-14T20:00", "party_size": 2,
                     "first_name": "Mary", "last_name": "Seacole", "email": "mary@example.com"}"#,
    };
    type Output = EnquiryView;
}

impl Runnable for RequestReservation {
    fn prepare(self) -> Prepared {
        prepare_in_own_book(self)
    }
}

impl BookingCommand for RequestReservation {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<EnquiryView, Obstacle>> {
        self.0.add(EnquiryKind::Request, ctx)
    }

    fn plan(&self, core: &Core, _: &Caller) -> Option<WritePlan> {
        plan_for_table(core, &self.0.venue, self.0.date_time)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct JoinWaitlist(pub NewEnquiry);

impl Operation for JoinWaitlist {
    const SPEC: Spec = Spec {
        name: "join_waitlist",
        description: "Wait for a time that is full. If a table comes free it is held for a while, the guest \
                      is mailed, and accept_offer books it. It is not a booking.",
        errors: &[Code::SlotUnavailable, Code::DuplicateBooking, Code::CardRequired],
        ..RequestReservation::SPEC
    };
    type Output = EnquiryView;
}

impl Runnable for JoinWaitlist {
    fn prepare(self) -> Prepared {
        prepare_in_own_book(self)
    }
}

impl BookingCommand for JoinWaitlist {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<EnquiryView, Obstacle>> {
        self.0.add(EnquiryKind::Waitlist, ctx)
    }

    fn plan(&self, core: &Core, _: &Caller) -> Option<WritePlan> {
        plan_for_table(core, &self.0.venue, self.0.date_time)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEnquiry {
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

impl NewEnquiry {
    fn add(
        self,
        kind: EnquiryKind,
        ctx: &mut WriteContext,
    ) -> Result<Outcome<EnquiryView, Obstacle>> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        let ask =
            inputs::ask(&venue, self.party_size, None, self.area.0.as_ref(), Some(&self.needs))?;
        let mut request = request_by(
            ctx.tx,
            ctx.caller,
            &venue,
            inputs::local_time(&venue, self.date_time)?,
            ask,
        )?;
        let waits = kind == EnquiryKind::Waitlist;
        (request.pass.by_request, request.channel) = (!waits, Channel::Online);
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
        let NewEnquiry { allergies, dietary, needs, .. } = self;
        venue.check_upgrades(&upgrades, self.party_size)?;
        let mut extras =
            Extras { special_request: self.special_request.0, allergies, dietary, needs, upgrades };
        fill_from_profile(ctx, &mut contact, &mut extras)?;
        check_contact(&contact)?;
        let manage_token = ctx.secret("manage_");
        let enquiry = Enquiry {
            id: EnquiryId(0),
            rid: venue.rid,
            kind,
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
        let enquiry = add_enquiry(ctx, &venue, enquiry)?;
        let id = enquiry.id;
        if waits {
            offer_to_newcomer(ctx, &venue, enquiry)?;
        }
        let (_, enquiry) = ctx.managed(id, Some(&manage_token))?;
        let mut view = EnquiryView::new(enquiry, &venue, ctx.now);
        view.manage_token = Some(manage_token);
        Ok(Outcome::Done(view.with_warnings(ctx.core, &venue)))
    }
}
