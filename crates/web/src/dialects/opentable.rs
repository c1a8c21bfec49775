//! OpenTable's partner API, so that a program that was written for it can be pointed here.

use axum::{
    Router,
    http::{HeaderName, StatusCode},
    response::Response,
    routing::any,
};
use maitre_engine::{Instant, LocalTime, Phone};
use maitre_runtime::{Code, Error, Result};
use serde_json::{Value, json};

use super::{Speaker, items, number, text};
use crate::http::{Exchange, Shared, respond};

pub(crate) fn router() -> Router<Shared> {
    let answer = async |mut exchange: Exchange| {
        let response = match answer(&mut exchange).await {
            // A cancellation is answered with no body.
            Ok(Value::Null) => Response::default(),
            Ok(body) => respond::json(StatusCode::OK, body.to_string()),
            Err(error) => refusal(&error, &exchange.request_id),
        };
        exchange.finish(Ok(response), "")
    };
    let paths =
        ["/api/v2/oauth/token", "/sync/{*rest}", "/v2/availability/{rid}", "/v2/booking/{*rest}"];
    paths.into_iter().fold(Router::new(), |router, path| router.route(path, any(answer)))
}

/// Its clients tell refusals apart by a word in the message.
fn refusal(error: &Error, request_id: &str) -> Response {
    let word = match (error.code, error.details.reason, error.details.field.as_deref()) {
        (Code::CardRequired, ..) => "CreditCardRequired",
        (Code::DuplicateBooking, ..) => "DinerHasOverlappingReservations",
        (Code::SlotUnavailable, ..)
            if error.message.ends_with(maitre_engine::Reason::Past.explain()) =>
        {
            "InThePast"
        }
        (Code::SlotUnavailable, Some("party_size"), _) => "AboveMaxPartySize",
        (Code::SlotUnavailable, ..) => "NoTimesReasons",
        (Code::HoldExpired, ..) | (_, _, Some("hold_id")) => "reservation_token",
        (Code::NotFound, ..) => "MissingResource",
        (_, _, Some("phone")) => "IllegalPhone",
        (_, _, Some("email")) => "email_address",
        (code, ..) => code.name(),
    };
    let body = json!({"errors": [{"message": format!("{word}: {}", error.message)}], "requestid": request_id});
    let mut response = respond::refusal_as(error, body.to_string());
    if [402, 409, 422].contains(&response.status().as_u16()) && error.code != Code::PaymentRequired
        || word == "reservation_token"
    {
        *response.status_mut() = StatusCode::BAD_REQUEST;
    }
    response
}

fn status(state: &Value) -> &'static str {
    match state.as_str().unwrap_or_default() {
        "seated" => "Seated",
        "completed" => "Done",
        "cancelled" => "CancelledWeb",
        "no_show" => "NoShow",
        _ => "Pending",
    }
}

async fn answer(exchange: &mut Exchange) -> Result<Value> {
    let (method, path, query) = (
        exchange.parts.method.clone(),
        exchange.parts.uri.path().to_owned(),
        Value::from(exchange.query()),
    );
    if path.ends_with("/oauth/token") {
        let secret = exchange.basic().map(|(_, secret)| secret);
        let mut speaker = Speaker::admit(exchange, secret.clone()).await?;
        return match text(&query["grant_type"]).as_str() {
            "client_credentials" | "" => {
                Ok(json!(speaker.token(&secret.unwrap_or_default()).await?))
            }
            _ => Err(Error::invalid("grant_type", "must be client_credentials")),
        };
    }
    let (token, once) = (
        exchange.credential("Bearer").map(String::from),
        json!(exchange.header(HeaderName::from_static("x-request-id"))),
    );
    let mut speaker = Speaker::admit(exchange, token).await?;
    let body = Value::from(speaker.exchange.json().await?);
    match (method.as_str(), &path.trim_matches('/').split('/').collect::<Vec<_>>()[..]) {
        ("GET", ["sync", "directory"]) => directory(&mut speaker, &query).await,
        ("GET", ["sync", "v2", "reservations"]) => reservations(&mut speaker, &query).await,
        ("GET", ["sync", "v2", "guests"]) => guests(&mut speaker, &query).await,
        ("GET", ["v2", "availability", rid]) => availability(&mut speaker, rid, query).await,
        ("POST", [_, _, rid, "slot_locks"]) => {
            let params = json!({"venue": rid, "date_time": body["date_time"], "party_size": body["party_size"], "idempotency_key": once});
            let hold = speaker.call("create_hold", params).await?;
            Ok(
                json!({"reservation_token": hold["hold_id"], "expires_at": text(&hold["expires_at"]).get(..19)}),
            )
        }
        ("DELETE", [_, _, rid, "slot_locks", token]) => {
            speaker.call("cancel_hold", json!({"venue": rid, "hold_id": token})).await?;
            Ok(json!({"status": "Success"}))
        }
        ("POST", [_, _, rid, "reservations"]) => book(&mut speaker, rid, &body, once).await,
        ("GET" | "PUT", [_, _, rid, "reservations", id]) => {
            let own = id
                .strip_prefix(&format!("{rid}-"))
                .ok_or_else(|| Error::not_found("reservation"))?;
            let mut found =
                speaker.call("get_reservation", json!({"confirmation_number": own})).await?;
            if text(&found["rid"]) != *rid {
                return Err(Error::not_found("reservation"));
            } else if method == "PUT" {
                found = change(&mut speaker, own, &body, once).await?;
                if found["state"] == "cancelled" {
                    return Ok(Value::Null);
                }
            }
            Ok(reservation(&speaker, &found))
        }
        _ => Err(Error::not_found("route")),
    }
}

