//! From a chosen time to a booking, a request or a place on the waitlist.

use askama::Template;
use axum::response::Response;
use maitre_engine::{ALLERGENS, DIETS, Instant, LocalTime, MinQuantity, Money, PartySize, Terms};
use maitre_runtime::{Code, Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::venue::Venue;
use crate::pages::{Form, Page, form::capitalised, idempotency_key};

/// The field for how many of an upgrade are wanted is named by this and the upgrade's id.
pub(super) const UPGRADE: &str = "upgrade.";

impl Form {
    pub(super) fn upgrades(&self) -> Value {
        let wanted = self.under(UPGRADE).filter(|(_, count)| *count != "0");
        wanted.map(|(id, count)| json!({"upgrade_id": id, "quantity": count})).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Book,
    Request,
    Waitlist,
}

#[derive(Deserialize)]
struct Category {
    id: String,
    name: String,
    min_quantity_type: MinQuantity,
    min_quantity: Option<u16>,
}

#[derive(Deserialize)]
struct Upgrade {
    id: String,
    category_id: String,
    name: String,
    price: Money,
    /// Set if it is paid in advance.
    refundable_until_hours: Option<u16>,
    description: Option<String>,
}

#[derive(Template)]
#[template(path = "guest/details.html")]
struct Details<'a> {
    venue: &'a Venue,
    form: Form,
    choice: Choice,
    /// For the chosen time.
    terms: Terms,
    sends_texts: bool,
    seconds_held: Option<i64>,
    categories: Vec<Category>,
    upgrades: Vec<Upgrade>,
}

#[derive(Template)]
#[template(path = "guest/done.html")]
struct Done<'a> {
    venue: &'a Venue,
    choice: Choice,
    number: Option<i64>,
    /// The manage page, from the base.
    link: String,
    warnings: Vec<String>,
    can_write: bool,
}

/// A link, since a frame in another site must not show the payment page.
#[derive(Template)]
#[template(path = "guest/card.html")]
struct NeedsCard<'a> {
    url: &'a str,
}

#[derive(Clone, Copy)]
struct Choice {
    aim: Aim,
    at: LocalTime,
    party: PartySize,
}

impl Choice {
    /// A time's button sends both its aim and its time, as `book 2026-11-14T19:00`.
    async fn read(page: &mut Page<'_>, venue: &Venue) -> Result<Choice> {
        let form = page.form.clone();
        let (aim, at) = match form.get("choice").split_once(' ') {
            Some((aim, at)) => {
                (aim, at.parse().map_err(|problem| Error::invalid("time", problem))?)
            }
            None => (form.get("choice"), page.typed_time(venue.rid).await?),
        };
        let party = form.get("party_size").parse::<u16>().ok().and_then(PartySize::new);
        Ok(Choice {
            aim: [("request", Aim::Request), ("waitlist", Aim::Waitlist)]
                .into_iter()
                .find(|(name, _)| *name == aim)
                .map_or(Aim::Book, |(_, aim)| aim),
            at,
            party: party.ok_or_else(|| Error::invalid("party_size", "is required"))?,
        })
    }
}

impl Details<'_> {
    fn boxes(&self, kind: &str) -> Vec<(String, String)> {
        let words: &[&str] = if kind == "allergy" { &ALLERGENS } else { &DIETS };
        words
            .iter()
            .map(|word| (format!("{kind}.{word}"), capitalised(&word.replace('_', " "))))
            .collect()
    }

    fn has_needs(&self) -> bool {
        ["allergy.", "diet.", "other_allergies", "high_chair"]
            .iter()
            .any(|prefix| self.form.under(prefix).next().is_some())
    }

    /// What the party may have to pay, in sentences.
    fn costs(&self) -> Vec<String> {
        let prepaid = self.upgrades.iter().filter(|upgrade| upgrade.price.amount_minor > 0);
        let kept = prepaid.filter_map(|upgrade| upgrade.refundable_until_hours).map(|hours| {
            format!("What you choose that is paid in advance is kept if you cancel with under {hours} hours to go.")
        });
        self.terms.in_words(self.choice.party).into_iter().chain(kept.take(1)).collect()
    }

    fn least(&self, category: &Category) -> u16 {
        match category.min_quantity_type {
            MinQuantity::NoneRequired => 0,
            MinQuantity::SpecificNumber => category.min_quantity.unwrap_or(1),
            MinQuantity::NumberOfGuests => self.choice.party.get(),
        }
    }
}

