//! OpenTable's partner API.

use std::time::Duration;

use maitre_engine::{Contact, LocalTime, Money, PartySize, Phone, State};
use reqwest::Method;
use serde_json::{Value, json};
use url::Url;

use super::{
    Answer, Booking, Held, Listing, Offer, Order, Refusal, Search, Trouble,
    client::{ApiClient, MOST_PAGES, Vendor},
    json::{items, read, required_id, text},
};

pub(super) const TERMS: &str = "https://www.opentable.com/legal/terms-and-conditions";

const PAGE: usize = 1000;

/// A service day's first and last times, in minutes from its midnight: 05:00, and 04:45 the next day.
const SERVICE_DAY: (i64, i64) = (5 * 60, 28 * 60 + 45);
/// How far to either side of its time a search may reach.
const LONGEST_REACH_MINUTES: i64 = 720;

const REFUSALS: [(&str, Refusal); 13] = [
    ("CreditCardRequired", Refusal::CardRequired),
    ("DinerHasOverlappingReservations", Refusal::Duplicate),
    ("InThePast", Refusal::Gone),
    ("AboveMaxPartySize", Refusal::PartySize),
    ("BelowMinPartySize", Refusal::PartySize),
    ("Party size must", Refusal::PartySize),
    ("IllegalPhone", Refusal::Phone),
    ("PhoneRequired", Refusal::Phone),
    ("email_address", Refusal::Email),
    ("reservation_token", Refusal::HoldLapsed),
    ("NoTimesReasons", Refusal::Gone),
    ("SlotLock", Refusal::Gone),
    ("MissingResource", Refusal::Missing),
];

pub struct OpenTable {
    api: ApiClient,
    token_host: Url,
    client: (String, String),
}

impl Vendor for OpenTable {
    fn api(&self) -> &ApiClient {
        &self.api
    }

    async fn sign_in(&self) -> Answer<(String, Duration)> {
        // Public descriptions of the API differ on whether this is a GET or a POST.
        let reply = match self.ask_for_token(Method::GET).await {
            Err(Trouble::Refused(Refusal::Other(404 | 405))) => {
                self.ask_for_token(Method::POST).await?
            }
            reply => reply?,
        };
        let seconds = text(&reply["expires_in"]).and_then(|seconds| seconds.parse().ok());
        Ok((
            format!("Bearer {}", required_id(&reply["access_token"])?),
            Duration::from_secs(seconds.unwrap_or(300)),
        ))
    }

    fn refusal(status: u16, body: &Value) -> Refusal {
        let words = body["errors"].to_string();
        REFUSALS
            .into_iter()
            .find(|(word, _)| words.contains(word))
            .map_or(Refusal::Other(status), |(_, refusal)| refusal)
    }
}

fn state(word: &Value) -> Option<State> {
    match &*word.as_str()?.to_ascii_lowercase() {
        "pending" | "confirmed" | "booked" => Some(State::Confirmed),
        "seated" => Some(State::Seated),
        "done" => Some(State::Completed),
        "noshow" => Some(State::NoShow),
        other => other.starts_with("cancel").then_some(State::Cancelled),
    }
}

fn booking(reply: &Value) -> Answer<Booking> {
    let id = required_id(&reply["confirmation_number"])?;
    Ok(Booking {
        code: Some(id.clone()),
        id,
        at: read(&reply["date_time"]),
        party: read(&reply["party_size"]),
        state: state(&reply["status"]),
        link: text(&reply["manage_reservation_url"]),
        awaits_card: text(&reply["post_booking_required_action"])
            .is_some_and(|action| action != "None"),
        ..Booking::default()
    })
}

/// Some fields have two spellings.
fn either<'a>(record: &'a Value, names: [&str; 2]) -> &'a Value {
    if record[names[0]].is_null() { &record[names[1]] } else { &record[names[0]] }
}

fn offer(time: &Value) -> Option<Offer> {
    let needs_card = |kind: &Value| {
        let policy = either(kind, ["cancellationPolicy", "cancellation_policy"]);
        text(&policy["type"]).is_some_and(|policy| policy != "None")
    };
    let standard =
        items(&time["availability_types"]).iter().filter(|kind| kind["type"] == "Standard");
    let kind = standard.min_by_key(|kind| needs_card(kind))?;
    // An ordinary table, unless only the bar or the terrace is free.
    let is_ordinary = |area: &&Value| items(&area["attributes"]).contains(&json!("default"));
    let areas = items(either(kind, ["diningArea", "dining_area"]));
    let area = areas.iter().find(is_ordinary).or(areas.first()).unwrap_or(&Value::Null);
    let echo = json!({
        "dining_area_id": area["id"],
        "reservation_attribute": (!is_ordinary(&area)).then(|| &area["attributes"][0]),
        "environment": text(&area["environment"]).filter(|environment| environment != "Indoor"),
    });
    Some(Offer {
        at: read(&time["time"])?,
        needs_card: needs_card(kind),
        is_request: false,
        policy: None,
        terms: None,
        echo,
    })
}

