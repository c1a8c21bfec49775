//! The page that a booking's mail links to.

use askama::Template;
use axum::response::Response;
use maitre_engine::{Instant, LocalTime, Money, State};
use maitre_ops::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Page, redirect, show, status};

#[derive(Deserialize)]
struct Booking {
    confirmation_number: i64,
    rid: i64,
    date_time: LocalTime,
    party_size: u16,
    state: State,
    revision: i64,
    special_request: Option<String>,
    allergies: Vec<String>,
    fee: Option<Money>,
    cancellation_fee: Option<Money>,
    confirmed_at: Option<Instant>,
}

#[derive(Deserialize)]
pub(super) struct Venue {
    pub name: String,
    pub timezone: String,
    pub phone: Option<String>,
}

#[derive(Deserialize)]
struct Messages {
    messages: Vec<Message>,
}

#[derive(Deserialize)]
struct Message {
    from: String,
    text: String,
}

#[derive(Template)]
#[template(path = "manage.html")]
struct Manage {
    booking: Booking,
    venue: Venue,
    messages: Vec<Message>,
    problem: Option<Error>,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let own = json!({"confirmation_number": page.segment(0), "manage_token": page.segment(1)});
    let problem = match page.form.is_some() {
        true => match act(page, own.clone()).await {
            // So that reloading the page does not do it again.
            Ok(()) => return Ok(redirect(page.url(page.exchange.parts.uri.path()))),
            Err(error) => Some(error),
        },
        false => None,
    };
    let booking: Booking = page.call("get_reservation", own.clone()).await?;
    let venue = page.call("get_venue", json!({"venue": booking.rid})).await?;
    let Messages { messages } = page.call("list_messages", own).await?;
    show(status(problem.as_ref()), Manage { booking, venue, messages, problem })
}

async fn act(page: &mut Page<'_>, mut params: Value) -> Result<()> {
    let (action, fields): (_, &[&str]) = match page.field("action").as_str() {
        "confirm" => ("confirm_reservation", &[]),
        "cancel" => ("cancel_reservation", &["accept_fee", "expected_revision"]),
        "change" => ("modify_reservation", &["date_time", "party_size", "expected_revision"]),
        "write" => ("message_venue", &["text"]),
        _ => return Err(Error::invalid("action", "is not one of this page's")),
    };
    for &name in fields {
        params[name] = Some(page.field(name)).filter(|value| !value.is_empty()).into();
    }
    page.call::<Value>(action, params).await.map(drop)
}
