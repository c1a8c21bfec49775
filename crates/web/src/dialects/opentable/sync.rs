//! OpenTable's lists for keeping a copy up to date: restaurants, reservations and guests.

use axum::response::Response;
use maitre_booking::{GuestView, ReservationView, SearchGuests, VenueView};
use maitre_engine::{
    ConfirmationNumber, Contact, Country, Degrees, Gpid, Instant, Labels, Line, LocalTime, Name,
    PartySize, Rid, TableId, Text,
};
use maitre_reservations::ListVenueReservations;
use maitre_runtime::{Result, VenueRef};
use serde::Serialize;

use super::responses::{ok, status};
use crate::{
    dialects::{
        paging::{PagingRules, Window},
        partner::Partner,
    },
    http::{Field, Fields},
};

const PAGING: PagingRules =
    PagingRules { start_field: "offset", usual_limit: 100, largest_limit: 1000 };

#[derive(Serialize)]
struct Directory {
    total_items: usize,
    offset: usize,
    limit: usize,
    items: Vec<Restaurant>,
}

#[derive(Serialize)]
struct Restaurant {
    rid: Rid,
    name: Name,
    address: Option<Line<200>>,
    city: Option<Name>,
    state: Option<Name>,
    postal_code: Option<Line<20>>,
    country: Option<Country>,
    latitude: Option<Degrees<90>>,
    longitude: Option<Degrees<180>>,
    phone_number: Option<Line<40>>,
    category: Vec<Name>,
    price_quartile: Option<u8>,
}

impl From<VenueView> for Restaurant {
    fn from(VenueView { summary, phone, .. }: VenueView) -> Restaurant {
        Restaurant {
            rid: summary.rid,
            name: summary.name,
            address: summary.address.street,
            city: summary.address.city,
            state: summary.address.region,
            postal_code: summary.address.postal_code,
            country: summary.address.country,
            latitude: summary.address.latitude,
            longitude: summary.address.longitude,
            phone_number: phone,
            category: summary.cuisine.into_iter().collect(),
            price_quartile: None,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Page<T> {
    has_next_page: bool,
    next_page_url: Option<String>,
    offset: usize,
    limit: usize,
    items: Vec<T>,
}

#[derive(Serialize)]
struct Reservation {
    id: String,
    rid: Rid,
    guest_id: Option<Gpid>,
    confirmation_id: ConfirmationNumber,
    state: &'static str,
    table_number: Vec<TableId>,
    party_size: PartySize,
    guest_request: Option<Text<2000>>,
    scheduled_time: LocalTime,
    scheduled_time_utc: Instant,
    updated_at: Instant,
}

impl From<ReservationView> for Reservation {
    fn from(view: ReservationView) -> Reservation {
        Reservation {
            id: format!("{}-{}", view.rid, view.confirmation_number),
            rid: view.rid,
            guest_id: view.gpid,
            confirmation_id: view.confirmation_number,
            state: status(view.state),
            table_number: view.tables,
            party_size: view.party_size,
            guest_request: view.extras.special_request,
            scheduled_time: view.date_time,
            scheduled_time_utc: view.starts_at,
            updated_at: view.updated_at,
        }
    }
}

#[derive(Serialize)]
struct Guest {
    id: Gpid,
    gpid: Gpid,
    #[serde(flatten)]
    contact: Contact,
    tags: Labels,
    notes: Text<4000>,
}

impl From<GuestView> for Guest {
    fn from(GuestView { gpid, contact, tags, notes, .. }: GuestView) -> Guest {
        Guest { id: gpid, gpid, contact, tags, notes }
    }
}

pub(super) async fn directory(partner: &mut Partner<'_>) -> Result<Response> {
    let (window, rids) = (PAGING.read(&partner.query)?, partner.own_rids().await?);
    let mut items = Vec::new();
    for &rid in window.of(&rids) {
        items.push(partner.venue(VenueRef::Rid(rid)).await?.into());
    }
    ok(Directory { total_items: rids.len(), offset: window.start, limit: window.limit, items })
}

pub(super) async fn reservations(partner: &mut Partner<'_>) -> Result<Response> {
    let query = &partner.query;
    let from: Option<LocalTime> = query.get("scheduled_time_from").optional()?;
    let to: Option<LocalTime> = query.get("scheduled_time_to").optional()?;
    let window = PAGING.read(query)?;
    let list = ListVenueReservations {
        updated_after: updated_after(query)?,
        // A time after midnight may belong to the service day before.
        from_date: from.map(|at| at.date().plus(-1)),
        to_date: to.map(LocalTime::date),
        ..ListVenueReservations::new(query.get("rid").named("venue").required()?)
    };
    let is_within = |view: &ReservationView| {
        let at = view.date_time.wall_clock();
        from.is_none_or(|from| from.wall_clock() <= at) && to.is_none_or(|to| at <= to.wall_clock())
    };
    let found = partner.list(partner.actor(), list, window.wanted(), is_within).await?;
    page(partner, window, found.into_iter().map(Reservation::from).collect())
}

pub(super) async fn guests(partner: &mut Partner<'_>) -> Result<Response> {
    let (window, query) = (PAGING.read(&partner.query)?, &partner.query);
    let search = SearchGuests {
        venue: query.get("rid").named("venue").optional()?,
        updated_after: updated_after(query)?,
        ..SearchGuests::default()
    };
    let found = partner.list(partner.actor(), search, window.wanted(), |_| true).await?;
    page(partner, window, found.into_iter().map(Guest::from).collect())
}

/// OpenTable's instants may have no zone, and are then in UTC.
fn updated_after(query: &Fields) -> Result<Option<Instant>> {
    match query.text("updated_after") {
        "" => Ok(None),
        given => given
            .parse()
            .or_else(|_| Field::new("updated_after", format!("{given}Z")).required())
            .map(Some),
    }
}

fn page<T: Serialize>(partner: &Partner, window: Window, found: Vec<T>) -> Result<Response> {
    let next_page_url = window.next(found.len()).map(|offset| url_at(partner, offset));
    ok(Page {
        has_next_page: next_page_url.is_some(),
        next_page_url,
        offset: window.start,
        limit: window.limit,
        items: window.of(found).collect(),
    })
}

/// This request's URL with another offset.
fn url_at(partner: &Partner, offset: usize) -> String {
    let kept = partner.query.0.keys().filter(|name| *name != PAGING.start_field);
    let query = form_urlencoded::Serializer::new(String::new())
        .extend_pairs(kept.map(|name| (name, partner.query.get(name).to_text())))
        .append_pair(PAGING.start_field, &offset.to_string())
        .finish();
    partner.maitre().url(&format!("{}?{query}", partner.exchange.parts.uri.path()))
}