/// None sends the guest back to the times, with any problem noted.
pub(super) async fn answer(page: &mut Page<'_>, venue: &Venue) -> Result<Option<Response>> {
    if page.form.has("back") {
        // It would lapse by itself.
        drop(page.call::<Value>("cancel_hold", page.form.filled(json!({}), &["hold_id"])).await);
        return Ok(None);
    }
    let choice = Choice::read(page, venue).await;
    let Some(choice) = page.noting(choice) else { return Ok(None) };
    let needs = [("wheelchair", "wheelchair"), ("high_chair", "high chair")]
        .into_iter()
        .filter(|(field, _)| page.form.has(field));
    let slot = json!({"venue": venue.listed.id, "date_time": choice.at, "party_size": choice.party, "needs": needs.map(|(_, need)| need).collect::<Value>()});
    let slot = page.form.filled(slot, &["area"]);
    if page.form.has("idempotency_key") {
        let mut outcome = send(page, choice.aim, slot).await;
        if let Err(error) = &mut outcome
            && error.code == Code::IdempotencyConflict
        {
            error.message = "You have already sent this form, and that stands. What you have changed since was not saved, \
                so please tell the restaurant through the link in your confirmation.".into();
        }
        if let Some(url) =
            outcome.as_ref().err().and_then(|error| error.details.payment_url.as_deref())
        {
            return page.show(&venue.listed.name, NeedsCard { url }).map(Some);
        } else if let Some(made) = page.noting(outcome) {
            let (number, token) = (
                made["confirmation_number"].as_i64(),
                made["manage_token"].as_str().unwrap_or_default(),
            );
            let link = number.map_or_else(
                || format!("enquiry/{}/{token}", made["enquiry_id"]),
                |number| format!("manage/{number}/{token}"),
            );
            let warnings = Vec::deserialize(&made["warnings"]).unwrap_or_default();
            let can_write = made["email"].is_string() || page.maitre().abilities.sends_texts;
            let done = Done { venue, choice, number, link, warnings, can_write };
            return page.show(&venue.listed.name, done).map(Some);
        }
    } else if choice.aim == Aim::Book {
        match page.call::<Value>("create_hold", slot).await {
            Ok(hold) => {
                page.form =
                    ["hold_id", "expires_at"].iter().fold(page.form.clone(), |form, name| {
                        form.or(name, hold[name].as_str().unwrap_or_default())
                    })
            }
            // One who has gone back a few times has no holds left, and can still book.
            Err(error) if error.code == Code::RateLimited => {}
            Err(error) => {
                page.form.problem = Some(error);
                return Ok(None);
            }
        }
    }
    let own = json!({"venue": venue.listed.id});
    let categories = page.list("get_upgrade_categories", own.clone(), "categories").await?;
    let upgrades = page.list("get_upgrades", own, "upgrades").await?;
    let then = json!({"venue": venue.listed.id, "date_time": choice.at});
    let (terms, sends_texts) = (
        page.call::<Venue>("get_venue", then).await?.policies,
        page.maitre().abilities.sends_texts,
    );
    let seconds_held = serde_json::from_value(page.form.get("expires_at").into())
        .ok()
        .map(|Instant(end)| (end - page.maitre().now()).as_secs().max(0));
    let form = page.form.clone().or("idempotency_key", idempotency_key());
    page.show(
        &format!("Your table at {}", venue.listed.name),
        Details { venue, form, choice, terms, sends_texts, seconds_held, categories, upgrades },
    )
    .map(Some)
}

async fn send(page: &mut Page<'_>, aim: Aim, slot: Value) -> Result<Value> {
    let form = page.form.clone();
    let mut party = form.filled(
        slot,
        &["first_name", "last_name", "email", "phone", "special_request", "idempotency_key"],
    );
    let others =
        form.get("other_allergies").split(',').map(str::trim).filter(|other| !other.is_empty());
    party["allergies"] = form.under("allergy.").map(|(name, _)| name).chain(others).collect();
    party["dietary"] = form.under("diet.").map(|(name, _)| name).collect();
    party["upgrades"] = form.upgrades();
    match aim {
        Aim::Request => page.call("request_reservation", party).await,
        Aim::Waitlist => {
            page.call("join_waitlist", form.filled(party, &["flexible_minutes"])).await
        }
        Aim::Book => {
            match page.call("book_reservation", form.filled(party.clone(), &["hold_id"])).await {
                // A slow typist still gets the table if nobody else has taken it.
                Err(error) if error.code == Code::HoldExpired => {
                    party["idempotency_key"] =
                        format!("{}.unheld", form.get("idempotency_key")).into();
                    page.call("book_reservation", party).await
                }
                outcome => outcome,
            }
        }
    }
}
