//! OpenTable's slot locks and reservations.

use axum::response::Response;
use maitre_booking::ReservationView;
use maitre_engine::{ConfirmationNumber, LocalTime, OrBlank, PartySize, Phone, Rid, State, Text};
use maitre_reservations::{
    BookReservation, CancelHold, CancelReservation, CreateHold, GetReservation, ModifyReservation,
};
use maitre_runtime::{Actor, Error, Result, Secret};
use serde::Serialize;
use serde_json::json;

use super::responses::{ok, status};
use crate::{
    dialects::partner::Partner,
    http::{Field, Fields},
};

#[derive(Serialize)]
struct SlotLock {
    reservation_token: Secret,
    /// In UTC, with no zone.
    expires_at: String,
}

#[derive(Serialize)]
struct Reservation {
    confirmation_number: ConfirmationNumber,
    date_time: LocalTime,
    party_size: PartySize,
    notes: Option<Text<2000>>,
    message: String,
    manage_reservation_url: Option<String>,
    post_booking_required_action: &'static str,
    status: &'static str,
    restaurant_id: Rid,
    reservation_attribute: &'static str,
    offer_confirmation_number: u8,
}

fn show(partner: &Partner, view: ReservationView) -> Result<Response> {
    let number = view.confirmation_number;
    let link = |token| partner.maitre().url(&format!("/manage/{number}/{token}"));
    ok(Reservation {
        confirmation_number: number,
        date_time: view.date_time,
        party_size: view.party_size,
        notes: view.extras.special_request,
        message: view.warnings.join(" "),
        manage_reservation_url: view.manage_token.map(link),
        post_booking_required_action: "None",
        status: status(view.state),
        restaurant_id: view.rid,
        reservation_attribute: "default",
        offer_confirmation_number: 0,
    })
}

pub(super) async fn lock(partner: &mut Partner<'_>) -> Result<Response> {
    let (venue, body) = (partner.venue_in_path()?, &partner.body);
    let mut hold = CreateHold::new(venue, body.get("date_time").required()?);
    hold.party_size = body.get("party_size").optional()?;
    let hold = partner.write(hold).await?;
    let expires_at = hold.expires_at.0.strftime("%Y-%m-%dT%H:%M:%S").to_string();
    ok(SlotLock { reservation_token: hold.hold_id, expires_at })
}

pub(super) async fn unlock(partner: &mut Partner<'_>) -> Result<Response> {
    let venue = Some(partner.venue_in_path()?);
    let hold_id = partner.route.get("hold_id").required()?;
    // The request id may be the one that made the lock, so it is no idempotency key here.
    partner.idempotency_key = None;
    partner.write(CancelHold { hold_id, venue }).await?;
    ok(json!({"status": "Success"}))
}

pub(super) async fn book(partner: &mut Partner<'_>) -> Result<Response> {
    let body = &partner.body;
    if !body.has("reservation_token") && !body.has("date_time") {
        return Err(Error::invalid("hold_id", "is required, unless there is a date_time"));
    }
    let booking = BookReservation {
        venue: Some(partner.venue_in_path()?),
        hold_id: body.get("reservation_token").named("hold_id").or_default()?,
        first_name: body.get("first_name").or_default()?,
        last_name: body.get("last_name").or_default()?,
        email: body.get("email_address").named("email").or_default()?,
        phone: Field::new("phone", phone(&body.get("phone").members())).or_default()?,
        special_request: body.get("special_request").or_default()?,
        date_time: body.get("date_time").optional()?,
        party_size: body.get("party_size").optional()?,
        ..BookReservation::default()
    };
    let made = partner.write(booking).await?;
    show(partner, made)
}

/// A number that cannot be read with its own country is passed on, to be read with the venue's.
fn phone(sent: &Fields) -> String {
    let number = sent.get("number").to_text();
    let country = sent.get("country_code").to_text().parse().ok();
    Phone::read(&number, country).map_or(number, |phone| phone.to_string())
}

pub(super) async fn get(partner: &mut Partner<'_>) -> Result<Response> {
    let found = find(partner, partner.actor()).await?;
    show(partner, found)
}

/// A reservation's id is its venue's rid, a hyphen and its confirmation number.
async fn find(partner: &mut Partner<'_>, actor: Actor) -> Result<ReservationView> {
    let (rid, missing) =
        (partner.route.text("venue").to_owned(), || Error::not_found("reservation"));
    let number = partner.route.text("id").strip_prefix(&format!("{rid}-")).ok_or_else(missing)?;
    let confirmation_number = Field::new("confirmation_number", number).required()?;
    let read = GetReservation { confirmation_number, manage_token: OrBlank(None) };
    let found = partner.exchange.run(actor, read).await?;
    if found.rid.to_string() == rid { Ok(found) } else { Err(missing()) }
}

/// A cancelled reservation is answered with no body.
pub(super) async fn change(partner: &mut Partner<'_>) -> Result<Response> {
    let number = find(partner, partner.unbilled_actor()).await?.confirmation_number;
    let body = &partner.body;
    let changed = if body.text("status").starts_with("Cancel") {
        partner.write(CancelReservation::new(number)).await?
    } else {
        let change = ModifyReservation {
            party_size: body.get("party_size").optional()?,
            date_time: body.get("date_time").optional()?,
            hold_id: body.get("reservation_token").named("hold_id").or_default()?,
            special_request: body.get("special_request").unless_null()?,
            ..ModifyReservation::new(number)
        };
        partner.write(change).await?
    };
    match changed.state.known() {
        Some(State::Cancelled) => Ok(Response::default()),
        _ => show(partner, changed),
    }
}
