//! New reservations: bookings and walk-ins.

use std::{mem::take, sync::Arc};

use maitre_engine::*;
use maitre_store::GuestFilter;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    VenueRef, inputs,
    party::{NewBooking, UpgradeChoices, add_labels, check_contact},
    placing::held,
};
use crate::{
    Access, Code, Effect, Error, Result, Spec,
    catalogue::{Command, Operation},
    runtime::WriteContext,
    secret::Secret,
    views::ReservationView,
};

pub(super) type TableIds = List<TableId, 50>;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BookReservation {
    /// From create_hold. Without one, give venue, date_time and party_size.
    hold_id: OrBlank<Secret>,
    venue: Option<VenueRef>,
    date_time: Option<GivenTime>,
    party_size: Option<PartySize>,
    first_name: OrBlank<Name>,
    last_name: OrBlank<Name>,
    email: OrBlank<Email>,
    phone: OrBlank<Line<40>>,
    special_request: OrBlank<Text<2000>>,
    area: OrBlank<Area>,
    allergies: Labels,
    dietary: Labels,
    /// From get_upgrades. Some venues need some.
    upgrades: UpgradeChoices,
    /// Such as wheelchair or high chair.
    needs: Option<Labels>,
    /// Your own code for this booking.
    #[schemars(extend("x-advanced" = true))]
    external_reference: OrBlank<Line<100>>,
    /// For a host: a known guest, in place of a name and contact.
    #[schemars(extend("x-advanced" = true))]
    gpid: OrBlank<Gpid>,
    /// For a host: booked, if the guest has yet to confirm.
    #[schemars(extend("x-advanced" = true))]
    state: Option<State>,
    /// For a host: pins the party to these tables.
    #[schemars(extend("x-advanced" = true))]
    tables: Option<TableIds>,
    /// For a host: in place of the shift's turn time.
    #[schemars(extend("x-advanced" = true))]
    duration_minutes: Option<Minutes>,
    /// For a host: the guest never sees these.
    #[schemars(extend("x-advanced" = true))]
    notes: OrBlank<Text<4000>>,
    /// For a host: false sends the guest no mail, text or reminder.
    #[schemars(extend("x-advanced" = true))]
    notify: Option<Flag>,
    /// For a host: waives every rule, except that a table is never shared.
    #[serde(rename = "override")]
    #[schemars(extend("x-advanced" = true))]
    overrides: Flag,
    #[serde(skip)]
    walks_in: bool,
}

impl Operation for BookReservation {
    const SPEC: Spec = Spec {
        name: "book_reservation",
        description: "Book a table, once the diner has agreed to it. Needs first_name, last_name, \
                      and email or phone. Keep the confirmation_number and manage_token. To move \
                      a booking, use modify_reservation.",
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: &[
            Code::SlotUnavailable,
            Code::HoldExpired,
            Code::DuplicateBooking,
            Code::CardRequired,
        ],
        example: r#"{"venue": "harbor-table", "date_time": "2026-11-14T19:00", "party_size": 2,
                     "first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}"#,
    };
    type Output = ReservationView;
}

impl Command for BookReservation {
    fn run(mut self, ctx: &mut WriteContext) -> Result<ReservationView> {
        let (venue, hold) = self.venue_and_hold(ctx)?;
        self.check_host_fields(ctx, &venue)?;
        let manage_token = ctx.secret("manage_");
        let new = self.particulars(ctx, &venue, &manage_token)?;
        let request = self.request(ctx, &venue, hold.as_ref())?;
        if !self.walks_in && !self.overrides.0 {
            venue.check_upgrades(&new.extras.upgrades, request.ask.party)?;
        }
        let reservation = ctx.book(&venue, &request, new)?;
        let mut view = ReservationView::new(reservation, &venue, ctx.caller, ctx.now);
        view.manage_token = Some(manage_token);
        Ok(view.with_warnings(ctx.core, &venue))
    }
}

