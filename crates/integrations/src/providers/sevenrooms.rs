//! The SevenRooms concierge API, version 2.4.

use std::time::Duration;

use maitre_engine::{ClockTime, Day, LocalTime, Money, PartySize, State};
use reqwest::Method;
use serde_json::{Value, json};
use url::Url;

use super::{
    Answer, Booking, Held, Listing, Offer, Order, Refusal, Search, Trouble,
    client::{ApiClient, MOST_PAGES, Vendor},
    json::{items, read, required_id, text},
};

/// SevenRooms' refusals have no codes, so the first of these phrases found in the message decides.
const REFUSALS: [(&str, Refusal); 12] = [
    ("already been cancel", Refusal::AlreadyCancelled),
    ("cut-off", Refusal::TooLate),
    ("invalid reservation id", Refusal::Missing),
    ("does not have record", Refusal::Missing),
    ("credit card", Refusal::CardRequired),
    ("hold", Refusal::HoldLapsed),
    ("duplicate", Refusal::Duplicate),
    ("phone", Refusal::Phone),
    ("email", Refusal::Email),
    ("availab", Refusal::Gone),
    ("not found", Refusal::Missing),
    ("party size", Refusal::PartySize),
];

pub struct SevenRooms {
    api: ApiClient,
    client: (String, String),
    concierge: String,
    group: String,
}

impl Vendor for SevenRooms {
    fn api(&self) -> &ApiClient {
        &self.api
    }

    async fn sign_in(&self) -> Answer<(String, Duration)> {
        let form = [("client_id", &self.client.0), ("client_secret", &self.client.1)];
        let reply = self
            .api
            .send(self.api.request(Method::POST, &["auth"]).form(&form), Self::refusal)
            .await?;
        Ok((required_id(&reply["data"]["token"])?, Duration::from_secs(86_400)))
    }

    fn refusal(status: u16, body: &Value) -> Refusal {
        let words = text(&body["msg"]).filter(|_| status != 401).unwrap_or_default().to_lowercase();
        REFUSALS
            .into_iter()
            .find(|(word, _)| words.contains(word))
            .map_or(Refusal::Other(status), |(_, refusal)| refusal)
    }
}

/// A slot's local time. A time before five in the morning is on the day after its shift's date.
fn slot_time(day: Day, record: &Value) -> Option<LocalTime> {
    read(&record["real_datetime_of_slot"]).or_else(|| {
        let time: ClockTime = read(&record["time_slot_iso"])?;
        Some(LocalTime::on(day.plus((time.minutes() < 300).into()), time))
    })
}

/// `status_code` has the state. `status` is the same for display, and serves if the code is null.
fn state(data: &Value) -> Option<State> {
    let word = text(&data["status_code"]).or(text(&data["status"])).unwrap_or_default();
    match &*word.to_uppercase().replace(' ', "_") {
        _ if data["deleted"] == true => Some(State::Cancelled),
        "RESERVED" | "ON_THE_BOOKS" => Some(State::Confirmed),
        "CANCELED" => Some(State::Cancelled),
        "NO_SHOW" => Some(State::NoShow),
        "COMPLETE" => Some(State::Completed),
        _ => None,
    }
}

fn booking(data: &Value) -> Answer<Booking> {
    let at = read(&data["date"]).and_then(|day| slot_time(day, data));
    let (code, party) = (text(&data["reference_code"]), read(&data["max_guests"]));
    Ok(Booking {
        id: required_id(&data["id"])?,
        code,
        at,
        party,
        state: state(data),
        ..Booking::default()
    })
}

fn listing(venue: &Value) -> Option<Listing> {
    let photo =
        |photo: &Value| ["large", "medium", "raw"].iter().find_map(|size| text(&photo[size]));
    let photos: Vec<_> = items(&venue["photos"]).iter().filter_map(photo).take(20).collect();
    let cuisines = text(&venue["cuisine"]).unwrap_or_default();
    let cuisines: Vec<_> = cuisines.split(',').map(str::trim).filter(|c| !c.is_empty()).collect();
    let address = json!({
        "street": venue["address"], "neighborhood": venue["neighborhood"], "city": venue["city"],
        "region": venue["state"], "postal_code": text(&venue["postal_code"]),
        "country": venue["country"], "latitude": venue["integration_location_lat"],
        "longitude": venue["integration_location_long"],
    });
    let file = json!({
        "name": venue["name"], "phone": venue["phone_number"], "cuisine": cuisines.first(),
        "tags": cuisines, "currency": venue["currency_code"], "description": venue["policy"],
        "photos": photos, "address": address,
    });
    let id = text(&venue["id"])?;
    Some(Listing { key: text(&venue["venue_url_key"]).unwrap_or(id.clone()), id, file })
}

