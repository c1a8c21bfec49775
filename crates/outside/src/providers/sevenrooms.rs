//! The SevenRooms concierge API, version 2.4.

use std::time::Duration;

use maitre_engine::{ClockTime, Day, LocalTime, Money, PartySize, State};
use reqwest::Method;
use serde_json::{Value, json};
use url::Url;

use super::{
    Answer, Booking, Held, Listing, MOST_PAGES, Offer, Order, Refusal, Trouble, items,
    line::{Line, Vendor},
    needed, read, text,
};

/// Its refusals have no codes, so the first of these words that is in one decides.
const REFUSALS: [(&str, Refusal); 7] = [
    ("credit card", Refusal::CardRequired),
    ("hold", Refusal::HoldLapsed),
    ("duplicate", Refusal::Duplicate),
    ("phone", Refusal::Phone),
    ("availab", Refusal::Gone),
    ("not found", Refusal::Missing),
    ("party size", Refusal::PartySize),
];

pub struct SevenRooms {
    line: Line,
    client: (String, String),
    concierge: String,
    group: String,
}

impl Vendor for SevenRooms {
    fn line(&self) -> &Line {
        &self.line
    }

    async fn sign_in(&self) -> Answer<(String, Duration)> {
        let form = [("client_id", &self.client.0), ("client_secret", &self.client.1)];
        let reply = self
            .line
            .send(self.line.request(Method::POST, &["auth"]).form(&form), Self::refusal)
            .await?;
        Ok((needed(&reply["data"]["token"])?, Duration::from_secs(86_400)))
    }

    fn refusal(status: u16, body: &Value) -> Refusal {
        let words = text(&body["msg"]).filter(|_| status != 401).unwrap_or_default().to_lowercase();
        REFUSALS
            .into_iter()
            .find(|(word, _)| words.contains(word))
            .map_or(Refusal::Other(status), |(_, refusal)| refusal)
    }
}

/// A time before five in the morning is on the day after its shift's.
fn moment(day: Day, record: &Value) -> Option<LocalTime> {
    read(&record["real_datetime_of_slot"]).or_else(|| {
        let time: ClockTime = read(&record["time_slot_iso"])?;
        Some(LocalTime::on(day.plus((time.minutes() < 300).into()), time))
    })
}

fn booking(data: &Value) -> Answer<Booking> {
    let state = match data["status"].as_str().unwrap_or_default() {
        "RESERVED" => Some(State::Confirmed),
        "CANCELED" => Some(State::Cancelled),
        "NO_SHOW" => Some(State::NoShow),
        "COMPLETE" => Some(State::Completed),
        _ => None,
    };
    let at = read(&data["date"]).and_then(|day| moment(day, data));
    let (code, party) = (text(&data["reference_code"]), read(&data["max_guests"]));
    Ok(Booking { id: needed(&data["id"])?, code, at, party, state, ..Booking::default() })
}

/// The fields that name a time, and more. What is null is left out.
fn form(offer: &Offer, party: PartySize, more: Value) -> Vec<(String, String)> {
    let parts = [json!({"time": offer.at.clock(), "party_size": party}), offer.echo.clone(), more];
    let fields = parts.iter().filter_map(Value::as_object).flatten();
    fields.filter_map(|(name, value)| Some((name.clone(), text(value)?))).collect()
}

impl SevenRooms {
    pub fn new(
        base: Url,
        client: (String, String),
        concierge: String,
        group: String,
    ) -> Result<SevenRooms, String> {
        let uses_tls = base.scheme() == "https";
        Ok(SevenRooms { line: Line::new(base, uses_tls)?, client, concierge, group })
    }

    async fn ask(
        &self,
        method: Method,
        path: &[&str],
        fields: &[(String, String)],
    ) -> Answer<Value> {
        let (path, has_body) = (
            [&["concierge", &self.concierge], path].concat(),
            [Method::PUT, Method::POST].contains(&method),
        );
        let fill = |request: reqwest::RequestBuilder| {
            if has_body { request.form(fields) } else { request.query(fields) }
        };
        Ok(self.call(method, &path, fill).await?["data"].take())
    }

    async fn all(&self, path: &[&str], filter: &[(&str, String)]) -> Answer<Vec<Value>> {
        let (mut found, mut cursor) = (Vec::new(), None);
        for _ in 0..MOST_PAGES {
            let paging = [("limit", Some("400".into())), ("cursor", cursor)];
            let page = self
                .call(Method::GET, path, |request| request.query(filter).query(&paging))
                .await?;
            let results = items(page["data"].get("results").unwrap_or(&page["data"]));
            found.extend_from_slice(results);
            cursor = text(&page["data"]["cursor"]).or(text(&page["cursor"]));
            if cursor.is_none() || cursor == paging[1].1 {
                return Ok(found);
            }
        }
        Err(Trouble::Lost("its pages do not end".into()))
    }

