//! A tap on a time: it holds the table, and leads to the form for the party's details.

use axum::response::Response;
use maitre_booking::HoldView;
use maitre_engine::{Reason, Venue};
use maitre_reservations::CancelHold;
use maitre_runtime::{Code, Result, Secret, digest};

use super::{
    choice::{Aim, Choice},
    visit::Visit,
};
use crate::pages::{Page, cookies::OwnHold, idempotency_key};

pub(super) async fn answer(page: &mut Page<'_>, visit: &Visit, venue: &Venue) -> Result<Response> {
    let mut choice = Choice::read(&page.form)?;
    let tap = key_of_tap(page);
    if let Some(earlier) = OwnHold::read(page.exchange).filter(|own| own.tap != tap) {
        release(page, earlier.hold_id).await;
    }
    if choice.aim == Aim::Book
        && !page.maitre().abilities.takes_cards
        && venue.needs_card_at(choice.at, choice.party)
    {
        choice.aim = Aim::Request;
    }
    let mut held: Option<HoldView> = None;
    if choice.aim == Aim::Book {
        match page
            .exchange
            .run_once(page.actor(), Some(format!("{tap}.hold")), choice.hold(&page.form, venue)?)
            .await
        {
            Ok(hold) => held = Some(hold),
            // Others at the guest's address may have all its holds, and the guest can still book.
            Err(error) if error.code == Code::RateLimited => {}
            Err(error) if error.details.no_table == Some(Reason::RequestOnly) => {
                choice.aim = Aim::Request
            }
            Err(error) => return Err(error),
        }
    }
    let (hold_id, expires_at) = held
        .as_ref()
        .map(|it| (it.hold_id.to_string(), it.expires_at.to_string()))
        .unwrap_or_default();
    let chosen = format!("{} {}", choice.aim.name(), choice.at);
    let query = ["party_size", "area", "need.wheelchair"].map(|name| (name, page.form.get(name)));
    let query = query.into_iter().chain([
        ("choice", &*chosen),
        ("hold_id", &hold_id),
        ("expires_at", &expires_at),
        ("idempotency_key", &tap),
    ]);
    let mut response =
        page.go_to(&visit.link_with(format_args!("r/{}/details", venue.file.key), query))?;
    if let Some(HoldView { hold_id, .. }) = held {
        OwnHold { hold_id, tap }.set(page.exchange, &mut response);
    }
    Ok(response)
}

/// The same for each tap on one button of one showing of the page.
fn key_of_tap(page: &Page) -> String {
    if !page.form.has("idempotency_key") {
        return idempotency_key();
    }
    let parts = ["idempotency_key", "choice", "area", "party_size"]
        .map(|name| page.form.get(name).as_bytes());
    hex::encode(&digest(&[&parts[..], &[page.path().as_bytes()]].concat()).0[..16])
}

/// If this fails, the hold lapses by itself.
pub(super) async fn release(page: &mut Page<'_>, hold_id: Secret) {
    drop(page.run(CancelHold { hold_id, venue: None }).await);
}
