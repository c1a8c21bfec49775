//! Changing a reservation in one step, which either works or leaves it as it was.

use maitre_booking::{
    AcceptedFee, AddressKind, ChangeOrder, Consent, DueHours, MailChoices, Obstacle, Payment,
    ReservationView, TableIds, UpgradeChoices, change, check_changeable, check_revision,
    corrected_contact, inputs, live_hold, request_by, time_and_size_of_hold,
};
use maitre_engine::{
    Answers, Area, Author, ConfirmationNumber, Contact, Email, Extras, Flag, GivenTime, Hold,
    Labels, Language, Line, List, Minutes, Name, OrBlank, PartySize, Request, Reservation,
    Revision, State, Text, Venue,
};
use maitre_payments::check_takes_cards;
use maitre_runtime::{
    Access, Code, Effect, Error, Operation, Outcome, Prepared, Result, Runnable, Secret, Spec,
    WriteContext,
};
use maitre_store::tables::holds;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    at_provider::{RemoteCall, WantedInput},
    command::{BookingCommand, Relayed, Target, first_sent, prepare_relayed},
    for_guest::ForGuest,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ModifyReservation {
    pub confirmation_number: ConfirmationNumber,
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
    pub date_time: Option<GivenTime>,
    pub party_size: Option<PartySize>,
    /// A hold to move into, in place of date_time and party_size.
    #[serde(default)]
    pub hold_id: OrBlank<Secret>,
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
    /// Later mail goes here.
    pub email: Option<Email>,
    pub phone: Option<Line<40>>,
    /// Takes the email or the phone off the booking.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub remove: List<AddressKind, 2>,
    /// Empty for any area.
    pub area: Option<OrBlank<Area>>,
    pub special_request: Option<OrBlank<Text<2000>>>,
    pub allergies: Option<Labels>,
    pub dietary: Option<Labels>,
    pub needs: Option<Labels>,
    /// Replaces them all. If left out, a menu for each guest follows party_size.
    pub upgrades: Option<UpgradeChoices>,
    /// Of the guest's mail: en, fr, de, es or it.
    #[schemars(extend("x-advanced" = true))]
    pub language: Option<Language>,
    /// To get_venue's questions. Replaces them all.
    #[schemars(extend("x-advanced" = true))]
    pub answers: Option<Answers>,
    /// Refuses the change if the reservation is no longer at this revision.
    pub expected_revision: Option<Revision>,
    /// For a host.
    #[schemars(extend("x-advanced" = true))]
    pub state: Option<State>,
    /// For a host: pins the party to these tables. An empty list unpins it.
    #[schemars(extend("x-advanced" = true))]
    pub tables: Option<TableIds>,
    /// For a host: in place of the shift's turn time.
    #[schemars(extend("x-advanced" = true))]
    pub duration_minutes: Option<Minutes>,
    /// For a host: the guest never sees these.
    #[schemars(extend("x-advanced" = true))]
    pub notes: Option<OrBlank<Text<4000>>>,
    pub accept_fee: Option<AcceptedFee>,
    /// For a host: drops the fee for a cancellation or a no-show.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub waive_fee: Flag,
    /// For a host: if the change needs a card or more money, makes it, and sends the guest a link
    /// that is due in this many hours.
    #[schemars(extend("x-advanced" = true))]
    pub due_hours: Option<DueHours>,
    /// For a host: makes the change without asking for a card or more money.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub waive_payment: Flag,
    /// For a host: false sends the guest no mail or text about this change.
    #[schemars(extend("x-advanced" = true))]
    pub notify: Option<Flag>,
    /// For a host: waives every rule, except that a table is never shared.
    #[serde(default, rename = "override")]
    #[schemars(extend("x-advanced" = true))]
    pub overrides: Flag,
}

impl ModifyReservation {
    /// A change that changes nothing, on which to set fields.
    pub fn new(confirmation_number: ConfirmationNumber) -> ModifyReservation {
        ModifyReservation {
            confirmation_number,
            manage_token: OrBlank(None),
            date_time: None,
            party_size: None,
            hold_id: OrBlank(None),
            first_name: None,
            last_name: None,
            email: None,
            phone: None,
            remove: List::default(),
            area: None,
            special_request: None,
            allergies: None,
            dietary: None,
            needs: None,
            upgrades: None,
            language: None,
            answers: None,
            expected_revision: None,
            state: None,
            tables: None,
            duration_minutes: None,
            notes: None,
            accept_fee: None,
            waive_fee: Flag(false),
            due_hours: None,
            waive_payment: Flag(false),
            notify: None,
            overrides: Flag(false),
        }
    }
}

