//! New reservations: bookings and walk-ins.

use std::sync::Arc;

use maitre_engine::*;
use maitre_store::GuestFilter;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{VenueRef, inputs, placing::held, quotas};
use crate::{
    Access, Code, Effect, Error, Result, Spec,
    catalogue::{Command, Operation},
    runtime::Desk,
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
    allergies: Option<Labels>,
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
    fn run(mut self, desk: &mut Desk) -> Result<ReservationView> {
        let (venue, hold) = self.venue_and_hold(desk)?;
        self.check_host_fields(desk, &venue)?;
        let (known, contact) = self.guest(desk, &venue)?;
        let request = self.request(desk, &venue, hold.as_ref())?;
        if let Some(gpid) = known {
            desk.check_no_duplicate(&venue, &request, (gpid, &contact))?;
        }
        let Placement { sitting, .. } = desk.place(&venue, &request)?;
        quotas::check_bookings(desk, &venue, sitting.day, None)?;
        let gpid = match known {
            None if contact.is_reachable() => {
                Some(desk.tx.insert_guest(&Guest::new(venue.rid, &contact))?)
            }
            known => known,
        };
        let manage_token = desk.secret("manage_");
        let mut reservation = Reservation {
            number: ConfirmationNumber(0),
            rid: venue.rid,
            state: if self.walks_in {
                State::Seated
            } else {
                self.state.unwrap_or(State::Confirmed)
            },
            seated_at: self.walks_in.then_some(desk.now),
            gpid,
            contact,
            special_request: self.special_request.0,
            allergies: self.allergies.unwrap_or_default(),
            needs: self.needs.unwrap_or_else(|| sitting.wishes.needs()),
            sitting,
            notes: self.notes.0,
            terms: venue.terms,
            fee: None,
            external_reference: self.external_reference.0,
            revision: 1,
            made_by: desk.caller.id().clone(),
            manage_digest: manage_token.digest(),
            created_at: desk.now,
            updated_at: desk.now,
            reseated_at: None,
        };
        reservation.number = desk.tx.insert_reservation(&reservation)?;
        desk.enter(&venue, &reservation)?;
        desk.about.subject = Some(reservation.number.to_string());
        let mut view = ReservationView::new(reservation, &venue, desk.caller, None);
        view.manage_token = Some(manage_token);
        Ok(view)
    }
}

impl BookReservation {
    fn venue_and_hold(&self, desk: &mut Desk) -> Result<(Arc<Venue>, Option<Hold>)> {
        let Some(hold_id) = &self.hold_id.0 else {
            let missing = || Error::invalid("venue", "is required, unless there is a hold");
            return Ok((desk.venue(self.venue.as_ref().ok_or_else(missing)?)?, None));
        };
        let (venue, hold) = desk.live_hold(hold_id)?;
        desk.caller.check_covers(venue.rid)?;
        match self.venue.as_ref().map(|named| desk.rid(named)).transpose()? {
            Some(rid) if rid != venue.rid => Err(Error::invalid("hold_id", "is for another venue")),
            _ => Ok((venue, Some(hold))),
        }
    }

    fn check_host_fields(&self, desk: &Desk, venue: &Venue) -> Result<()> {
        let sent = [
            ("gpid", self.gpid.0.is_some()),
            ("state", self.state.is_some()),
            ("tables", self.tables.is_some()),
            ("duration_minutes", self.duration_minutes.is_some()),
            ("notes", self.notes.0.is_some()),
            ("override", self.overrides.0),
        ];
        desk.caller.check_host_fields(venue.rid, &sent)?;
        if self.state.is_some_and(|state| !state.is_expected()) {
            return Err(Error::invalid("state", "must be booked or confirmed for a new booking"));
        }
        Ok(())
    }

    /// Typed details link a booking to a guest's record, but neither read nor change that record.
    fn guest(&mut self, desk: &mut Desk, venue: &Venue) -> Result<(Option<Gpid>, Contact)> {
        let typed = Contact {
            first_name: self.first_name.0.take(),
            last_name: self.last_name.0.take(),
            email: self.email.0.take(),
            phone: inputs::phone(venue, self.phone.0.as_ref())?,
        };
        if let Some(gpid) = self.gpid.0 {
            let filter =
                GuestFilter { gpid: Some(gpid), seen_by: Some(&[venue.rid]), ..Default::default() };
            let guest = desk.tx.guests(&filter, 1)?.pop();
            let guest = guest.ok_or_else(|| Error::not_found("guest").at("gpid"))?;
            self.allergies.get_or_insert(guest.allergies);
            return Ok((Some(gpid), typed.or(guest.contact)));
        }
        if !self.walks_in && !self.overrides.0 {
            inputs::required(typed.first_name.as_ref(), "first_name")?;
            inputs::required(typed.last_name.as_ref(), "last_name")?;
            if !typed.is_reachable() {
                return Err(Error::invalid("email", "is required, unless there is a phone"));
            }
        }
        Ok((desk.tx.match_guest(venue, &typed)?, typed))
    }

    fn request<'a>(
        &'a self,
        desk: &Desk,
        venue: &Venue,
        hold: Option<&'a Hold>,
    ) -> Result<Request<'a>> {
        let asked = self.date_time.map(|given| inputs::local_time(venue, given)).transpose()?;
        let asked =
            asked.or_else(|| self.walks_in.then(|| venue.zone().local(minute_of(desk.now))));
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
        Ok(Request {
            hold,
            tables: self.tables.as_deref(),
            seated_at: self.walks_in.then_some(desk.now),
            overrides: self.overrides.0,
            ..Request::new(
                at,
                ask,
                if self.walks_in { Channel::WalkIn } else { desk.channel(venue) },
            )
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
    allergies: Option<Labels>,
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
    fn run(self, desk: &mut Desk) -> Result<ReservationView> {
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
        booking.run(desk)
    }
}
