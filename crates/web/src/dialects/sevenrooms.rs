//! The SevenRooms concierge API, which a world answers. Any concierge id and group id will do.

use axum::{
    Router,
    http::{StatusCode, header},
    response::Response,
    routing::any,
};
use maitre_app::time_on;
use maitre_engine::{ClockTime, Instant, LocalTime, Money, Rid, State};
use maitre_runtime::{Code, Error, Result};
use serde_json::{Value, json};

use super::{Speaker, items, number, text};
use crate::http::{Exchange, Shared, respond};

/// Any value will do when they are sent back.
const SHIFT_ID: &str = "dining";
const ACCESS_ID: &str = "online";

pub(crate) fn router() -> Router<Shared> {
    let answer = async |mut exchange: Exchange| {
        let response = match answer(&mut exchange).await {
            Ok(mut body) => {
                (body["status"], body["request_id"]) = (200.into(), json!(exchange.request_id));
                respond::json(StatusCode::OK, body.to_string())
            }
            Err(error) => refusal(&error, &exchange.request_id),
        };
        exchange.finish(Ok(response), "")
    };
    let paths = ["/auth", "/concierge/{*rest}", "/concierge_group/{id}/reservations"];
    paths.into_iter().fold(Router::new(), |router, path| router.route(path, any(answer)))
}

fn refusal(error: &Error, request_id: &str) -> Response {
    let status = Some(respond::status_of(error.code).as_u16())
        .filter(|status| ![402, 404, 409, 422].contains(status));
    let words = match error.code {
        Code::CardRequired => "A credit card is required.",
        Code::SlotUnavailable => "There is no availability.",
        Code::DuplicateBooking => "That is a duplicate reservation.",
        Code::NotFound if error.message.contains("reservation") => "Invalid reservation ID",
        Code::NotFound => "Not found.",
        Code::InvalidTransition if error.details.state == Some(State::Cancelled) => {
            "Reservation has already been cancelled."
        }
        _ => &error.message,
    };
    let mut response = respond::refusal_as(
        error,
        json!({"status": status.unwrap_or(400), "msg": words, "request_id": request_id})
            .to_string(),
    );
    if status.is_none() {
        *response.status_mut() = StatusCode::BAD_REQUEST;
    }
    response
}

async fn answer(exchange: &mut Exchange) -> Result<Value> {
    let (method, path) = (exchange.parts.method.clone(), exchange.parts.uri.path().to_owned());
    let mut fields = exchange.query();
    fields.extend(exchange.form().await?.into_iter().filter(|(_, value)| *value != ""));
    let fields = Value::from(fields);
    if path == "/auth" {
        let secret = text(&fields["client_secret"]);
        let mut speaker = Speaker::admit(exchange, Some(secret.clone())).await?;
        let token = speaker.token(&secret).await?;
        let ends = speaker.exchange.doors.maitre.now()
            + std::time::Duration::from_secs(token.expires_in as u64);
        let data = json!({"token": token.access_token, "token_expiration_datetime": Instant(ends)});
        return Ok(json!({"data": data}));
    }
    let token = exchange.header(header::AUTHORIZATION).map(String::from);
    let (speaker, parts): (_, Vec<&str>) =
        (&mut Speaker::admit(exchange, token).await?, path.trim_matches('/').split('/').collect());
    let data = match (method.as_str(), parts.get(2..).unwrap_or_default()) {
        ("GET", ["reservations"]) if parts[0] == "concierge_group" => {
            reservations(speaker, &fields).await
        }
        ("GET", ["venues"]) => return venues(speaker, &fields).await,
        ("GET", ["venues", id]) => venue(speaker, id).await,
        ("GET", ["venues", id, "availability", "dining"]) => {
            availability(speaker, id, &fields).await
        }
        ("PUT", ["venues", id, "holds"]) => {
            let (at, party) = (moment(speaker, id, &fields).await?, &fields["party_size"]);
            let params = json!({"venue": id, "date_time": at, "party_size": party, "confirmation_number": fields["reservation_id"]});
            let hold = speaker.call("create_hold", params).await?;
            let left = text(&hold["expires_at"])
                .parse()
                .map(|Instant(end)| (end - speaker.exchange.doors.maitre.now()).as_secs());
            Ok(json!({
                "reservation_hold_id": hold["hold_id"], "hold_duration_sec": left.ok(),
                "shift_persistent_id": SHIFT_ID, "access_persistent_id": ACCESS_ID,
            }))
        }
        ("POST", ["venues", id, "holds", hold, "release"]) => {
            speaker.call("cancel_hold", json!({"venue": id, "hold_id": hold})).await?;
            return Ok(json!({"message": "The hold is released."}));
        }
        ("PUT", ["venues", id, "book"]) => book(speaker, id, &fields).await,
        ("GET", ["reservations", id]) => Ok(reservation(
            &speaker.call("get_reservation", json!({"confirmation_number": id})).await?,
        )),
        ("DELETE", ["reservations", id]) => {
            speaker.call("cancel_reservation", json!({"confirmation_number": id})).await?;
            Ok(json!({"reservation_id": id}))
        }
        ("GET", ["upgrade_categories"]) => categories(speaker, &fields["venue_id"]).await,
        ("GET", ["upgrade_categories", id, "upgrades"]) => upgrades(speaker, id).await,
        _ => Err(Error::not_found("route")),
    };
    Ok(json!({"data": data?}))
}