fn reservation(speaker: &Speaker, r: &Value) -> Value {
    let link = |token| {
        speaker.exchange.doors.maitre.url(&format!("/manage/{}/{token}", r["confirmation_number"]))
    };
    let warnings: Vec<_> = items(&r["warnings"]).iter().map(text).collect();
    json!({
        "confirmation_number": r["confirmation_number"], "date_time": r["date_time"], "party_size": r["party_size"],
        "notes": r["special_request"], "message": warnings.join(" "),
        "manage_reservation_url": r["manage_token"].as_str().map(link),
        "post_booking_required_action": "None", "status": status(&r["state"]),
        "restaurant_id": r["rid"], "reservation_attribute": "default",
        "offer_confirmation_number": 0,
    })
}

async fn book(speaker: &mut Speaker<'_>, rid: &str, body: &Value, once: Value) -> Result<Value> {
    let (typed, country) =
        (text(&body["phone"]["number"]), text(&body["phone"]["country_code"]).parse().ok());
    let params = json!({
        "venue": rid, "hold_id": body["reservation_token"], "first_name": body["first_name"], "last_name": body["last_name"],
        "email": body["email_address"], "phone": Phone::read(&typed, country).map_or(typed, |phone| phone.to_string()),
        "special_request": body["special_request"], "idempotency_key": once,
        "date_time": body["date_time"], "party_size": body["party_size"],
    });
    if body["reservation_token"].is_null() && body["date_time"].is_null() {
        return Err(Error::invalid("hold_id", "is required, unless there is a date_time"));
    }
    let made = speaker.call("book_reservation", params).await?;
    Ok(reservation(speaker, &made))
}

async fn change(
    speaker: &mut Speaker<'_>,
    number: &str,
    body: &Value,
    once: Value,
) -> Result<Value> {
    let mut params = json!({"confirmation_number": number, "idempotency_key": once});
    if text(&body["status"]).starts_with("Cancel") {
        return speaker.call("cancel_reservation", params).await;
    }
    for (ours, theirs) in [
        ("party_size", "party_size"),
        ("date_time", "date_time"),
        ("hold_id", "reservation_token"),
        ("special_request", "special_request"),
    ] {
        params[ours] = body[theirs].clone();
    }
    speaker.call("modify_reservation", params).await
}

async fn availability(speaker: &mut Speaker<'_>, rid: &str, query: Value) -> Result<Value> {
    let names = ["start_date_time", "party_size", "forward_minutes", "backward_minutes"];
    let params = names
        .into_iter()
        .map(|name| (name, query[name].clone()))
        .chain([("venue", rid.into())])
        .collect();
    let found = speaker.call("get_availability", params).await?;
    let policy = if found["card_required"] == true { json!({"type": "Hold"}) } else { json!({}) };
    let area = json!({"id": 1, "attributes": ["default"], "environment": "Indoor"});
    let kinds = json!([{
        "type": "Standard", "cancellationPolicy": policy, "diningArea": [area],
        "cancellation_policy": policy, "dining_area": [area],
    }]);
    let available: Vec<_> = items(&found["times"])
        .iter()
        .map(|time| json!({"time": time, "availability_types": kinds}))
        .collect();
    let reason = found["reason"]
        .as_str()
        .map(|reason| if reason == "party_size" { "AboveMaxPartySize" } else { "NoTimesExist" });
    Ok(json!({
        "rid": found["rid"], "party_size": found["party_size"], "times": found["times"],
        "times_available": available, "no_availability_reasons": reason.as_slice(),
    }))
}