fn offer(search: &Search, shift: &Value, slot: &Value) -> Option<Offer> {
    let (payments, access) = (&slot["payments"], text(&slot["access_persistent_id"]));
    let card_from = payments["cc_party_size_min"].as_u64().unwrap_or(0);
    let needs_card = slot["requires_credit_card"].as_bool().unwrap_or(
        payments["require_credit_card"] == true && u64::from(search.party.get()) >= card_from,
    );
    // With no type, a time can be booked if it has the access id that a hold needs.
    let is_request = slot["type"].as_str().map_or(access.is_none(), |kind| kind != "book");
    let policies = ["cancellation_policy", "booking_policy"].map(|name| text(&slot[name]));
    let shift = text(&slot["shift_persistent_id"]).or(text(&shift["shift_persistent_id"]));
    Some(Offer {
        at: slot_time(search.day, slot)?,
        needs_card,
        is_request,
        policy: policies.into_iter().flatten().reduce(|first, next| format!("{first} {next}")),
        terms: None,
        echo: json!({
            "date": search.day, "shift_persistent_id": shift, "access_persistent_id": access,
        }),
    })
}

/// Maitre does not write to the guest of another book, so SevenRooms is asked to.
const MAIL_GUEST: &str = "send_client_email";

/// The form fields for an offer's time, together with `more`. Null values are left out.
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
        Ok(SevenRooms { api: ApiClient::new(base, uses_tls)?, client, concierge, group })
    }

    async fn ask(
        &self,
        method: Method,
        path: &[&str],
        fields: &[(String, String)],
    ) -> Answer<Value> {
        let path = [&["concierge", &self.concierge], path].concat();
        let has_body = method != Method::GET;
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
        Ok(self
            .all(&["concierge", &self.concierge, "venues"], &[])
            .await?
            .iter()
            .filter_map(listing)
            .collect())
    }

    pub(super) async fn search(&self, venue: &str, search: &Search<'_>) -> Answer<Vec<Offer>> {
        let query = [
            ("date", search.day.to_string()),
            ("start_time", "00:00".into()),
            ("end_time", "23:59".into()),
            ("party_size", search.party.to_string()),
        ];
        let data = self
            .ask(
                Method::GET,
                &["venues", venue, "availability", "dining"],
                &query.map(|(name, value)| (name.into(), value)),
            )
            .await?;
        let open = items(&data["availability"]).iter().filter(|shift| shift["is_closed"] != true);
        let slots = open.flat_map(|shift| {
            items(&shift["timeslots"])
                .iter()
                .chain(items(&shift["times"]))
                .filter_map(|slot| offer(search, shift, slot))
        });
        Ok(slots.collect())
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
        Ok(Held { offer, party, token: required_id(&data["reservation_hold_id"])?, seconds })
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
        Ok(Booking { id: required_id(&data["reservation_id"])?, ..Booking::default() })
    }

    pub(super) async fn book(
        &self,
        venue: &str,
        held: &Held,
        order: &Order<'_>,
    ) -> Answer<Booking> {
        let mut fields = json!(order.contact);
        (fields["notes"], fields["external_id"]) = (order.note().into(), order.reference.into());
        fields[MAIL_GUEST] = json!(order.contact.email.as_ref().map(|_| "true"));
        self.put(venue, held, fields).await
    }

    pub(super) async fn get(&self, _: &str, id: &str) -> Answer<Booking> {
        booking(&self.ask(Method::GET, &["reservations", id], &[]).await?)
    }

    pub(super) async fn change(
        &self,
        venue: &str,
        id: &str,
        held: &Held,
        _: Option<Money>,
    ) -> Answer<Booking> {
        self.put(venue, held, json!({"reservation_id": id, MAIL_GUEST: "true"})).await
    }

    pub(super) async fn cancel(&self, _: &str, id: &str, _: Option<Money>) -> Answer<Booking> {
        let fields = [(MAIL_GUEST.into(), "true".into())];
        match self.ask(Method::DELETE, &["reservations", id], &fields).await {
            Ok(_) | Err(Trouble::Refused(Refusal::AlreadyCancelled)) => {
                Ok(Booking { id: id.into(), ..Booking::default() })
            }
            Err(trouble) => Err(trouble),
        }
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
