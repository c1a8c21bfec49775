//! The page that the mail about a request or the waitlist links to.

use askama::Template;
use axum::response::Response;
use maitre_engine::{EnquiryKind, EnquiryState, LocalTime, PartySize, Terms};
use maitre_runtime::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::venue::Venue;
use crate::pages::{Form, Page};

#[derive(Deserialize)]
struct Enquiry {
    kind: EnquiryKind,
    state: EnquiryState,
    rid: i64,
    date_time: LocalTime,
    party_size: PartySize,
    email: Option<String>,
    #[serde(default)]
    warnings: Vec<String>,
    offer: Option<Offer>,
    confirmation_number: Option<i64>,
}

#[derive(Deserialize)]
struct Offer {
    date_time: LocalTime,
    card_required: bool,
    terms: Terms,
}

#[derive(Template)]
#[template(path = "guest/enquiry.html")]
struct Standing {
    enquiry: Enquiry,
    venue: Venue,
    form: Form,
    can_write: bool,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let own = json!({"enquiry_id": page.segment(0), "manage_token": page.segment(1)});
    page.form.problem = match page.form.get("action") {
        "accept" => page.call::<Value>("accept_offer", own.clone()).await.err(),
        "leave" => page.call::<Value>("leave_waitlist", own.clone()).await.err(),
        _ => None,
    };
    if let Some(payment) = page.payment_asked_for() {
        return Ok(payment);
    }
    let enquiry: Enquiry = page.call("get_enquiry", own).await?;
    if let Some(number) = enquiry.confirmation_number {
        return page.go_to(&format!("manage/{number}/{}", page.segment(1)));
    }
    let venue = page.call("get_venue", json!({"venue": enquiry.rid})).await?;
    let can_write = enquiry.email.is_some() || page.maitre().abilities.sends_texts;
    page.show("Your table", Standing { enquiry, venue, form: page.form.clone(), can_write })
}
