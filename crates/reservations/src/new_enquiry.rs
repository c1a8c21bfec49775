//! Sending a request to the staff, and joining the waitlist.

use std::sync::Arc;

use maitre_booking::{
    EnquiryView, MailChoices, Obstacle, UpgradeChoices, add_enquiries, check_contact,
    fill_from_profile, inputs, plan_for_table, request_by,
};
use maitre_engine::{
    Answers, Area, Channel, Contact, Day, Email, Enquiry, EnquiryKind, Extras, Flag, Flexibility,
    GivenTime, Labels, Language, Line, List, LocalTime, Name, OrBlank, PartySize, Text, Venue,
};
use maitre_runtime::{
    Access, Caller, Code, Core, Effect, Error, Operation, Outcome, Prepared, Result, Runnable,
    Secret, Spec, VenueRef, WriteContext, WritePlan, limits::LARGEST_WAIT,
};
use schemars::{JsonSchema, Schema};
use serde::{Deserialize, Serialize};

use crate::{
    command::{BookingCommand, first_sent, prepare_in_own_book},
    wait::view_after,
};

/// The fields of a `NewEnquiry` that only the waitlist takes.
const WAITING_FIELDS: [&str; 3] = ["venues", "to_date", "auto_accept"];

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(transform = without_waiting_fields)]
pub struct RequestReservation(pub NewEnquiry);