/// Unlike in other lists, the cursor is beside the data.
async fn venues(speaker: &mut Speaker<'_>, fields: &Value) -> Result<Value> {
    let ((start, limit), rids) = (paging(fields, 100)?, speaker.rids().await?);
    let mut page = Vec::new();
    for rid in rids.iter().skip(start).take(limit) {
        page.push(venue(speaker, &text(rid)).await?);
    }
    let cursor = Some(start + limit).filter(|&next| next < rids.len());
    Ok(json!({"data": page, "limit": limit, "cursor": cursor}))
}

fn paging(fields: &Value, usual_limit: usize) -> Result<(usize, usize)> {
    Ok((number(fields, "cursor", 0, 1 << 30)?, number(fields, "limit", usual_limit, 400)?.max(1)))
}

async fn venue(speaker: &mut Speaker<'_>, id: &str) -> Result<Value> {
    let venue = speaker.call("get_venue", json!({"venue": id})).await?;
    let at = &venue["address"];
    let sizes = |url: &Value| json!({"large": url, "medium": url, "raw": url, "small": url});
    let photos: Vec<_> = items(&venue["photos"]).iter().map(sizes).collect();
    Ok(json!({
        "id": text(&venue["rid"]), "name": venue["name"], "venue_url_key": venue["id"], "address": at["street"],
        "city": at["city"], "state": at["region"], "country": at["country"], "phone_number": venue["phone"],
        "cuisine": venue["cuisine"], "currency_code": venue["currency"],
        "policy": venue["description"], "photos": photos,
        "neighborhood": at["neighborhood"], "postal_code": at["postal_code"],
        "integration_location_lat": at["latitude"], "integration_location_long": at["longitude"],
    }))
}

fn parsed<T: std::str::FromStr<Err = maitre_engine::Problem>>(
    fields: &Value,
    name: &str,
) -> Result<T> {
    text(&fields[name]).parse().map_err(|problem| Error::invalid(name, problem))
}

/// Its `date` is the day on which the shift began.
async fn moment(speaker: &mut Speaker<'_>, id: &str, fields: &Value) -> Result<LocalTime> {
    let rid = match id.parse() {
        Ok(rid) => rid,
        Err(_) => {
            speaker.call("get_venue", json!({"venue": id})).await?["rid"].as_i64().unwrap_or(0)
        }
    };
    time_on(
        &speaker.exchange.doors.maitre,
        Rid(rid),
        parsed(fields, "date")?,
        parsed(fields, "time")?,
    )
    .await
}

async fn availability(speaker: &mut Speaker<'_>, id: &str, fields: &Value) -> Result<Value> {
    let bound = |name, usual| {
        if fields[name].is_null() {
            Ok(usual)
        } else {
            parsed(fields, name).map(ClockTime::minutes)
        }
    };
    let (first, last) = (bound("start_time", 0)?, bound("end_time", 1439)?);
    let found = speaker
        .call(
            "search_availability",
            json!({"venue": id, "date": fields["date"], "party_size": fields["party_size"]}),
        )
        .await?;
    let terms: Option<maitre_engine::Terms> = serde_json::from_value(found["terms"].clone()).ok();
    let policy = terms
        .zip(serde_json::from_value(found["party_size"].clone()).ok())
        .map(|(terms, party)| terms.in_words(party).join(" "));
    let slot = |slot: &Value| {
        let at: LocalTime = text(&slot["date_time"]).parse().ok()?;
        let is_within = (at.minutes_into(at.date()) - first).rem_euclid(1440)
            <= (last - first).rem_euclid(1440);
        is_within.then(|| {
            json!({
                "time_slot_iso": format!("{}:00", at.clock()), "real_datetime_of_slot": format!("{} {}:00", at.date(), at.clock()),
                "type": slot["type"], "shift_persistent_id": SHIFT_ID,
                "access_persistent_id": ACCESS_ID,
                "requires_credit_card": slot["card_required"], "cancellation_policy": policy.as_ref().filter(|words| !words.is_empty()),
            })
        })
    };
    let slots: Vec<_> = items(&found["slots"]).iter().filter_map(slot).collect();
    Ok(json!({"availability": [{"is_closed": found["reason"] == "closed", "timeslots": slots}]}))
}