impl Operation for ModifyReservation {
    const SPEC: Spec = Spec {
        name: "modify_reservation",
        description: "Change a booking's time, size, area, requests, name or contact. Send only what changes. If \
                      it is refused the old booking stands, so never cancel in order to rebook. \
                      A late change is refused with fee_due until accept_fee matches.",
        access: Access::Anyone,
        effect: Effect::Overwrites,
        errors: &[
            Code::SlotUnavailable,
            Code::HoldExpired,
            Code::DuplicateBooking,
            Code::RevisionConflict,
            Code::InvalidTransition,
            Code::GracePeriod,
            Code::FeeDue,
            Code::CardRequired,
        ],
        example: r#"{"confirmation_number": 100001, "date_time": "2026-11-14T19:30"}"#,
    };
    type Output = ReservationView;
}

impl Runnable for ModifyReservation {
    fn prepare(self) -> Prepared {
        prepare_relayed(self)
    }
}

impl BookingCommand for ModifyReservation {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<ReservationView, Obstacle>> {
        let (venue, before) =
            ctx.reservation_to_reseat(self.confirmation_number, self.manage_token.0.as_ref())?;
        self.check_allowed(ctx, &venue, &before)?;
        let hold = self.hold(ctx, &before)?;
        let request = Request {
            hold: hold.as_ref(),
            reservation: Some(&before),
            tables: self.tables.as_deref(),
            overrides: self.overrides.0,
            ..self.request(ctx, &venue, &before, hold.as_ref())?
        };
        let mut order = self.order(&venue, &before, ctx.caller.hosts(venue.rid))?;
        let choices = MailChoices { language: self.language, ..MailChoices::default() };
        choices.apply(&mut order.extras, &venue, ctx.now)?;
        change(ctx, ctx.actor, &venue, &request, order)?.try_map(|after| {
            let (caller, token) = (ctx.caller, self.manage_token.0.as_ref());
            let for_guest = ForGuest::read((ctx.core, ctx.tx, caller), &after, &venue, token)?;
            let view = ReservationView::after_change(ctx, &venue, after)?;
            Ok(for_guest.add_to(view.with_warnings(ctx.core, &venue)))
        })
    }
}

impl Relayed for ModifyReservation {
    fn target(&self) -> Option<Target> {
        Some(Target::Reservation(self.confirmation_number, self.manage_token.0.clone()))
    }

    fn unsupported_field(&self) -> Option<&'static str> {
        let has_labels =
            |labels: &Option<Labels>| labels.as_ref().is_some_and(|all| !all.is_empty());
        first_sent([
            ("first_name", self.first_name.is_some()),
            ("last_name", self.last_name.is_some()),
            ("email", self.email.is_some()),
            ("phone", self.phone.is_some()),
            ("remove", !self.remove.is_empty()),
            ("area", matches!(self.area, Some(OrBlank(Some(_))))),
            ("special_request", matches!(self.special_request, Some(OrBlank(Some(_))))),
            ("allergies", has_labels(&self.allergies)),
            ("dietary", has_labels(&self.dietary)),
            ("needs", has_labels(&self.needs)),
            ("upgrades", self.upgrades.as_ref().is_some_and(|all| !all.is_empty())),
            ("answers", self.answers.as_ref().is_some_and(|all| !all.is_empty())),
            ("state", self.state.is_some()),
            ("tables", self.tables.as_ref().is_some_and(|all| !all.is_empty())),
            ("duration_minutes", self.duration_minutes.is_some()),
            ("notes", matches!(self.notes, Some(OrBlank(Some(_))))),
            ("waive_fee", self.waive_fee.0),
            ("due_hours", self.due_hours.is_some()),
            ("waive_payment", self.waive_payment.0),
            ("notify", self.notify == Some(Flag(true))),
            ("override", self.overrides.0),
        ])
    }

    async fn run_at_provider(self, call: &mut RemoteCall) -> Result<ReservationView> {
        let before = call.reservation(self.confirmation_number, self.manage_token.0).await?;
        let wanted = WantedInput {
            hold_id: self.hold_id.0,
            date_time: self.date_time,
            party_size: self.party_size,
        };
        call.change(before, wanted, self.expected_revision, self.accept_fee).await
    }
}

