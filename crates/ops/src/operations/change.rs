//! Changing a reservation in one step, which either works or leaves it as it was.

use maitre_engine::*;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Accepted, ChangeOptions,
    book::TableIds,
    correcting::{Address, corrected},
    inputs::{self, AcceptedFee},
    lifecycle::{StateChange, check_changeable, check_revision},
    party::UpgradeChoices,
    placing::held,
};
use crate::{
    Access, Code, Effect, Error, Result, Spec,
    catalogue::{Command, Operation},
    runtime::WriteContext,
    secret::Secret,
    views::ReservationView,
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ModifyReservation {
    confirmation_number: ConfirmationNumber,
    #[serde(default)]
    manage_token: OrBlank<Secret>,
    date_time: Option<GivenTime>,
    party_size: Option<PartySize>,
    /// A hold to move into, in place of date_time and party_size.
    #[serde(default)]
    hold_id: OrBlank<Secret>,
    first_name: Option<Name>,
    last_name: Option<Name>,
    /// Later mail goes here.
    email: Option<Email>,
    phone: Option<Line<40>>,
    /// Takes the email or the phone off the booking.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    remove: List<Address, 2>,
    /// Empty for any area.
    area: Option<OrBlank<Area>>,
    special_request: Option<OrBlank<Text<2000>>>,
    allergies: Option<Labels>,
    dietary: Option<Labels>,
    needs: Option<Labels>,
    /// Replaces them all. If left out, a menu for each guest follows party_size.
    upgrades: Option<UpgradeChoices>,
    /// Refuses the change if the reservation is no longer at this revision.
    expected_revision: Option<Revision>,
    /// For a host.
    #[schemars(extend("x-advanced" = true))]
    state: Option<State>,
    /// For a host: pins the party to these tables. An empty list unpins it.
    #[schemars(extend("x-advanced" = true))]
    tables: Option<TableIds>,
    /// For a host: in place of the shift's turn time.
    #[schemars(extend("x-advanced" = true))]
    duration_minutes: Option<Minutes>,
    /// For a host: the guest never sees these.
    #[schemars(extend("x-advanced" = true))]
    notes: Option<OrBlank<Text<4000>>>,
    accept_fee: Option<AcceptedFee>,
    /// For a host: drops the fee for a cancellation or a no-show.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    waive_fee: Flag,
    /// For a host: false sends the guest no mail or text about this change.
    #[schemars(extend("x-advanced" = true))]
    notify: Option<Flag>,
    /// For a host: waives every rule, except that a table is never shared.
    #[serde(default, rename = "override")]
    #[schemars(extend("x-advanced" = true))]
    overrides: Flag,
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

impl Command for ModifyReservation {
    fn run(self, ctx: &mut WriteContext) -> Result<ReservationView> {
        let (venue, before) =
            ctx.reservation(self.confirmation_number, self.manage_token.0.as_ref())?;
        self.check_allowed(ctx, &venue, &before)?;
        let hold = self.hold(ctx, &before)?;
        let mut after = before.clone();
        let change = StateChange {
            state: self.state.unwrap_or(before.state),
            accept_fee: self.accept_fee,
            waives_fee: self.waive_fee.0,
            overrides: self.overrides.0,
        };
        let transition = change.apply(ctx, &venue, &mut after)?;
        let request = Request {
            hold: hold.as_ref(),
            reservation: Some(&before),
            tables: self.tables.as_deref(),
            seated_at: after.seated_at.filter(|_| after.state == State::Seated),
            overrides: self.overrides.0,
            ..self.request(ctx, &venue, &before, hold.as_ref())?
        };
        let is_by_staff = ctx.caller.hosts(venue.rid);
        let given = Contact {
            first_name: self.first_name,
            last_name: self.last_name,
            email: self.email,
            phone: inputs::phone(&venue, self.phone.as_ref())?,
        };
        after.contact = corrected(&before.contact, given, &self.remove, is_by_staff)?;
        ctx.end_misdirected_links(&before, &after.contact, self.manage_token.0.as_ref())?;
        after.notes = self.notes.map_or(after.notes, |text| text.0);
        let Extras { special_request, allergies, dietary, needs, upgrades } = after.extras;
        after.extras = Extras {
            special_request: self.special_request.map_or(special_request, |text| text.0),
            allergies: self.allergies.unwrap_or(allergies),
            dietary: self.dietary.unwrap_or(dietary),
            needs: self.needs.unwrap_or(needs),
            upgrades: match self.upgrades {
                Some(chosen) => venue.choose_upgrades(&chosen, &upgrades)?,
                None => upgrades,
            },
        };
        let options = ChangeOptions {
            author: match is_by_staff {
                true => Author::Staff { waives_fee: self.waive_fee.0 },
                false => Author::Guest,
            },
            accepted: Accepted::Fee(self.accept_fee),
            transition,
            tells_guest: self.notify != Some(Flag(false)),
        };
        Ok(ctx.change(&venue, &before, after, request, options)?.with_warnings(ctx.core, &venue))
    }
}

impl ModifyReservation {
    fn check_allowed(&self, ctx: &WriteContext, venue: &Venue, before: &Reservation) -> Result<()> {
        let sent = [
            ("state", self.state.is_some()),
            ("tables", self.tables.is_some()),
            ("duration_minutes", self.duration_minutes.is_some()),
            ("notes", self.notes.is_some()),
            ("waive_fee", self.waive_fee.0),
            ("notify", self.notify.is_some()),
            ("override", self.overrides.0),
        ];
        ctx.caller.check_host_fields(before.rid, &sent)?;
        check_revision(before, self.expected_revision)?;
        check_changeable(ctx, venue, before)
    }

    fn hold(&self, ctx: &mut WriteContext, before: &Reservation) -> Result<Option<Hold>> {
        let Some(hold_id) = &self.hold_id.0 else { return Ok(None) };
        let is_foreign = |hold: Hold| {
            hold.rid != before.rid || hold.replaces.is_some_and(|number| number != before.number)
        };
        // Checked before its venue is locked: two venues' locks could be taken in either order.
        if ctx.tx.hold(&hold_id.digest())?.is_some_and(is_foreign) {
            return Err(Error::invalid("hold_id", "is for another venue or reservation"));
        }
        Ok(Some(ctx.live_hold(hold_id)?.1))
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
            Some(hold) => held(hold, asked, self.party_size)?,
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
        ctx.request(venue, at, ask)
    }
}
