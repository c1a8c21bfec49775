//! What OpenTable's responses have in common: the shape of an error, and the names of states.

use axum::{http::StatusCode, response::Response};
use maitre_booking::Standing;
use maitre_engine::{Reason, State};
use maitre_runtime::{Code, Error, Result};
use serde::Serialize;
use serde_json::json;

use crate::http::{Exchange, respond};

const BAD_TOKEN: &str = "reservation_token";

pub(super) fn ok(body: impl Serialize) -> Result<Response> {
    Ok(respond::json(StatusCode::OK, serde_json::to_string(&body).map_err(Error::internal)?))
}

pub(super) fn finish(outcome: Result<Response>, exchange: Exchange) -> Response {
    let response = outcome.unwrap_or_else(|error| refusal(&error, &exchange.request_id));
    exchange.finish(Ok(response), "")
}

fn refusal(error: &Error, request_id: &str) -> Response {
    let keyword = keyword(error);
    let message = format!("{keyword}: {}", error.message);
    let body = json!({"errors": [{"message": message}], "requestid": request_id});
    let mut response = respond::refusal_as(error, body.to_string());
    if [402, 409, 422].contains(&response.status().as_u16()) && error.code != Code::PaymentRequired
        || keyword == BAD_TOKEN
    {
        *response.status_mut() = StatusCode::BAD_REQUEST;
    }
    response
}

/// OpenTable's clients tell refusals apart by this word at the start of the message.
fn keyword(error: &Error) -> &'static str {
    match (error.code, error.details.no_table, error.details.field.as_deref()) {
        (Code::CardRequired, ..) => "CreditCardRequired",
        (Code::DuplicateBooking, ..) => "DinerHasOverlappingReservations",
        (Code::SlotUnavailable, Some(Reason::Past), _) => "InThePast",
        (Code::SlotUnavailable, Some(Reason::PartySize | Reason::WrongTables), _) => {
            "AboveMaxPartySize"
        }
        (Code::SlotUnavailable, ..) => "NoTimesReasons",
        (Code::HoldExpired, ..) | (_, _, Some("hold_id")) => BAD_TOKEN,
        (Code::NotFound, ..) => "MissingResource",
        (_, _, Some("phone")) => "IllegalPhone",
        (_, _, Some("email")) => "email_address",
        (code, ..) => code.name(),
    }
}

pub(super) fn status(standing: Standing) -> &'static str {
    match standing.known() {
        Some(State::Seated) => "Seated",
        Some(State::Completed) => "Done",
        Some(State::Cancelled) => "CancelledWeb",
        Some(State::NoShow) => "NoShow",
        Some(State::Booked | State::Confirmed) | None => "Pending",
    }
}