    pub(super) async fn directory(&self) -> Answer<Vec<Listing>> {
        let listing = |item: &Value| {
            let photo =
                |photo: &Value| text(photo).or(text(&photo["large"])).or(text(&photo["url"]));
            let file = json!({
                "name": item["name"], "phone": item["phone_number"], "cuisine": item["cuisine"],
                "currency": item["currency_code"], "description": item["policy"],
                "photos": items(&item["photos"]).iter().filter_map(photo).take(20).collect::<Vec<_>>(),
                "address": {"street": item["address"], "city": item["city"], "region": item["state"], "country": item["country"]},
            });
            Some(Listing {
                id: text(&item["id"])?,
                key: text(&item["venue_url_key"]).or(text(&item["id"]))?,
                file,
            })
        };
        Ok(self
            .all(&["concierge", &self.concierge, "venues"], &[])
            .await?
            .iter()
            .filter_map(listing)
            .collect())
    }

    pub(super) async fn search(
        &self,
        venue: &str,
        day: Day,
        party: PartySize,
        _: Option<&str>,
    ) -> Answer<Vec<Offer>> {
        let query = [
            ("date", day.to_string()),
            ("start_time", "00:00".into()),
            ("end_time", "23:59".into()),
            ("party_size", party.to_string()),
        ];
        let data = self
            .ask(
                Method::GET,
                &["venues", venue, "availability", "dining"],
                &query.map(|(name, value)| (name.into(), value)),
            )
            .await?;
        let offer = |(shift, slot): (&Value, &Value)| {
            let shift = text(&slot["shift_persistent_id"]).or(text(&shift["shift_persistent_id"]));
            Some(Offer {
                at: moment(day, slot)?,
                needs_card: slot["requires_credit_card"] == true,
                is_request: slot["type"] != "book",
                policy: text(&slot["cancellation_policy"]),
                terms: None,
                echo: json!({"date": day, "shift_persistent_id": shift, "access_persistent_id": slot["access_persistent_id"]}),
            })
        };
        let open = items(&data["availability"]).iter().filter(|shift| shift["is_closed"] != true);
        let slots = open.flat_map(|shift| {
            items(&shift["timeslots"])
                .iter()
                .chain(items(&shift["times"]))
                .map(move |slot| (shift, slot))
        });
        Ok(slots.filter_map(offer).collect())
    }

    pub(super) async fn hold(
        &self,
        venue: &str,
        offer: Offer,
        party: PartySize,
        moving: Option<&str>,
    ) -> Answer<Held> {
        let data = self
            .ask(
                Method::PUT,
                &["venues", venue, "holds"],
                &form(&offer, party, json!({"reservation_id": moving})),
            )
            .await?;
        let seconds = data["hold_duration_sec"].as_i64().unwrap_or(300).clamp(1, 3600);
        Ok(Held { offer, party, token: needed(&data["reservation_hold_id"])?, seconds })
    }

    pub(super) async fn release(&self, venue: &str, held: &Held) -> Answer<()> {
        let mut fields = form(&held.offer, held.party, Value::Null);
        fields.retain(|(name, _)| ["date", "shift_persistent_id"].contains(&&**name));
        self.ask(Method::POST, &["venues", venue, "holds", &held.token, "release"], &fields)
            .await
            .map(drop)
    }

    async fn put(&self, venue: &str, held: &Held, mut more: Value) -> Answer<Booking> {
        more["reservation_hold_id"] = json!(held.token);
        let mut fields = form(&held.offer, held.party, more);
        fields.retain(|(name, _)| name != "shift_persistent_id");
        let data = self.ask(Method::PUT, &["venues", venue, "book"], &fields).await?;
        Ok(Booking { id: needed(&data["reservation_id"])?, ..Booking::default() })
    }

    pub(super) async fn book(
        &self,
        venue: &str,
        held: &Held,
        order: &Order<'_>,
    ) -> Answer<Booking> {
        let mut fields = json!(order.contact);
        (fields["notes"], fields["external_id"]) = (order.note().into(), order.reference.into());
        self.put(venue, held, fields).await
    }

    pub(super) async fn get(&self, _: &str, id: &str) -> Answer<Booking> {
        booking(&self.ask(Method::GET, &["reservations", id], &[]).await?)
    }

    pub(super) async fn change(&self, venue: &str, id: &str, held: &Held) -> Answer<Booking> {
        self.put(venue, held, json!({"reservation_id": id})).await
    }

    pub(super) async fn cancel(&self, _: &str, id: &str, _: Option<Money>) -> Answer<Booking> {
        let data = self.ask(Method::DELETE, &["reservations", id], &[]).await?;
        Ok(Booking { id: needed(&data["reservation_id"])?, ..Booking::default() })
    }

    pub(super) async fn find(
        &self,
        _: &str,
        at: LocalTime,
        _: PartySize,
        order: &Order<'_>,
    ) -> Answer<Vec<Booking>> {
        let mut filter =
            vec![("from_date", at.date().plus(-1).to_string()), ("to_date", at.date().to_string())];
        filter
            .extend(order.contact.phone.as_ref().map(|phone| ("phone_number", phone.to_string())));
        let found = self.all(&["concierge_group", &self.group, "reservations"], &filter).await?;
        found.iter().filter(|item| item["external_id"] == order.reference).map(booking).collect()
    }
}