async fn book(speaker: &mut Speaker<'_>, id: &str, fields: &Value) -> Result<Value> {
    let mut params = json!({
        "date_time": moment(speaker, id, fields).await?, "party_size": fields["party_size"],
        "hold_id": fields["reservation_hold_id"], "special_request": fields["notes"],
    });
    let made = if fields["reservation_id"].is_null() {
        ["first_name", "last_name", "phone", "email"]
            .into_iter()
            .for_each(|name| params[name] = fields[name].clone());
        (params["venue"], params["external_reference"]) =
            (id.into(), fields["external_id"].clone());
        speaker.call("book_reservation", params).await?
    } else {
        params["confirmation_number"] = fields["reservation_id"].clone();
        speaker.call("modify_reservation", params).await?
    };
    Ok(json!({"reservation_id": text(&made["confirmation_number"])}))
}

fn reservation(r: &Value) -> Value {
    let (code, status) = match r["state"].as_str().unwrap_or_default() {
        "cancelled" => ("CANCELED", "Canceled"),
        "no_show" => ("NO_SHOW", "No Show"),
        "completed" => ("COMPLETE", "Complete"),
        _ => ("RESERVED", "Reserved"),
    };
    let moment = text(&r["date_time"]).get(..16).map(|at| format!("{}:00", at.replace('T', " ")));
    let (id, clock) = (
        text(&r["confirmation_number"]),
        text(&r["date_time"]).get(11..16).map(|clock| format!("{clock}:00")),
    );
    json!({
        "id": id, "reference_code": id, "venue_id": text(&r["rid"]), "date": r["service_day"], "time_slot_iso": clock,
        "max_guests": r["party_size"], "status": status, "status_code": code,
        "external_id": r["external_reference"],
        "real_datetime_of_slot": moment, "first_name": r["first_name"], "last_name": r["last_name"],
        "email": r["email"], "phone_number": r["phone"], "client_requests": r["special_request"],
    })
}

async fn reservations(speaker: &mut Speaker<'_>, fields: &Value) -> Result<Value> {
    let ((start, limit), mut found) = (paging(fields, 50)?, Vec::new());
    for rid in speaker.rids().await? {
        let params = json!({"venue": rid, "from_date": fields["from_date"], "to_date": fields["to_date"], "query": fields["phone_number"]});
        found.extend(
            speaker
                .list(("list_venue_reservations", "reservations"), params, usize::MAX, |_| true)
                .await?,
        );
    }
    let page: Vec<_> = found.iter().skip(start).take(limit).map(reservation).collect();
    let cursor = Some(start + limit).filter(|&next| next < found.len());
    Ok(json!({"results": page, "limit": limit, "cursor": cursor}))
}

/// A category's id has its venue's in front.
async fn categories(speaker: &mut Speaker<'_>, venue: &Value) -> Result<Value> {
    let mut all = Vec::new();
    for rid in if venue.is_null() { speaker.rids().await? } else { vec![venue.clone()] } {
        let found = speaker.call("get_upgrade_categories", json!({"venue": rid})).await?;
        all.extend(items(&found["categories"]).iter().map(|kind| {
            json!({
                "id": format!("{rid}.{}", text(&kind["id"])), "name": kind["name"], "venue_id": text(&rid),
                "min_quantity_type": kind["min_quantity_type"], "min_quantity_int": kind["min_quantity"],
            })
        }));
    }
    Ok(json!({"upgrade_categories": all}))
}

async fn upgrades(speaker: &mut Speaker<'_>, id: &str) -> Result<Value> {
    let (rid, category) = id.split_once('.').ok_or_else(|| Error::not_found("category"))?;
    let found =
        speaker.call("get_upgrades", json!({"venue": rid, "category_id": category})).await?;
    let upgrade = |one: &Value| {
        let price = serde_json::from_value(one["price"].clone()).ok().map(Money::major);
        json!({"id": one["id"], "category_id": id, "name": one["name"], "description": one["description"], "price": price})
    };
    Ok(json!({"upgrades": items(&found["upgrades"]).iter().map(upgrade).collect::<Vec<_>>()}))
}