/// The fields that name a time and a kind of table, in a slot lock and in a change.
fn slot(offer: &Offer, party: PartySize) -> Value {
    let mut fields =
        json!({"party_size": party, "date_time": offer.at, "reservation_attribute": "default"});
    let echoed = offer.echo.as_object().into_iter().flatten();
    for (name, value) in echoed.filter(|(_, value)| !value.is_null()) {
        fields[name] = value.clone();
    }
    fields
}

/// Whether `guest` has the contact's email or phone. Names are not compared: the name on a guest's
/// record need not be the one on each of their bookings.
fn is_guest(guest: &Value, contact: &Contact) -> bool {
    let same = |field: &str, ours: Option<&str>| {
        text(&guest[field])
            .zip(ours)
            .is_some_and(|(theirs, ours)| theirs.to_lowercase() == ours.to_lowercase())
    };
    let country = contact.phone.as_ref().and_then(Phone::split).map(|(country, _)| country);
    let phone = text(&guest["phone"]).and_then(|phone| Phone::read(&phone, country).ok());
    same("email", contact.email.as_deref()) || phone.is_some() && phone == contact.phone
}

impl OpenTable {
    pub fn new(base: Url, token_host: Url, client: (String, String)) -> Result<OpenTable, String> {
        let uses_tls = [&base, &token_host].iter().any(|url| url.scheme() == "https");
        Ok(OpenTable { api: ApiClient::new(base, uses_tls)?, token_host, client })
    }

    async fn ask_for_token(&self, method: Method) -> Answer<Value> {
        let path = ["api", "v2", "oauth", "token"];
        let request = self.api.request_at(self.token_host.clone(), method, &path);
        let request =
            request.query(&[("grant_type", "client_credentials")]).header("content-length", 0);
        self.api.send(request.basic_auth(&self.client.0, Some(&self.client.1)), Self::refusal).await
    }

    /// Pages are asked for by offset. `nextPageUrl` is not followed: it could take the token anywhere.
    async fn all(&self, path: &[&str], filter: &[(&str, String)]) -> Answer<Vec<Value>> {
        let mut found = Vec::new();
        for _ in 0..MOST_PAGES {
            let paging = [("offset", found.len()), ("limit", PAGE)];
            let page = self
                .call(Method::GET, path, |request| request.query(filter).query(&paging))
                .await?;
            found.extend_from_slice(items(&page["items"]));
            let has_more = page["total_items"].as_u64().map(|total| (found.len() as u64) < total);
            if items(&page["items"]).is_empty()
                || page["hasNextPage"].as_bool().or(has_more) == Some(false)
            {
                return Ok(found);
            }
        }
        Err(Trouble::Lost("its pages do not end".into()))
    }

    pub(super) async fn directory(&self) -> Answer<Vec<Listing>> {
        let listing = |item: &Value| {
            let address = json!({
                "street": item["address"], "city": item["city"], "region": item["state"],
                "postal_code": text(&item["postal_code"]), "country": item["country"],
                "latitude": item["latitude"], "longitude": item["longitude"],
            });
            let file = json!({
                "name": item["name"], "phone": item["phone_number"], "cuisine": item["category"][0],
                "tags": item["category"], "address": address,
            });
            Some(Listing { id: text(&item["rid"])?, key: text(&item["rid"])?, file })
        };
        Ok(self.all(&["sync", "directory"], &[]).await?.iter().filter_map(listing).collect())
    }

    pub(super) async fn search(&self, rid: &str, search: &Search<'_>) -> Answer<Vec<Offer>> {
        // From 17:00, one search reaches the whole day.
        let start = search.near.map_or(17 * 60, |at| at.minutes_into(search.day));
        let reach = |minutes: i64| minutes.clamp(0, LONGEST_REACH_MINUTES);
        let query = json!({
            "start_date_time": LocalTime::after(search.day, start), "party_size": search.party,
            "forward_minutes": reach(SERVICE_DAY.1 - start),
            "backward_minutes": reach(start - SERVICE_DAY.0),
        });
        let reply = self
            .call(Method::GET, &["v2", "availability", rid], |request| request.query(&query))
            .await?;
        let bare = |time: &Value| {
            offer(&json!({"time": time, "availability_types": [{"type": "Standard"}]}))
        };
        Ok(match reply["times_available"].as_array() {
            Some(times) => times.iter().filter_map(offer).collect(),
            None => items(&reply["times"]).iter().filter_map(bare).collect(),
        })
    }

