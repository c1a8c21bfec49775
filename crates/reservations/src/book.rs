//! Booking a table.

use std::{mem::take, sync::Arc};

use maitre_booking::{
    DueHours, MailChoices, NewBooking, Obstacle, Payment, ReservationView, TableIds,
    UpgradeChoices, add_labels, check_contact, fill_from_profile, inputs, live_hold, plan_booking,
    plan_for_table, request_by, time_and_size_of_hold,
};
use maitre_engine::{
    Answers, Area, Channel, Contact, Email, Extras, Flag, GivenTime, Gpid, Hold, Labels, Language,
    Line, Minutes, Name, OrBlank, PartySize, Request, State, Text, Venue, minute_of,
};
use maitre_payments::check_takes_cards;
use maitre_runtime::{
    Access, Caller, Code, Core, Effect, Error, Operation, Outcome, Prepared, Result, Runnable,
    Secret, Spec, VenueRef, WriteContext, WritePlan,
};
use maitre_store::{GuestFilter, tables::guests};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    at_provider::{RemoteCall, WantedInput},
    command::{
        BookingCommand, Relayed, Target, book_in_own_book, first_sent, prepare_relayed,
        with_payment_url,
    },
    for_guest::ForGuest,
};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BookReservation {
    /// From create_hold. Without one, give venue, date_time and party_size.
    pub hold_id: OrBlank<Secret>,
    pub venue: Option<VenueRef>,
    pub date_time: Option<GivenTime>,
    pub party_size: Option<PartySize>,
    pub first_name: OrBlank<Name>,
    pub last_name: OrBlank<Name>,
    pub email: OrBlank<Email>,
    pub phone: OrBlank<Line<40>>,
    pub special_request: OrBlank<Text<2000>>,
    pub area: OrBlank<Area>,
    pub allergies: Labels,
    pub dietary: Labels,
    /// From get_upgrades. Some venues need some.
    pub upgrades: UpgradeChoices,
    /// Such as wheelchair or high chair.
    pub needs: Option<Labels>,
    /// Of the guest's mail: en, fr, de, es or it.
    pub language: Option<Language>,
    /// To get_venue's questions.
    #[schemars(extend("x-advanced" = true))]
    pub answers: Answers,
    /// False sends no texts to the phone.
    #[schemars(extend("x-advanced" = true))]
    pub allows_texts: Option<Flag>,
    /// The guest has agreed to the venue's news and offers.
    #[schemars(extend("x-advanced" = true))]
    pub allows_marketing: Option<Flag>,
    /// Where the guest came from, such as instagram. Reports show it in the source.
    #[schemars(extend("x-advanced" = true))]
    pub source_tag: OrBlank<Line<30>>,
    /// Your own code for this booking.
    #[schemars(extend("x-advanced" = true))]
    pub external_reference: OrBlank<Line<100>>,
    /// For a host: a known guest, in place of a name and contact.
    #[schemars(extend("x-advanced" = true))]
    pub gpid: OrBlank<Gpid>,
    /// For a host: booked, if the guest has yet to confirm.
    #[schemars(extend("x-advanced" = true))]
    pub state: Option<State>,
    /// For a host: pins the party to these tables.
    #[schemars(extend("x-advanced" = true))]
    pub tables: Option<TableIds>,
    /// For a host: in place of the shift's turn time.
    #[schemars(extend("x-advanced" = true))]
    pub duration_minutes: Option<Minutes>,
    /// For a host: the guest never sees these.
    #[schemars(extend("x-advanced" = true))]
    pub notes: OrBlank<Text<4000>>,
    /// For a host: false sends the guest no mail, text or reminder.
    #[schemars(extend("x-advanced" = true))]
    pub notify: Option<Flag>,
    /// For a host: if it needs a card, book it anyway, and give the guest this many hours to pay
    /// by a link.
    #[schemars(extend("x-advanced" = true))]
    pub due_hours: Option<DueHours>,
    /// For a host: asks for no card or deposit.
    #[schemars(extend("x-advanced" = true))]
    pub waive_payment: Flag,
    /// For a host: waives every rule, except that a table is never shared.
    #[serde(rename = "override")]
    #[schemars(extend("x-advanced" = true))]
    pub overrides: Flag,
}

impl Operation for BookReservation {
    const SPEC: Spec = Spec {
        name: "book_reservation",
        description: "Book a table, once the diner has agreed to it. It needs no hold. Give \
                      first_name, last_name, and email or phone. Keep the confirmation_number and \
                      manage_token. To move a booking, use modify_reservation.",
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: &[
            Code::SlotUnavailable,
            Code::HoldExpired,
            Code::DuplicateBooking,
            Code::CardRequired,
            Code::ConfirmationRequired,
        ],
        example: r#"{"venue": "harbor-table", "date_time": "2026-11-14T19:00", "party_size": 2,
                     "first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}"#,
    };
    type Output = ReservationView;
}

