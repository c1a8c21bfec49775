//! What SevenRooms' responses have in common: their envelope, their errors and their times.

use axum::{http::StatusCode, response::Response};
use maitre_engine::{ConfirmationNumber, LocalTime, State};
use maitre_runtime::{Code, Error, Managed, Result};
use serde::Serialize;
use serde_json::json;

use crate::http::{Exchange, respond};

/// The body of most responses.
#[derive(Serialize)]
pub(super) struct Data<T> {
    pub data: T,
}

/// Ids that clients expect with a time and send back. They are not read.
#[derive(Serialize)]
pub(super) struct PersistentIds {
    shift_persistent_id: &'static str,
    access_persistent_id: &'static str,
}

pub(super) const PERSISTENT_IDS: PersistentIds =
    PersistentIds { shift_persistent_id: "dining", access_persistent_id: "online" };

#[derive(Serialize)]
struct Envelope<'a, T> {
    #[serde(flatten)]
    body: T,
    status: u16,
    request_id: &'a str,
}

pub(super) fn finish(outcome: Result<impl Serialize>, exchange: Exchange) -> Response {
    let request_id = &exchange.request_id;
    let body = outcome.and_then(|body| {
        serde_json::to_string(&Envelope { body, status: 200, request_id }).map_err(Error::internal)
    });
    let response = match body {
        Ok(body) => respond::json(StatusCode::OK, body),
        Err(error) => refusal(&error, request_id),
    };
    exchange.finish(Ok(response), "")
}

fn refusal(error: &Error, request_id: &str) -> Response {
    let status = Some(respond::status_of(error.code))
        .filter(|status| ![402, 404, 409, 422].contains(&status.as_u16()))
        .unwrap_or(StatusCode::BAD_REQUEST);
    let message = match error.code {
        Code::CardRequired => "A credit card is required.",
        Code::SlotUnavailable => "There is no availability.",
        Code::DuplicateBooking => "That is a duplicate reservation.",
        Code::NotFound if error.details.missing.as_deref() == Some(ConfirmationNumber::WHAT) => {
            "Invalid reservation ID"
        }
        Code::NotFound => "Not found.",
        Code::InvalidTransition if error.details.state == Some(State::Cancelled) => {
            "Reservation has already been cancelled."
        }
        _ => &error.message,
    };
    let body = json!({"status": status.as_u16(), "msg": message, "request_id": request_id});
    let mut response = respond::refusal_as(error, body.to_string());
    *response.status_mut() = status;
    response
}

/// Such as "19:00:00".
pub(super) fn time_of_day(at: LocalTime) -> String {
    format!("{}:00", at.clock())
}

/// Such as "2026-11-14 19:00:00".
pub(super) fn date_and_time(at: LocalTime) -> String {
    format!("{} {}", at.date(), time_of_day(at))
}