    pub(super) async fn hold(
        &self,
        rid: &str,
        offer: Offer,
        party: PartySize,
        _: Option<&str>,
    ) -> Answer<Held> {
        let body = slot(&offer, party);
        let reply = self
            .call(Method::POST, &["v2", "booking", rid, "slot_locks"], |request| {
                request.json(&body)
            })
            .await?;
        Ok(Held { offer, party, token: required_id(&reply["reservation_token"])?, seconds: 300 })
    }

    pub(super) async fn release(&self, rid: &str, held: &Held) -> Answer<()> {
        self.call(Method::DELETE, &["v2", "booking", rid, "slot_locks", &held.token], |request| {
            request
        })
        .await
        .map(drop)
    }

    pub(super) async fn book(&self, rid: &str, held: &Held, order: &Order<'_>) -> Answer<Booking> {
        let contact = order.contact;
        let (country, number) = contact
            .phone
            .as_ref()
            .and_then(Phone::split)
            .ok_or(Trouble::Refused(Refusal::Phone))?;
        let body = json!({
            "reservation_token": held.token, "first_name": contact.first_name, "last_name": contact.last_name,
            "email_address": contact.email, "special_request": order.note(),
            "phone": {"number": number, "country_code": country, "phone_type": "mobile"},
        });
        let fill = |request: reqwest::RequestBuilder| {
            request.header("x-request-id", order.reference).json(&body)
        };
        booking(&self.call(Method::POST, &["v2", "booking", rid, "reservations"], fill).await?)
    }

    async fn on(&self, method: Method, rid: &str, id: &str, body: Option<Value>) -> Answer<Value> {
        let path = ["v2", "booking", rid, "reservations", &format!("{rid}-{id}")];
        self.call(method, &path, |request| {
            body.iter().fold(request, |request, body| request.json(body))
        })
        .await
    }

    pub(super) async fn get(&self, rid: &str, id: &str) -> Answer<Booking> {
        booking(&self.on(Method::GET, rid, id, None).await?)
    }

    pub(super) async fn change(
        &self,
        rid: &str,
        id: &str,
        held: &Held,
        _: Option<Money>,
    ) -> Answer<Booking> {
        let mut body = slot(&held.offer, held.party);
        body["reservation_token"] = json!(held.token);
        booking(&self.on(Method::PUT, rid, id, Some(body)).await?)
    }

    pub(super) async fn cancel(&self, rid: &str, id: &str, _: Option<Money>) -> Answer<Booking> {
        let reply = self.on(Method::PUT, rid, id, Some(json!({"status": "CancelledWeb"}))).await?;
        Ok(Booking { id: id.into(), state: state(&reply["status"]), ..Booking::default() })
    }

    /// OpenTable stores no reference of ours, so the time, the size and the guest must all match.
    pub(super) async fn find(
        &self,
        rid: &str,
        at: LocalTime,
        party: PartySize,
        order: &Order<'_>,
    ) -> Answer<Vec<Booking>> {
        let around = [-1, 1].map(|minutes| {
            LocalTime::after(at.date(), at.minutes_into(at.date()) + minutes).to_string()
        });
        let filter = [
            ("rid", rid.into()),
            ("scheduled_time_from", around[0].clone()),
            ("scheduled_time_to", around[1].clone()),
        ];
        let mut found = self.all(&["sync", "v2", "reservations"], &filter).await?;
        found.retain(|item| {
            (read(&item["scheduled_time"]), read(&item["party_size"])) == (Some(at), Some(party))
                && state(&item["state"]) != Some(State::Cancelled)
        });
        if found.is_empty() {
            return Ok(Vec::new());
        }
        let guests = self.all(&["sync", "v2", "guests"], &filter[..1]).await?;
        let theirs = guests.iter().filter(|guest| is_guest(guest, order.contact));
        let ids: Vec<_> = theirs.filter_map(|guest| text(&guest["id"])).collect();
        found.retain(|item| text(&item["guest_id"]).is_some_and(|id| ids.contains(&id)));
        let named = |item: &Value| {
            booking(
                &json!({"confirmation_number": item["confirmation_id"], "status": item["state"]}),
            )
        };
        found.iter().map(named).collect()
    }
}