fn without_waiting_fields(schema: &mut Schema) {
    if let Some(fields) = schema.get_mut("properties").and_then(|fields| fields.as_object_mut()) {
        fields.retain(|name, _| !WAITING_FIELDS.contains(&&**name));
    }
    if let Some(required) = schema.get_mut("required").and_then(|names| names.as_array_mut()) {
        required.insert(0, "venue".into());
    }
}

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
        let NewEnquiry { venues, to_date, auto_accept, .. } = &self.0;
        let sent = [!venues.is_empty(), to_date.is_some(), auto_accept.0];
        match first_sent([0, 1, 2].map(|n| (WAITING_FIELDS[n], sent[n]))) {
            Some(field) => Err(Error::invalid(field, "is only for join_waitlist")),
            None => self.0.add(EnquiryKind::Request, ctx.secret("manage_"), ctx),
        }
    }

    fn plan(&self, core: &Core, _: &Caller) -> Option<WritePlan> {
        self.0.plan(core)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct JoinWaitlist(pub NewEnquiry);

impl Operation for JoinWaitlist {
    const SPEC: Spec = Spec {
        name: "join_waitlist",
        description: "Wait for a time that is full, at one venue or several, on one day or several. \
                      The first table that comes free is booked with auto_accept, and otherwise \
                      held for accept_offer. The guest is mailed. It is not a booking.",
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
        self.0.add(EnquiryKind::Waitlist, ctx.secret("manage_"), ctx)
    }

    fn plan(&self, core: &Core, _: &Caller) -> Option<WritePlan> {
        self.0.plan(core)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEnquiry {
    pub venue: Option<VenueRef>,
    /// In place of venue: any of these would do.
    #[serde(default)]
    pub venues: List<VenueRef, LARGEST_WAIT>,
    pub date_time: GivenTime,
    /// The same time would do on each day up to this one.
    pub to_date: Option<Day>,
    /// Books a table that comes free at once, if it needs no card.
    #[serde(default)]
    pub auto_accept: Flag,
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
    /// Of the guest's mail: en, fr, de, es or it.
    pub language: Option<Language>,
    /// To get_venue's questions.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub answers: Answers,
    /// False sends no texts to the phone.
    #[schemars(extend("x-advanced" = true))]
    pub allows_texts: Option<Flag>,
    /// The guest has agreed to the venue's news and offers.
    #[schemars(extend("x-advanced" = true))]
    pub allows_marketing: Option<Flag>,
}

impl NewEnquiry {
    /// None for a wait across venues or days, which runs alone.
    fn plan(&self, core: &Core) -> Option<WritePlan> {
        let is_single = self.venues.is_empty() && self.to_date.is_none();
        plan_for_table(core, self.venue.as_ref().filter(|_| is_single)?, self.date_time)
    }

    /// Stores it, with `token` as its manage token. A venue or a day that could never seat the
    /// party is left out, and it is refused only if all are.
    pub fn add(
        self,
        kind: EnquiryKind,
        token: Secret,
        ctx: &mut WriteContext,
    ) -> Result<Outcome<EnquiryView, Obstacle>> {
        let (mut parts, mut refusal) = (Vec::new(), None);
        for (venue, at) in self.places_and_times(ctx)? {
            match self.part(ctx, kind, (&venue, at), &token)? {
                Outcome::Done(enquiry) => parts.push(enquiry),
                Outcome::Refused(obstacle) => drop(refusal.get_or_insert(obstacle)),
            }
        }
        if let Some(obstacle) = refusal.filter(|_| parts.is_empty()) {
            return Ok(Outcome::Refused(obstacle));
        }
        let first = add_enquiries(ctx, parts)?;
        let view = view_after(ctx, first.id, Some(&token))?;
        Ok(Outcome::Done(EnquiryView { manage_token: Some(token), ..view }))
    }

    /// Locks the venues, and gives each with its time on each day. Earlier days come first.
    fn places_and_times(&self, ctx: &mut WriteContext) -> Result<Vec<(Arc<Venue>, LocalTime)>> {
        let named: Vec<&VenueRef> = self.venue.iter().chain(&*self.venues).collect();
        if named.len() > 1 {
            let mut rids = named.iter().map(|name| ctx.rid(name)).collect::<Result<Vec<_>>>()?;
            rids.sort();
            rids.into_iter().try_for_each(|rid| ctx.lock_any_venue(rid).map(drop))?;
        }
        let mut venues: Vec<(Arc<Venue>, LocalTime)> = Vec::new();
        for name in named {
            let venue = ctx.lock_named_venue(name)?;
            if venues.iter().all(|(known, _)| known.rid != venue.rid) {
                venues.push((venue.clone(), inputs::local_time(&venue, self.date_time)?));
            }
        }
        let first_day = inputs::required(venues.first(), "venue")?.1.date();
        let days = self.to_date.map_or(1, |last| last.days_since(first_day) + 1);
        if days < 1 || days as usize * venues.len() > LARGEST_WAIT {
            let problem = format!(
                "must be from date_time's day on, for {LARGEST_WAIT} venues and days in all"
            );
            return Err(Error::invalid("to_date", problem));
        }
        let on_day = |n: i64| {
            venues.iter().map(move |(venue, first)| {
                let later = LocalTime::on(first.date().plus(n), first.wall_clock().1.into());
                (venue.clone(), if n == 0 { *first } else { later })
            })
        };
        Ok((0..days).flat_map(on_day).collect())
    }

    /// The enquiry for one venue and time.
    fn part(
        &self,
        ctx: &mut WriteContext,
        kind: EnquiryKind,
        (venue, at): (&Arc<Venue>, LocalTime),
        token: &Secret,
    ) -> Result<Outcome<Enquiry, Obstacle>> {
        let ask =
            inputs::ask(venue, self.party_size, None, self.area.0.as_ref(), Some(&self.needs))?;
        let mut request = request_by(ctx.tx, ctx.caller, venue, at, ask)?;
        let waits = kind == EnquiryKind::Waitlist;
        (request.pass.by_request, request.channel) = (!waits, Channel::Online);
        let mut upgrades = venue.choose_upgrades(&self.upgrades, &[])?;
        venue.add_only_menus(&mut upgrades, self.party_size);
        // A waiting party pays when it takes an offer, so there must be a way to pay.
        let quote = venue.quote(at, self.party_size, &upgrades);
        request.quote = quote.as_ref().filter(|_| !ctx.core.abilities.takes_cards);
        let day = request.day(venue);
        if let Err(refusal) = ctx.service(venue.rid, day)?.check_enquiry(&request) {
            return Obstacle::from_refusal(refusal, venue, &request, || None).map(Outcome::Refused);
        }

        let NewEnquiry { first_name, last_name, email, special_request, .. } = self.clone();
        let phone = inputs::phone(venue, self.phone.0.as_ref())?;
        let mut contact =
            Contact { first_name: first_name.0, last_name: last_name.0, email: email.0, phone };
        venue.check_upgrades(&upgrades, self.party_size)?;
        let [allergies, dietary, needs] =
            [&self.allergies, &self.dietary, &self.needs].map(Labels::clone);
        let mut extras = Extras {
            special_request: special_request.0,
            allergies,
            dietary,
            needs,
            upgrades,
            answers: self.answers.clone(),
            ..Extras::default()
        };
        let NewEnquiry { language, allows_texts, allows_marketing, .. } = *self;
        MailChoices { language, allows_texts, allows_marketing }.apply(
            &mut extras,
            venue,
            ctx.now,
        )?;
        fill_from_profile(ctx, &mut contact, &mut extras)?;
        check_contact(&contact)?;
        let maker = (ctx.caller.id().clone(), token.digest());
        let enquiry = Enquiry::new(
            (venue.rid, day, at),
            kind,
            request.ask,
            (contact, extras),
            maker,
            ctx.now,
        );
        Ok(Outcome::Done(Enquiry {
            flexibility: self.flexible_minutes.unwrap_or(Flexibility::of::<30>()),
            auto_accept: self.auto_accept.0,
            ..enquiry
        }))
    }
}
