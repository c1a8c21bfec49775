//! Another Maitre.

use std::time::Duration;

use maitre_engine::{LocalTime, Money, PartySize};
use reqwest::Method;
use serde_json::{Value, json};
use url::Url;

use super::{
    Answer, Booking, Held, Listing, Offer, Order, Refusal, Search, Trouble,
    client::{ApiClient, MOST_PAGES, Vendor},
    json::{items, read, required_id, text},
};

pub struct Peer {
    api: ApiClient,
    key: String,
}

impl Vendor for Peer {
    fn api(&self) -> &ApiClient {
        &self.api
    }

    async fn sign_in(&self) -> Answer<(String, Duration)> {
        Ok((format!("Bearer {}", self.key), Duration::MAX))
    }

    fn refusal(status: u16, body: &Value) -> Refusal {
        let error = &body["error"];
        match (error["code"].as_str().unwrap_or_default(), read(&error["fee"])) {
            ("slot_unavailable", _) if error["reason"] == "party_size" => Refusal::PartySize,
            ("slot_unavailable", _) => Refusal::Gone,
            ("hold_expired", _) => Refusal::HoldLapsed,
            ("card_required", _) => Refusal::CardRequired,
            ("duplicate_booking", _) => Refusal::Duplicate,
            ("not_found", _) => Refusal::Missing,
            ("fee_due", Some(fee)) => Refusal::FeeDue(fee),
            _ => Refusal::Other(status),
        }
    }
}

fn booking(reply: &Value) -> Answer<Booking> {
    let id = required_id(&reply["confirmation_number"])?;
    let (at, party) = (read(&reply["date_time"]), read(&reply["party_size"]));
    let (state, fee) = (read(&reply["state"]), read(&reply["fee"]));
    let (terms, warnings) = (read(&reply["terms"]), read(&reply["warnings"]).unwrap_or_default());
    Ok(Booking {
        code: Some(id.clone()),
        id,
        at,
        party,
        state,
        fee,
        terms,
        warnings,
        ..Booking::default()
    })
}

impl Peer {
    pub fn new(base: Url, key: String) -> Result<Peer, String> {
        let uses_tls = base.scheme() == "https";
        Ok(Peer { api: ApiClient::new(base, uses_tls)?, key })
    }

    async fn read(&self, path: &[&str], query: Value) -> Answer<Value> {
        self.call(Method::GET, &[&["v2"], path].concat(), |request| request.query(&query)).await
    }

    async fn act(&self, action: &str, params: Value) -> Answer<Value> {
        self.call(Method::POST, &["api", "actions", action], |request| request.json(&params)).await
    }

    /// Lists only the peer's own venues, so that two servers that list each other do not loop.
    pub(super) async fn directory(&self) -> Answer<Vec<Listing>> {
        let (mut found, mut cursor) = (Vec::new(), String::new());
        for _ in 0..MOST_PAGES {
            let page = self
                .read(
                    &["restaurants"],
                    json!({"provider": "maitre", "limit": 1000, "cursor": cursor}),
                )
                .await?;
            found.extend(items(&page["restaurants"]).iter().filter_map(|item| {
                let price = read::<Money>(&item["price_per_person"]);
                let file = json!({
                    "name": item["name"], "cuisine": item["cuisine"], "address": item["address"],
                    "timezone": item["timezone"], "tags": item["tags"],
                    "price_per_person": price.map(Money::major), "currency": price.map(|price| price.currency),
                });
                Some(Listing { id: text(&item["id"])?, key: text(&item["id"])?, file })
            }));
            let Some(next) = text(&page["next_cursor"]) else { return Ok(found) };
            cursor = next;
        }
        Err(Trouble::Lost("its pages do not end".into()))
    }

    pub(super) async fn search(&self, venue: &str, search: &Search<'_>) -> Answer<Vec<Offer>> {
        let Search { day, party, moving, .. } = search;
        let query = json!({"date": day, "party_size": party, "confirmation_number": moving.unwrap_or_default()});
        let reply = self.read(&["restaurants", venue, "slots"], query).await?;
        let offer = |slot: &Value| {
            let (needs_card, is_request) = (slot["card_required"] == true, slot["type"] != "book");
            Some(Offer {
                at: read(&slot["date_time"])?,
                needs_card,
                is_request,
                policy: None,
                terms: read(&reply["terms"]),
                echo: Value::Null,
            })
        };
        Ok(items(&reply["slots"]).iter().filter_map(offer).collect())
    }

    pub(super) async fn hold(
        &self,
        venue: &str,
        offer: Offer,
        party: PartySize,
        moving: Option<&str>,
    ) -> Answer<Held> {
        let params = json!({"venue": venue, "date_time": offer.at, "party_size": party, "confirmation_number": moving});
        Ok(Held {
            token: required_id(&self.act("create_hold", params).await?["hold_id"])?,
            offer,
            party,
            seconds: 300,
        })
    }

    pub(super) async fn release(&self, _: &str, held: &Held) -> Answer<()> {
        self.act("cancel_hold", json!({"hold_id": held.token})).await.map(drop)
    }

    pub(super) async fn book(&self, _: &str, held: &Held, order: &Order<'_>) -> Answer<Booking> {
        let ours = json!({"hold_id": held.token, "external_reference": order.reference, "idempotency_key": order.reference});
        let parts = [ours, json!(order.contact), json!(order.extras)];
        booking(
            &self
                .act(
                    "book_reservation",
                    parts.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect(),
                )
                .await?,
        )
    }

    pub(super) async fn get(&self, _: &str, id: &str) -> Answer<Booking> {
        booking(&self.read(&["reservations", id], json!({})).await?)
    }

    pub(super) async fn change(
        &self,
        _: &str,
        id: &str,
        held: &Held,
        accepted_fee: Option<Money>,
    ) -> Answer<Booking> {
        booking(
            &self
                .act(
                    "modify_reservation",
                    json!({"confirmation_number": id, "hold_id": held.token, "accept_fee": accepted_fee}),
                )
                .await?,
        )
    }

    pub(super) async fn cancel(
        &self,
        _: &str,
        id: &str,
        accepted_fee: Option<Money>,
    ) -> Answer<Booking> {
        booking(
            &self
                .act(
                    "cancel_reservation",
                    json!({"confirmation_number": id, "accept_fee": accepted_fee}),
                )
                .await?,
        )
    }

    pub(super) async fn find(
        &self,
        venue: &str,
        _: LocalTime,
        _: PartySize,
        order: &Order<'_>,
    ) -> Answer<Vec<Booking>> {
        let page = self
            .read(
                &["restaurants", venue, "reservations"],
                json!({"external_reference": order.reference}),
            )
            .await?;
        items(&page["reservations"])
            .iter()
            .filter(|item| item["external_reference"] == order.reference)
            .map(booking)
            .collect()
    }
}