impl BookReservation {
    fn venue_and_hold(&self, ctx: &mut WriteContext) -> Result<(Arc<Venue>, Option<Hold>)> {
        let Some(hold_id) = &self.hold_id.0 else {
            let missing = || Error::invalid("venue", "is required, unless there is a hold");
            return Ok((ctx.venue(self.venue.as_ref().ok_or_else(missing)?)?, None));
        };
        let (venue, hold) = ctx.live_hold(hold_id)?;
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
            ("notify", self.notify.is_some()),
            ("override", self.overrides.0),
        ];
        ctx.caller.check_host_fields(venue.rid, &sent)?;
        if self.state.is_some_and(|state| !state.is_expected()) {
            return Err(Error::invalid("state", "must be booked or confirmed for a new booking"));
        }
        Ok(())
    }

    fn particulars(
        &mut self,
        ctx: &mut WriteContext,
        venue: &Venue,
        token: &Secret,
    ) -> Result<NewBooking> {
        let mut contact = Contact {
            first_name: self.first_name.0.take(),
            last_name: self.last_name.0.take(),
            email: self.email.0.take(),
            phone: inputs::phone(venue, self.phone.0.as_ref())?,
        };
        let mut extras = Extras {
            special_request: self.special_request.0.take(),
            allergies: take(&mut self.allergies),
            dietary: take(&mut self.dietary),
            needs: self.needs.clone().unwrap_or_default(),
            upgrades: venue.choose_upgrades(&self.upgrades, &[])?,
        };
        ctx.fill_from_profile(&mut contact, &mut extras)?;
        if let Some(gpid) = self.gpid.0 {
            let filter =
                GuestFilter { gpid: Some(gpid), seen_by: Some(&[venue.rid]), ..Default::default() };
            let guest = ctx.tx.guests(&filter, 1)?.pop();
            let guest = guest.ok_or_else(|| Error::not_found("guest").at("gpid"))?;
            add_labels(&mut extras.allergies, guest.allergies, "allergies")?;
            contact = contact.or(guest.contact);
        } else if ctx.caller.is_staff() && !self.walks_in {
            // On the telephone, a last name may be all that there is time for.
            inputs::required(contact.last_name.as_ref(), "last_name")?;
        } else if !self.walks_in && !self.overrides.0 {
            check_contact(&contact)?;
        }
        Ok(NewBooking {
            gpid: self.gpid.0,
            state: if self.walks_in {
                State::Seated
            } else {
                self.state.unwrap_or(State::Confirmed)
            },
            notes: self.notes.0.take(),
            external_reference: self.external_reference.0.take(),
            notifies: self.notify != Some(Flag(false)),
            ..NewBooking::new(contact, extras, ctx.caller.id().clone(), token.digest())
        })
    }

    fn request<'a>(
        &'a self,
        ctx: &mut WriteContext,
        venue: &Venue,
        hold: Option<&'a Hold>,
    ) -> Result<Request<'a>> {
        let asked = self.date_time.map(|given| inputs::local_time(venue, given)).transpose()?;
        let asked = asked.or_else(|| self.walks_in.then(|| venue.zone().local(minute_of(ctx.now))));
        let (at, party) = match hold {
            Some(hold) => held(hold, asked, self.party_size)?,
            None => (
                inputs::required(asked, "date_time")?,
                inputs::required(self.party_size, "party_size")?,
            ),
        };
        let before = hold.map(|hold| &hold.sitting);
        let mut ask = inputs::ask(venue, party, before, self.area.0.as_ref(), self.needs.as_ref())?;
        ask.wishes.accessible |= before.is_some_and(|held| held.wishes.accessible);
        ask.minutes = self.duration_minutes;
        let request = ctx.request(venue, at, ask)?;
        Ok(Request {
            hold,
            tables: self.tables.as_deref(),
            seated_at: self.walks_in.then_some(ctx.now),
            overrides: self.overrides.0,
            channel: if self.walks_in { Channel::WalkIn } else { request.channel },
            ..request
        })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatWalkIn {
    venue: VenueRef,
    party_size: PartySize,
    #[serde(default)]
    first_name: OrBlank<Name>,
    #[serde(default)]
    last_name: OrBlank<Name>,
    #[serde(default)]
    phone: OrBlank<Line<40>>,
    #[serde(default)]
    gpid: OrBlank<Gpid>,
    #[serde(default)]
    area: OrBlank<Area>,
    #[serde(default)]
    allergies: Labels,
    needs: Option<Labels>,
    /// By default the book chooses, and prefers the tables that are kept for staff.
    tables: Option<TableIds>,
    /// A shorter stay may fit before the next booking.
    duration_minutes: Option<Minutes>,
    /// Waives pacing, the covers cap and table sizes.
    #[serde(default, rename = "override")]
    overrides: Flag,
}

impl Operation for SeatWalkIn {
    const SPEC: Spec = Spec {
        name: "seat_walk_in",
        description: "Seat a party that is at the door now, with no booking. For a party that has \
                      one, set its state with modify_reservation.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[Code::SlotUnavailable, Code::DuplicateBooking],
        example: r#"{"venue": "harbor-table", "party_size": 2}"#,
    };
    type Output = ReservationView;
}

impl Command for SeatWalkIn {
    fn run(self, ctx: &mut WriteContext) -> Result<ReservationView> {
        let booking = BookReservation {
            venue: Some(self.venue),
            party_size: Some(self.party_size),
            first_name: self.first_name,
            last_name: self.last_name,
            phone: self.phone,
            gpid: self.gpid,
            area: self.area,
            allergies: self.allergies,
            needs: self.needs,
            tables: self.tables,
            duration_minutes: self.duration_minutes,
            overrides: self.overrides,
            walks_in: true,
            ..BookReservation::default()
        };
        booking.run(ctx)
    }
}
