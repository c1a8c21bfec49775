//! Reading, listing and cancelling reservations in SevenRooms' shape.

use maitre_booking::ReservationView;
use maitre_engine::{Day, Email, Line, Name, OrBlank, PartySize, Phone, State, Text};
use maitre_reservations::{CancelReservation, GetReservation, ListVenueReservations};
use maitre_runtime::{Result, VenueRef};
use serde::Serialize;

use super::responses::{Data, date_and_time, time_of_day};
use crate::dialects::{paging::PagingRules, partner::Partner};

const PAGING: PagingRules =
    PagingRules { start_field: "cursor", usual_limit: 50, largest_limit: 400 };

#[derive(Serialize)]
pub(super) struct Reservation {
    id: String,
    reference_code: String,
    venue_id: String,
    date: Day,
    time_slot_iso: String,
    max_guests: PartySize,
    status: &'static str,
    status_code: &'static str,
    external_id: Option<Line<100>>,
    real_datetime_of_slot: String,
    first_name: Option<Name>,
    last_name: Option<Name>,
    email: Option<Email>,
    phone_number: Option<Phone>,
    client_requests: Option<Text<2000>>,
}

impl From<ReservationView> for Reservation {
    fn from(view: ReservationView) -> Reservation {
        let (status_code, status) = match view.state.known() {
            Some(State::Cancelled) => ("CANCELED", "Canceled"),
            Some(State::NoShow) => ("NO_SHOW", "No Show"),
            Some(State::Completed) => ("COMPLETE", "Complete"),
            Some(State::Booked | State::Confirmed | State::Seated) | None => {
                ("RESERVED", "Reserved")
            }
        };
        Reservation {
            id: view.confirmation_number.to_string(),
            reference_code: view.confirmation_number.to_string(),
            venue_id: view.rid.to_string(),
            date: view.service_day,
            time_slot_iso: time_of_day(view.date_time),
            max_guests: view.party_size,
            status,
            status_code,
            external_id: view.external_reference,
            real_datetime_of_slot: date_and_time(view.date_time),
            first_name: view.contact.first_name,
            last_name: view.contact.last_name,
            email: view.contact.email,
            phone_number: view.contact.phone,
            client_requests: view.extras.special_request,
        }
    }
}

#[derive(Serialize)]
pub(super) struct ReservationPage {
    results: Vec<Reservation>,
    limit: usize,
    cursor: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct Cancelled {
    reservation_id: String,
}

pub(super) async fn get(partner: &mut Partner<'_>) -> Result<Data<Reservation>> {
    let confirmation_number = partner.route.get("confirmation_number").required()?;
    let read = GetReservation { confirmation_number, manage_token: OrBlank(None) };
    Ok(Data { data: partner.read(read).await?.into() })
}

pub(super) async fn cancel(partner: &mut Partner<'_>) -> Result<Data<Cancelled>> {
    let number = partner.route.get("confirmation_number").required()?;
    partner.write(CancelReservation::new(number)).await?;
    Ok(Data { data: Cancelled { reservation_id: number.to_string() } })
}

/// The reservations of every venue, one venue after another.
pub(super) async fn list(partner: &mut Partner<'_>) -> Result<Data<ReservationPage>> {
    let (window, mut found) = (PAGING.read(&partner.query)?, Vec::new());
    for rid in partner.own_rids().await? {
        let list = ListVenueReservations {
            from_date: partner.query.get("from_date").optional()?,
            to_date: partner.query.get("to_date").optional()?,
            query: partner.query.get("phone_number").named("query").or_default()?,
            ..ListVenueReservations::new(VenueRef::Rid(rid))
        };
        found.extend(partner.list(partner.actor(), list, usize::MAX, |_| true).await?);
    }
    let cursor = window.next(found.len());
    let results = window.of(found).map(Reservation::from).collect();
    Ok(Data { data: ReservationPage { results, limit: window.limit, cursor } })
}
