//! The page that a booking's mail links to.

use askama::Template;
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maitre_engine::{ChosenUpgrade, Contact, Instant, LocalTime, Money, State};
use maitre_runtime::{Code, Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{details::UPGRADE, venue::Venue};
use crate::pages::{Form, Page};

#[derive(Deserialize)]
struct Booking {
    confirmation_number: i64,
    rid: i64,
    date_time: LocalTime,
    party_size: maitre_engine::PartySize,
    terms: maitre_engine::Terms,
    #[serde(deserialize_with = "known")]
    state: Option<State>,
    provider: Option<String>,
    revision: i64,
    #[serde(flatten)]
    contact: Contact,
    special_request: Option<String>,
    allergies: Vec<String>,
    fee: Option<Money>,
    cancellation_fee: Option<Money>,
    cancellable: bool,
    confirmed_at: Option<Instant>,
    upgrades: Vec<ChosenUpgrade>,
    #[serde(default)]
    warnings: Vec<String>,
    #[serde(default)]
    charges: Vec<Charge>,
}

#[derive(Deserialize)]
struct Charge {
    kind: String,
    amount: Money,
    state: String,
}

impl Charge {
    fn in_words(&self) -> Option<String> {
        let amount = self.amount;
        Some(match (&*self.kind, &*self.state) {
            ("refund", "succeeded") => format!("{amount} has been sent back to your card."),
            ("refund", "failed") => {
                format!(
                    "A refund of {amount} failed. The restaurant has been told, and will put it right."
                )
            }
            ("refund", _) => format!("A refund of {amount} has yet to be confirmed."),
            ("fee", "failed") => format!("Your card could not be charged a fee of {amount}."),
            ("fee", "succeeded") => format!("You paid a fee of {amount}."),
            ("prepayment", "succeeded") => format!("You paid {amount} in advance."),
            (_, "disputed") => format!("Your payment of {amount} is disputed with your bank."),
            _ => return None,
        })
    }
}

#[derive(Deserialize)]
struct Message {
    from: String,
    text: String,
}

#[derive(Template)]
#[template(path = "guest/manage.html")]
struct Manage {
    booking: Booking,
    venue: Venue,
    messages: Vec<Message>,
    form: Form,
    path: String,
}

impl Manage {
    /// Without those that failed and have been tried again since.
    fn charges(&self) -> Vec<&Charge> {
        let all = &self.booking.charges;
        let is_current = |(n, charge): &(usize, &Charge)| {
            charge.state != "failed" || all[n + 1..].iter().all(|later| later.kind != charge.kind)
        };
        all.iter().enumerate().filter(is_current).map(|(_, charge)| charge).collect()
    }

    /// Set if the change that was just sent is a late one, which the guest must now accept.
    fn late_fee(&self) -> Option<Money> {
        self.form.problem.as_ref()?.details.fee.filter(|_| self.form.get("action") == "change")
    }

    fn needs_the_staff(&self) -> bool {
        let problem = self.form.problem.as_ref();
        problem.is_some_and(|error| {
            error.code == Code::CardRequired && error.details.payment.is_none()
        })
    }
}

/// None while a provider's answer is not known.
fn known<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<State>, D::Error> {
    Ok(String::deserialize(from)?.parse().ok())
}

fn own(page: &Page) -> Value {
    json!({"confirmation_number": page.segment(0), "manage_token": page.segment(1)})
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    if page.is_post {
        let outcome = act(page).await;
        if page.noting(outcome).is_some() {
            return page.go_to(&page.path());
        } else if let Some(payment) = page.payment_asked_for() {
            return Ok(payment);
        }
    }
    let booking: Booking = page.call("get_reservation", own(page)).await?;
    let venue: Venue = page.call("get_venue", json!({"venue": booking.rid})).await?;
    let messages = page.list("list_messages", own(page), "messages").await?;
    let mut stored = json!(booking.contact);
    stored["date_time"] = booking.date_time.to_string()[..16].into();
    stored["party_size"] = json!(booking.party_size);
    for upgrade in &booking.upgrades {
        stored[format!("{UPGRADE}{}", upgrade.upgrade_id)] = json!(upgrade.quantity);
    }
    let mut form = page.form.over(&stored);
    form.explain_conflict(
        "This booking has changed since you opened the page. Check it, and try again.",
    );
    page.show(
        &format!("Your booking at {}", venue.listed.name),
        Manage { booking, venue, messages, form, path: page.path() },
    )
}

async fn act(page: &mut Page<'_>) -> Result<Value> {
    let (action, fields): (_, &[&str]) = match page.form.get("action") {
        "confirm" => ("confirm_reservation", &[]),
        "cancel" => ("cancel_reservation", &["accept_fee", "expected_revision"]),
        "change" => ("modify_reservation", &["accept_fee", "expected_revision"]),
        "write" => ("message_venue", &["text"]),
        _ => return Err(Error::invalid("action", "is not one of this page's")),
    };
    let mut params =
        page.form.changed(page.form.with_contact_changes(own(page)), &["date_time", "party_size"]);
    let counts: Vec<_> = page.form.under(UPGRADE).collect();
    // Left alone, the menus follow the size of the party.
    if counts.iter().any(|(id, count)| page.form.get(&format!("was.{UPGRADE}{id}")) != *count) {
        params["upgrades"] = page.form.upgrades();
    }
    page.call(action, page.form.filled(params, fields)).await
}

pub(super) async fn calendar(page: &mut Page<'_>) -> Result<Response> {
    let file: Value = page.call("get_calendar_file", own(page)).await?;
    Ok((
        [(header::CONTENT_TYPE, "text/calendar; charset=utf-8")],
        file["calendar"].as_str().unwrap_or_default().to_owned(),
    )
        .into_response())
}