impl Runnable for BookReservation {
    fn prepare(self) -> Prepared {
        prepare_relayed(self)
    }
}

impl BookingCommand for BookReservation {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<ReservationView, Obstacle>> {
        self.book(ctx, Arrival::Later)
    }

    fn plan(&self, core: &Core, caller: &Caller) -> Option<WritePlan> {
        let venue = self.venue.as_ref().filter(|_| self.hold_id.0.is_none())?;
        let plan = plan_for_table(core, venue, self.date_time?)?;
        let phone = inputs::phone(&plan.venue, self.phone.0.as_ref()).ok()?;
        let addresses = Contact { email: self.email.0.clone(), phone, ..Contact::default() };
        Some(plan_booking(core, plan, caller, addresses))
    }
}

impl Relayed for BookReservation {
    fn target(&self) -> Option<Target> {
        self.hold_id.0.clone().map(Target::Hold).or(self.venue.clone().map(Target::Venue))
    }

    fn unsupported_field(&self) -> Option<&'static str> {
        first_sent([
            ("area", self.area.0.is_some()),
            ("upgrades", !self.upgrades.is_empty()),
            ("answers", !self.answers.is_empty()),
            ("allows_texts", self.allows_texts.is_some()),
            ("allows_marketing", self.allows_marketing.is_some()),
            ("external_reference", self.external_reference.0.is_some()),
            ("gpid", self.gpid.0.is_some()),
            ("state", self.state.is_some()),
            ("tables", self.tables.as_ref().is_some_and(|tables| !tables.is_empty())),
            ("duration_minutes", self.duration_minutes.is_some()),
            ("notes", self.notes.0.is_some()),
            ("due_hours", self.due_hours.is_some()),
            ("waive_payment", self.waive_payment.0),
            ("notify", self.notify == Some(Flag(true))),
            ("override", self.overrides.0),
        ])
    }

    async fn run_at_provider(mut self, call: &mut RemoteCall) -> Result<ReservationView> {
        let (contact, extras) = self.take_typed_details(call.venue())?;
        let wanted = WantedInput {
            hold_id: self.hold_id.0,
            date_time: self.date_time,
            party_size: self.party_size,
        };
        call.book(wanted, contact, extras).await
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    Later,
    /// The party has walked in.
    Now,
}

impl BookReservation {
    /// Books in this server's book. A party that walks in is seated now, and need not give a name.
    pub(crate) fn book(
        mut self,
        ctx: &mut WriteContext,
        arrival: Arrival,
    ) -> Result<Outcome<ReservationView, Obstacle>> {
        let walks_in = arrival == Arrival::Now;
        let (venue, hold) = self.venue_and_hold(ctx)?;
        self.check_host_fields(ctx, &venue)?;
        let manage_token = ctx.secret("manage_");
        let new = self.details(ctx, &venue, &manage_token, walks_in)?;
        let request = self.request(ctx, &venue, hold.as_ref(), walks_in)?;
        book_in_own_book(ctx, &venue, request, new)?.try_map(|r| {
            let for_guest = ForGuest::read((ctx.core, ctx.tx, ctx.caller), &r, &venue, None)?;
            let view = ReservationView::new(r, &venue, ctx.caller, ctx.now);
            let view = view.with_new_token(ctx.core, manage_token).with_warnings(ctx.core, &venue);
            with_payment_url(ctx, for_guest.add_to(view))
        })
    }

    fn venue_and_hold(&self, ctx: &mut WriteContext) -> Result<(Arc<Venue>, Option<Hold>)> {
        let Some(hold_id) = &self.hold_id.0 else {
            let missing = || Error::invalid("venue", "is required, unless there is a hold");
            return Ok((ctx.lock_named_venue(self.venue.as_ref().ok_or_else(missing)?)?, None));
        };
        let (venue, hold) = live_hold(ctx, hold_id)?;
        ctx.caller.check_covers(venue.rid)?;
        match self.venue.as_ref().map(|named| ctx.rid(named)).transpose()? {
            Some(rid) if rid != venue.rid => Err(Error::invalid("hold_id", "is for another venue")),
            _ if hold.replaces.is_some() => {
                Err(Error::invalid("hold_id", "is for a move: use modify_reservation"))
            }
            _ => Ok((venue, Some(hold))),
        }
    }

