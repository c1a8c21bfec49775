//! OpenTable's search for free times.

use axum::response::Response;
use maitre_engine::{LocalTime, OrBlank, PartySize, Rid};
use maitre_reservations::GetAvailability;
use maitre_runtime::Result;
use serde::Serialize;
use serde_json::{Value, json};

use super::responses::ok;
use crate::dialects::partner::Partner;

#[derive(Serialize)]
struct Availability<'a> {
    rid: Rid,
    party_size: PartySize,
    times: &'a [LocalTime],
    times_available: Vec<AvailableTime<'a>>,
    no_availability_reasons: Vec<&'static str>,
}

#[derive(Serialize)]
struct AvailableTime<'a> {
    time: LocalTime,
    availability_types: &'a Value,
}

pub(super) async fn search(partner: &mut Partner<'_>) -> Result<Response> {
    let query = &partner.query;
    let search = GetAvailability {
        party_size: query.get("party_size").required()?,
        start_date_time: query.get("start_date_time").required()?,
        forward_minutes: query.get("forward_minutes").optional()?,
        backward_minutes: query.get("backward_minutes").optional()?,
        venue: partner.venue_in_path()?,
        area: OrBlank(None),
        needs: None,
        confirmation_number: None,
        manage_token: OrBlank(None),
    };
    let found = partner.read(search).await?;
    let availability_types = &standard_table(found.card_required);
    let reason = found.nothing.map(|nothing| match nothing.is_about_party_size() {
        true => "AboveMaxPartySize",
        false => "NoTimesExist",
    });
    ok(Availability {
        rid: found.rid,
        party_size: found.party_size,
        times: &found.times,
        times_available: found
            .times
            .iter()
            .map(|&time| AvailableTime { time, availability_types })
            .collect(),
        no_availability_reasons: reason.into_iter().collect(),
    })
}

/// The one kind of table that is offered. Clients differ in how they spell two of its members.
fn standard_table(card_required: bool) -> Value {
    let policy = if card_required { json!({"type": "Hold"}) } else { json!({}) };
    let area = json!({"id": 1, "attributes": ["default"], "environment": "Indoor"});
    json!([{
        "type": "Standard",
        "cancellationPolicy": policy,
        "diningArea": [area],
        "cancellation_policy": policy,
        "dining_area": [area],
    }])
}