impl ModifyReservation {
    fn order(&self, venue: &Venue, before: &Reservation, is_by_host: bool) -> Result<ChangeOrder> {
        let given = Contact {
            first_name: self.first_name.clone(),
            last_name: self.last_name.clone(),
            email: self.email.clone(),
            phone: inputs::phone(venue, self.phone.as_ref())?,
        };
        let Extras {
            special_request,
            allergies,
            dietary,
            needs,
            upgrades,
            answers,
            language,
            consents,
        } = before.extras.clone();
        Ok(ChangeOrder {
            contact: corrected_contact(&before.contact, given, &self.remove, is_by_host)?,
            extras: Extras {
                special_request: self
                    .special_request
                    .clone()
                    .map_or(special_request, |text| text.0),
                allergies: self.allergies.clone().unwrap_or(allergies),
                dietary: self.dietary.clone().unwrap_or(dietary),
                needs: self.needs.clone().unwrap_or(needs),
                upgrades: match &self.upgrades {
                    Some(chosen) => venue.choose_upgrades(chosen, &upgrades)?,
                    None => upgrades,
                },
                answers: self.answers.clone().unwrap_or(answers),
                language,
                consents,
            },
            notes: self.notes.clone().map_or(before.notes.clone(), |text| text.0),
            state: self.state.unwrap_or(before.state),
            author: if is_by_host {
                Author::Staff { waives_fee: self.waive_fee.0 }
            } else {
                Author::Guest
            },
            consent: Consent::Fee(self.accept_fee),
            payment: Payment::new(self.due_hours, self.waive_payment.0),
            tells_guest: self.notify != Some(Flag(false)),
            token_in_use: self.manage_token.0.as_ref().map(Secret::digest),
        })
    }

    fn check_allowed(&self, ctx: &WriteContext, venue: &Venue, before: &Reservation) -> Result<()> {
        let sent = [
            ("state", self.state.is_some()),
            ("tables", self.tables.is_some()),
            ("duration_minutes", self.duration_minutes.is_some()),
            ("notes", self.notes.is_some()),
            ("waive_fee", self.waive_fee.0),
            ("due_hours", self.due_hours.is_some()),
            ("waive_payment", self.waive_payment.0),
            ("notify", self.notify.is_some()),
            ("override", self.overrides.0),
        ];
        ctx.caller.check_host_fields(before.rid, &sent)?;
        self.due_hours.map_or(Ok(()), |_| check_takes_cards(ctx.core))?;
        check_revision(before, self.expected_revision)?;
        // The booking service checks this too. Checking here reports it ahead of any fault in the
        // rest of the input.
        check_changeable(ctx.caller, venue, before, ctx.now)
    }

    fn hold(&self, ctx: &mut WriteContext, before: &Reservation) -> Result<Option<Hold>> {
        let Some(hold_id) = &self.hold_id.0 else { return Ok(None) };
        let is_foreign = |hold: Hold| {
            hold.rid != before.rid || hold.replaces.is_some_and(|number| number != before.number)
        };
        // The hold's venue is checked before it is locked, since locking a second venue could
        // deadlock.
        if holds::get(ctx.tx, &hold_id.digest())?.is_some_and(is_foreign) {
            return Err(Error::invalid("hold_id", "is for another venue or reservation"));
        }
        Ok(Some(live_hold(ctx, hold_id)?.1))
    }

    fn request<'a>(
        &self,
        ctx: &mut WriteContext,
        venue: &Venue,
        Reservation { sitting, .. }: &Reservation,
        hold: Option<&Hold>,
    ) -> Result<Request<'a>> {
        let asked = self.date_time.map(|given| inputs::local_time(venue, given)).transpose()?;
        let (at, party) = match hold {
            Some(hold) => time_and_size_of_hold(hold, asked, self.party_size)?,
            None => (asked.unwrap_or(sitting.at), self.party_size.unwrap_or(sitting.party)),
        };
        let held_area = hold.and_then(|hold| hold.sitting.wishes.area.as_ref());
        let area = self.area.as_ref().map_or(held_area, |area| area.0.as_ref());
        let mut ask = inputs::ask(venue, party, Some(sitting), area, self.needs.as_ref())?;
        if self.area == Some(OrBlank(None)) {
            ask.wishes.area = None;
        }
        ask.wishes.accessible |= hold.is_some_and(|hold| hold.sitting.wishes.accessible);
        ask.minutes = self.duration_minutes.or(ask.minutes);
        request_by(ctx.tx, ctx.caller, venue, at, ask)
    }
}
