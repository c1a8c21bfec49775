//! Reading reservations.

use maitre_booking::{ReservationView, read_histories, reservation_view, reservation_views};
use maitre_engine::{ConfirmationNumber, Day, Gpid, Instant, Line, List, OrBlank, State};
use maitre_providers::refresh_remote_copy;
use maitre_runtime::{
    Access, Cursor, Effect, Fields, Limit, Listing, Operation, Paging, Query, Reader, Result,
    Secret, Spec, VenueRef,
};
use maitre_store::{
    ReservationFilter, ReservationOrder,
    tables::{charges, reservations},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::for_guest::ForGuest;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetReservation {
    pub confirmation_number: ConfirmationNumber,
    /// From book_reservation. Not needed by the key or the diner whose booking it is.
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
}

impl Operation for GetReservation {
    const SPEC: Spec = Spec {
        name: "get_reservation",
        description: "Read one booking as it stands now. It cannot search by name: for all of a \
                      diner's bookings, run list_reservations.",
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
        refresh_remote_copy(reader, &reservation)?;
        let (venue, number) = (reader.venue_by_rid(reservation.rid)?, reservation.number);
        let charges = match reservation.guarantee {
            Some(_) => reader.read(|tx| charges::of_reservation(tx, number))?,
            None => Vec::new(),
        };
        let histories = read_histories(reader, &venue, std::slice::from_ref(&reservation))?;
        let (core, caller, token) = (reader.core, reader.caller, self.manage_token.0.as_ref());
        let for_guest =
            reader.read(|tx| ForGuest::read((core, tx, caller), &reservation, &venue, token))?;
        let view = reservation_view(reader, &venue, reservation, &histories)?;
        Ok(for_guest.add_to(view.with_charges(charges).with_warnings(core, &venue)))
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListVenueReservations {
    pub venue: VenueRef,
    /// A service day: a shift past midnight belongs to the day on which it began.
    pub date: Option<Day>,
    pub from_date: Option<Day>,
    pub to_date: Option<Day>,
    /// Any of these states.
    #[serde(default)]
    pub state: List<State, 6>,
    /// With no date, the list is then in order of update.
    pub updated_after: Option<Instant>,
    /// Words of the name, email, phone or external reference.
    #[serde(default)]
    pub query: OrBlank<Line<200>>,
    #[serde(default)]
    pub external_reference: OrBlank<Line<100>>,
    /// For a host: one guest's reservations.
    #[serde(default)]
    pub gpid: OrBlank<Gpid>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct ReservationList {
    pub reservations: Listing<ReservationView>,
    pub next_cursor: Option<String>,
}

impl ListVenueReservations {
    pub fn new(venue: VenueRef) -> ListVenueReservations {
        ListVenueReservations {
            venue,
            date: None,
            from_date: None,
            to_date: None,
            state: List::default(),
            updated_after: None,
            query: OrBlank(None),
            external_reference: OrBlank(None),
            gpid: OrBlank(None),
            limit: None,
            cursor: OrBlank(None),
            fields: Fields::default(),
        }
    }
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
            reader.read(|tx| reservations::list(tx, venue.rid, &filter, order, paging.wanted()))?;
        let next_cursor = match by_update {
            true => paging.cut(&mut found, |r| (r.updated_at, r.number)),
            false => paging.cut(&mut found, |r| (r.sitting.day, r.sitting.at, r.number)),
        };
        let views = reservation_views(reader, &venue, found)?;
        Ok(ReservationList { reservations: paging.listing(views)?, next_cursor })
    }
}