    fn check_host_fields(&self, ctx: &WriteContext, venue: &Venue) -> Result<()> {
        let sent = [
            ("gpid", self.gpid.0.is_some()),
            ("state", self.state.is_some()),
            ("tables", self.tables.is_some()),
            ("duration_minutes", self.duration_minutes.is_some()),
            ("notes", self.notes.0.is_some()),
            ("due_hours", self.due_hours.is_some()),
            ("waive_payment", self.waive_payment.0),
            ("notify", self.notify.is_some()),
            ("override", self.overrides.0),
        ];
        ctx.caller.check_host_fields(venue.rid, &sent)?;
        self.due_hours.map_or(Ok(()), |_| check_takes_cards(ctx.core))?;
        if self.state.is_some_and(|state| !state.is_expected()) {
            return Err(Error::invalid("state", "must be booked or confirmed for a new booking"));
        }
        Ok(())
    }

    fn take_typed_details(&mut self, venue: &Venue) -> Result<(Contact, Extras)> {
        let contact = Contact {
            first_name: self.first_name.0.take(),
            last_name: self.last_name.0.take(),
            email: self.email.0.take(),
            phone: inputs::phone(venue, self.phone.0.as_ref())?,
        };
        let extras = Extras {
            special_request: self.special_request.0.take(),
            allergies: take(&mut self.allergies),
            dietary: take(&mut self.dietary),
            needs: self.needs.clone().unwrap_or_default(),
            upgrades: venue.choose_upgrades(&self.upgrades, &[])?,
            answers: take(&mut self.answers),
            ..Extras::default()
        };
        Ok((contact, extras))
    }

    fn details(
        &mut self,
        ctx: &mut WriteContext,
        venue: &Venue,
        token: &Secret,
        walks_in: bool,
    ) -> Result<NewBooking> {
        let (mut contact, mut extras) = self.take_typed_details(venue)?;
        let BookReservation { language, allows_texts, allows_marketing, .. } = *self;
        MailChoices { language, allows_texts, allows_marketing }.apply(
            &mut extras,
            venue,
            ctx.now,
        )?;
        fill_from_profile(ctx, &mut contact, &mut extras)?;
        if let Some(gpid) = self.gpid.0 {
            let filter =
                GuestFilter { gpid: Some(gpid), seen_by: Some(&[venue.rid]), ..Default::default() };
            let guest = guests::list(ctx.tx, &filter, 1)?.pop();
            let guest = guest.ok_or_else(|| Error::not_found("guest").at("gpid"))?;
            add_labels(&mut extras.allergies, guest.allergies, "allergies")?;
            contact = contact.or(guest.contact);
        } else if ctx.caller.is_staff() && !walks_in {
            // On the telephone, a last name may be all that there is time for.
            inputs::required(contact.last_name.as_ref(), "last_name")?;
        } else if !walks_in && !self.overrides.0 {
            check_contact(&contact)?;
        }
        Ok(NewBooking {
            gpid: self.gpid.0,
            state: if walks_in { State::Seated } else { self.state.unwrap_or(State::Confirmed) },
            notes: self.notes.0.take(),
            external_reference: self.external_reference.0.take(),
            payment: Payment::new(self.due_hours, self.waive_payment.0),
            source: self.source_tag.0.as_ref().map(|tag| ctx.actor.source_with(tag)),
            notifies: self.notify != Some(Flag(false)),
            ..NewBooking::new(contact, extras, ctx.caller.id().clone(), token.digest())
        })
    }

    fn request<'a>(
        &'a self,
        ctx: &mut WriteContext,
        venue: &Venue,
        hold: Option<&'a Hold>,
        walks_in: bool,
    ) -> Result<Request<'a>> {
        let asked = self.date_time.map(|given| inputs::local_time(venue, given)).transpose()?;
        let asked = asked.or_else(|| walks_in.then(|| venue.zone().local(minute_of(ctx.now))));
        let (at, party) = match hold {
            Some(hold) => time_and_size_of_hold(hold, asked, self.party_size)?,
            None => (
                inputs::required(asked, "date_time")?,
                inputs::required(self.party_size, "party_size")?,
            ),
        };
        let before = hold.map(|hold| &hold.sitting);
        let mut ask = inputs::ask(venue, party, before, self.area.0.as_ref(), self.needs.as_ref())?;
        ask.wishes.accessible |= before.is_some_and(|held| held.wishes.accessible);
        ask.minutes = self.duration_minutes;
        let request = request_by(ctx.tx, ctx.caller, venue, at, ask)?;
        Ok(Request {
            hold,
            tables: self.tables.as_deref(),
            seated_at: walks_in.then_some(ctx.now),
            overrides: self.overrides.0,
            channel: if walks_in { Channel::WalkIn } else { request.channel },
            ..request
        })
    }
}
