//! SevenRooms' holds, and its one call that both books and changes.

use maitre_app::time_on;
use maitre_engine::{ConfirmationNumber, GivenTime};
use maitre_reservations::{BookReservation, CancelHold, CreateHold, ModifyReservation};
use maitre_runtime::{Result, Secret, VenueRef};
use serde::Serialize;

use super::responses::{Data, PERSISTENT_IDS, PersistentIds};
use crate::{
    dialects::partner::Partner,
    http::{Fields, given_time},
};

#[derive(Serialize)]
pub(super) struct Hold {
    reservation_hold_id: Secret,
    hold_duration_sec: i64,
    #[serde(flatten)]
    ids: PersistentIds,
}

#[derive(Serialize)]
pub(super) struct Released {
    message: &'static str,
}

#[derive(Serialize)]
pub(super) struct Booked {
    reservation_id: String,
}

/// The request's `time`, in the service day that is its `date`.
async fn requested_time(partner: &mut Partner<'_>) -> Result<GivenTime> {
    let rid = match partner.venue_in_path()? {
        VenueRef::Rid(rid) => rid,
        key => partner.venue(key).await?.summary.rid,
    };
    let (day, time) = (partner.query.get("date").parse()?, partner.query.get("time").parse()?);
    given_time(time_on(&partner.maitre().clone(), rid, day, time).await?)
}

/// Set if the request is about moving a reservation, and not about a new one.
fn reservation_to_move(fields: &Fields) -> Result<Option<ConfirmationNumber>> {
    fields.get("reservation_id").named("confirmation_number").optional()
}

pub(super) async fn hold(partner: &mut Partner<'_>) -> Result<Data<Hold>> {
    let date_time = requested_time(partner).await?;
    let hold = CreateHold {
        party_size: partner.query.get("party_size").optional()?,
        confirmation_number: reservation_to_move(&partner.query)?,
        ..CreateHold::new(partner.venue_in_path()?, date_time)
    };
    let hold = partner.write(hold).await?;
    let hold_duration_sec = (hold.expires_at.0 - partner.maitre().now()).as_secs();
    let data = Hold { reservation_hold_id: hold.hold_id, hold_duration_sec, ids: PERSISTENT_IDS };
    Ok(Data { data })
}

pub(super) async fn release(partner: &mut Partner<'_>) -> Result<Released> {
    let venue = Some(partner.venue_in_path()?);
    partner.write(CancelHold { venue, hold_id: partner.route.get("hold_id").required()? }).await?;
    Ok(Released { message: "The hold is released." })
}

pub(super) async fn book(partner: &mut Partner<'_>) -> Result<Data<Booked>> {
    let (date_time, fields) = (Some(requested_time(partner).await?), &partner.query);
    let party_size = fields.get("party_size").optional()?;
    let hold_id = fields.get("reservation_hold_id").named("hold_id").or_default()?;
    let special_request = fields.get("notes").named("special_request").unless_null()?;
    let made = if let Some(number) = reservation_to_move(fields)? {
        let change = ModifyReservation::new(number);
        partner
            .write(ModifyReservation { date_time, party_size, hold_id, special_request, ..change })
            .await?
    } else {
        let booking = BookReservation {
            date_time,
            party_size,
            hold_id,
            special_request: special_request.unwrap_or_default(),
            first_name: fields.get("first_name").or_default()?,
            last_name: fields.get("last_name").or_default()?,
            phone: fields.get("phone").or_default()?,
            email: fields.get("email").or_default()?,
            venue: Some(partner.venue_in_path()?),
            external_reference: fields
                .get("external_id")
                .named("external_reference")
                .or_default()?,
            ..BookReservation::default()
        };
        partner.write(booking).await?
    };
    Ok(Data { data: Booked { reservation_id: made.confirmation_number.to_string() } })
}