fn paging(query: &Value) -> Result<(usize, usize)> {
    Ok((number(query, "offset", 0, 1 << 30)?, number(query, "limit", 100, 1000)?.max(1)))
}

async fn directory(speaker: &mut Speaker<'_>, query: &Value) -> Result<Value> {
    let ((offset, limit), rids, mut listed) = (paging(query)?, speaker.rids().await?, Vec::new());
    for rid in rids.iter().skip(offset).take(limit) {
        let venue = speaker.call("get_venue", json!({"venue": rid})).await?;
        let at = &venue["address"];
        listed.push(json!({
            "rid": rid, "name": venue["name"], "address": at["street"], "city": at["city"], "state": at["region"],
            "postal_code": at["postal_code"], "country": at["country"], "latitude": at["latitude"], "longitude": at["longitude"],
            "phone_number": venue["phone"], "category": venue["cuisine"].as_str().as_slice(), "price_quartile": null,
        }));
    }
    Ok(json!({"total_items": rids.len(), "offset": offset, "limit": limit, "items": listed}))
}

fn page(
    speaker: &Speaker,
    query: &Value,
    found: &[Value],
    shape: impl Fn(&Value) -> Value,
) -> Result<Value> {
    let (offset, limit) = paging(query)?;
    let next = (found.len() > offset + limit).then(|| {
        let kept = query.as_object().into_iter().flatten().filter(|(name, _)| *name != "offset");
        let pairs = kept
            .map(|(name, value)| (&**name, text(value)))
            .chain([("offset", (offset + limit).to_string())]);
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        speaker.exchange.doors.maitre.url(&format!("{}?{query}", speaker.exchange.parts.uri.path()))
    });
    let shown: Vec<_> = found.iter().skip(offset).take(limit).map(shape).collect();
    Ok(
        json!({"hasNextPage": next.is_some(), "nextPageUrl": next, "offset": offset, "limit": limit, "items": shown}),
    )
}

/// Its instants may have no zone, and are then in UTC.
fn updated_after(query: &Value) -> Option<String> {
    let given = query["updated_after"].as_str()?;
    Some(if given.parse::<Instant>().is_ok() { given.into() } else { format!("{given}Z") })
}

async fn reservations(speaker: &mut Speaker<'_>, query: &Value) -> Result<Value> {
    let bound = |name: &str| {
        let given = query[name].as_str().map(|given| given.parse::<LocalTime>()).transpose();
        given.map_err(|problem| Error::invalid(name, problem))
    };
    let (from, to, (offset, limit)) =
        (bound("scheduled_time_from")?, bound("scheduled_time_to")?, paging(query)?);
    let params = json!({
        "venue": query["rid"], "updated_after": updated_after(query),
        "from_date": from.map(|at| at.date().plus(-1)), "to_date": to.map(LocalTime::date),
    });
    let is_within = |r: &Value| {
        let at = text(&r["date_time"]).parse().ok().map(LocalTime::wall_clock);
        from.map(LocalTime::wall_clock) <= at && to.is_none_or(|to| at <= Some(to.wall_clock()))
    };
    let found = speaker
        .list(("list_venue_reservations", "reservations"), params, offset + limit + 1, is_within)
        .await?;
    page(speaker, query, &found, |r| {
        json!({
            "id": format!("{}-{}", r["rid"], r["confirmation_number"]), "rid": r["rid"], "guest_id": r["gpid"],
            "confirmation_id": r["confirmation_number"], "state": status(&r["state"]), "table_number": r["tables"],
            "party_size": r["party_size"], "guest_request": r["special_request"], "scheduled_time": r["date_time"],
            "scheduled_time_utc": r["starts_at"], "updated_at": r["updated_at"],
        })
    })
}

async fn guests(speaker: &mut Speaker<'_>, query: &Value) -> Result<Value> {
    let ((offset, limit), params) =
        (paging(query)?, json!({"venue": query["rid"], "updated_after": updated_after(query)}));
    let found =
        speaker.list(("search_guests", "guests"), params, offset + limit + 1, |_| true).await?;
    page(speaker, query, &found, |guest| {
        let same = ["gpid", "first_name", "last_name", "email", "phone", "tags", "notes"]
            .map(|name| (name, guest[name].clone()));
        [("id", guest["gpid"].clone())].into_iter().chain(same).collect()
    })
}
