//! Reading reservations.

use maitre_engine::*;
use maitre_store::{ReservationFilter, ReservationOrder};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::VenueRef;
use crate::{
    Access, Effect, Result, Spec,
    catalogue::{Operation, Query},
    notices::{Kind, Notice},
    runtime::Reader,
    secret::Secret,
    views::{Cursor, Fields, Histories, Limit, Listing, Paging, ReservationView},
};

pub(super) fn views(
    reader: &Reader,
    venue: &Venue,
    found: Vec<Reservation>,
) -> Result<Vec<ReservationView>> {
    let histories = histories(reader, venue, &found)?;
    found.into_iter().map(|r| view(reader, venue, r, &histories)).collect()
}

/// Only a host is shown them, so they are read for nobody else.
fn histories(reader: &Reader, venue: &Venue, found: &[Reservation]) -> Result<Histories> {
    match reader.caller.hosts(venue.rid) {
        true => reader.read(|tx| Histories::read(tx, found)),
        false => Ok(Histories::default()),
    }
}

fn view(
    reader: &Reader,
    venue: &Venue,
    r: Reservation,
    histories: &Histories,
) -> Result<ReservationView> {
    let is_watched = reader.caller.hosts(venue.rid)
        && r.state.has_table()
        && r.remote.is_none()
        && r.sitting.day >= venue.today(reader.now).plus(-1);
    let service = is_watched.then(|| reader.service(venue.rid, r.sitting.day)).transpose()?;
    let alert = service.and_then(|service| service.alert(r.number));
    Ok(ReservationView::with_history(r, venue, reader, histories).with_alert(alert))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GetReservation {
    confirmation_number: ConfirmationNumber,
    /// From book_reservation. Not needed by the key or the diner whose booking it is.
    #[serde(default)]
    manage_token: OrBlank<Secret>,
}

impl Operation for GetReservation {
    const SPEC: Spec = Spec {
        name: "get_reservation",
        description: "Read one booking as it stands now. It cannot search by name.",
        access: Access::Anyone,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"confirmation_number": 100001}"#,
    };
    type Output = ReservationView;
}

impl Query for GetReservation {
    fn run(&self, reader: &mut Reader) -> Result<ReservationView> {
        let reservation = reader.managed(self.confirmation_number, self.manage_token.0.as_ref())?;
        reader.refresh(&reservation);
        let (venue, number) = (reader.venue_numbered(reservation.rid)?, reservation.number);
        let charges = match reservation.guarantee {
            Some(_) => reader.read(|tx| crate::cards::charges_of(tx, number))?,
            None => Vec::new(),
        };
        let histories = histories(reader, &venue, std::slice::from_ref(&reservation))?;
        let view = view(reader, &venue, reservation, &histories)?;
        Ok(view.with_charges(charges).with_warnings(reader.core, &venue))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListVenueReservations {
    venue: VenueRef,
    /// A service day: a shift past midnight belongs to the day on which it began.
    date: Option<Day>,
    from_date: Option<Day>,
    to_date: Option<Day>,
    /// Any of these states.
    #[serde(default)]
    state: List<State, 6>,
    /// With no date, the list is then in order of update.
    updated_after: Option<Instant>,
    /// Words of the name, email, phone or external reference.
    #[serde(default)]
    query: OrBlank<Line<200>>,
    #[serde(default)]
    external_reference: OrBlank<Line<100>>,
    /// For a host: one guest's reservations.
    #[serde(default)]
    gpid: OrBlank<Gpid>,
    limit: Limit,
    #[serde(default)]
    cursor: Cursor,
    #[serde(default)]
    fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct ReservationList {
    pub reservations: Listing<ReservationView>,
    pub next_cursor: Option<String>,
}

impl Operation for ListVenueReservations {
    const SPEC: Spec = Spec {
        name: "list_venue_reservations",
        description: "List a venue's reservations in order of time. A host sees all of them, and \
                      a book key only those that it made. For free times, use search_availability.",
        access: Access::Book,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table", "date": "2026-11-14"}"#,
    };
    type Output = ReservationList;
}

impl Query for ListVenueReservations {
    fn run(&self, reader: &mut Reader) -> Result<ReservationList> {
        let (venue, caller) = (reader.own_venue(&self.venue)?, reader.caller);
        caller.check_host_fields(venue.rid, &[("gpid", self.gpid.0.is_some())])?;
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let filter = ReservationFilter {
            day: self.date,
            from_day: self.from_date,
            to_day: self.to_date,
            states: Some(&*self.state).filter(|states| !states.is_empty()),
            updated_after: self.updated_after.map(|instant| instant.0),
            made_by: (!caller.hosts(venue.rid)).then(|| caller.id()),
            manage_digest: None,
            gpid: self.gpid.0,
            query: self.query.0.as_deref(),
            external_reference: self.external_reference.0.as_deref(),
        };
        let by_update = self.updated_after.is_some() && self.date.is_none();
        let order = match by_update {
            true => ReservationOrder::ByUpdate(paging.after()?),
            false => ReservationOrder::ByTime(paging.after()?),
        };
        let mut found =
            reader.read(|tx| tx.reservations(venue.rid, &filter, order, paging.wanted()))?;
        let next_cursor = match by_update {
            true => paging.cut(&mut found, |r| (r.updated_at, r.number)),
            false => paging.cut(&mut found, |r| (r.sitting.day, r.sitting.at, r.number)),
        };
        let views = views(reader, &venue, found)?;
        Ok(ReservationList { reservations: paging.listing(views)?, next_cursor })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct GetCalendarFile(GetReservation);

#[derive(Serialize, JsonSchema)]
pub(crate) struct CalendarFile {
    /// The text of an .ics file.
    #[schemars(extend("x-untrusted" = true))]
    calendar: Option<String>,
}

impl Operation for GetCalendarFile {
    const SPEC: Spec = Spec {
        name: "get_calendar_file",
        description: "Get a booking as an iCalendar file, the same event as its mail has. For its details, use get_reservation.",
        ..GetReservation::SPEC
    };
    type Output = CalendarFile;
}

impl Query for GetCalendarFile {
    fn run(&self, reader: &mut Reader) -> Result<CalendarFile> {
        let r = reader.managed(self.0.confirmation_number, self.0.manage_token.0.as_ref())?;
        let notice = Notice::of_reservation(
            if r.state == State::Cancelled { Kind::Cancelled } else { Kind::Booked },
            &r,
        );
        Ok(CalendarFile {
            calendar: notice.calendar(
                reader.core,
                &*reader.venue_numbered(r.rid)?,
                None,
                reader.now,
            ),
        })
    }
}
