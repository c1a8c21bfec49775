//! The partner API and the concierge's: a table of routes onto operations, with three fields renamed.

use axum::{
    Router,
    extract::{FromRequestParts, RawPathParams},
    http::{Method, StatusCode},
    response::{IntoResponse, Response},
    routing::{MethodFilter, on},
};
use maitre_app::action_named;
use maitre_metering::Metering;
use maitre_runtime::{Action, Door, Error, Params, Result, is_blank};
use serde_json::{Value, map::Entry};

use crate::http::{Exchange, USUAL_FIELDS, respond};

pub(super) struct Route {
    pub method: Method,
    pub path: &'static str,
    pub action: &'static str,
    pub status: StatusCode,
}

const fn route(method: Method, path: &'static str, action: &'static str) -> Route {
    Route { method, path, action, status: StatusCode::OK }
}

const fn with_status(status: StatusCode, mut route: Route) -> Route {
    route.status = status;
    route
}

pub(super) static ROUTES: [Route; 22] = [
    route(Method::GET, "/v2/restaurants", "search_venues"),
    route(Method::GET, "/v2/restaurants/{rid}", "get_venue"),
    route(Method::GET, "/v2/restaurants/{rid}/availability", "get_availability"),
    route(Method::GET, "/v2/restaurants/{rid}/slots", "search_availability"),
    with_status(
        StatusCode::CREATED,
        route(Method::POST, "/v2/restaurants/{rid}/slot_locks", "create_hold"),
    ),
    with_status(
        StatusCode::NO_CONTENT,
        route(Method::DELETE, "/v2/restaurants/{rid}/slot_locks/{lock_id}", "cancel_hold"),
    ),
    with_status(StatusCode::CREATED, route(Method::POST, "/v2/reservations", "book_reservation")),
    route(Method::GET, "/v2/reservations/{confirmation_number}", "get_reservation"),
    route(Method::PUT, "/v2/reservations/{confirmation_number}", "modify_reservation"),
    route(Method::DELETE, "/v2/reservations/{confirmation_number}", "cancel_reservation"),
    route(Method::GET, "/v2/restaurants/{rid}/reservations", "list_venue_reservations"),
    route(Method::GET, "/v2/restaurants/{rid}/messages", "list_messages"),
    with_status(
        StatusCode::CREATED,
        route(Method::POST, "/v2/restaurants/{rid}/messages", "message_guest"),
    ),
    route(Method::GET, "/v2/guests", "search_guests"),
    route(Method::GET, "/v2/guests/{gpid}", "get_guest"),
    route(Method::PUT, "/v2/guests/{gpid}", "update_guest"),
    with_status(StatusCode::CREATED, route(Method::POST, "/v1/reservations", "create_reservation")),
    route(Method::GET, "/v1/reservations/{reservation_id}", "poll_reservation"),
    route(Method::GET, "/v1/reservations/{reservation_id}/options", "list_reservation_options"),
    route(
        Method::GET,
        "/v1/reservations/{reservation_id}/options/{option_id}",
        "get_reservation_option",
    ),
    route(Method::POST, "/v1/reservations/{reservation_id}/messages", "send_reservation_message"),
    route(Method::POST, "/v1/reservations/{reservation_id}/cancel", "cancel_conversation"),
];

/// Input fields that this API renames: its own name, then the operations' name.
pub(super) const INPUT_NAMES: [(&str, &str); 2] = [("rid", "venue"), ("lock_id", "hold_id")];
/// The same for outputs. Only an output's first member is ever renamed.
pub(super) const OUTPUT_NAMES: [(&str, &str); 2] =
    [("lock_id", "hold_id"), ("restaurants", "venues")];

pub(super) fn router() -> Router {
    ROUTES.iter().fold(Router::new(), |router, route| {
        let method = MethodFilter::try_from(route.method.clone()).unwrap_or(MethodFilter::GET);
        let Ok(action) = action_named(route.action) else { return router };
        let handler = async move |mut exchange: Exchange| {
            let outcome = answer(route, action, &mut exchange).await.map_err(with_route_names);
            exchange.finish(outcome, "")
        };
        router.route(route.path, on(method, handler))
    })
}

async fn answer(
    route: &Route,
    action: &'static Action,
    exchange: &mut Exchange,
) -> Result<Response> {
    let caller = exchange.admit().await?;
    // With a price set, an action says for itself how it can be paid for.
    if !caller.has_key() && Metering::of(&exchange.server.maitre).action_price.is_none() {
        return Err(Error::key_needed());
    }
    let params = params(exchange).await?;
    let mut json = exchange.call((caller, Door::Rest), action, params).await?;
    if route.status == StatusCode::NO_CONTENT {
        return Ok(route.status.into_response());
    }
    let first = json.split('"').nth(1).unwrap_or_default();
    if let Some((ours, theirs)) = OUTPUT_NAMES.iter().find(|(_, theirs)| *theirs == first) {
        json = json.replacen(theirs, ours, 1);
    }
    Ok(respond::json(route.status, json))
}

/// The path, the query and the body together make the input.
async fn params(exchange: &mut Exchange) -> Result<Params> {
    let path = RawPathParams::from_request_parts(&mut exchange.parts, &()).await;
    let path = path.map_err(|_| Error::invalid("path", "is not UTF-8"))?;
    let path = path.iter().map(|(name, text)| match text.parse::<u64>() {
        Ok(number) if name == "rid" || name == "confirmation_number" => {
            (name.to_owned(), number.into())
        }
        _ => (name.to_owned(), text.into()),
    });
    let query = exchange.query();
    if query.keys().any(|name| name == "manage_token") {
        return Err(Error::invalid("manage_token", "is a secret, and must not be sent in a URL"));
    }
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let mut params = Params::with_capacity(USUAL_FIELDS);
    for (name, value) in path.chain(query).chain(exchange.json().await?) {
        let theirs = INPUT_NAMES.iter().find(|(ours, _)| *ours == name);
        let name = theirs.map_or(name, |(_, theirs)| (*theirs).into());
        match params.entry(name) {
            Entry::Occupied(earlier)
                if !is_blank(&value) && text(earlier.get()) != text(&value) =>
            {
                return Err(Error::invalid(earlier.key(), "was sent twice, with different values"));
            }
            Entry::Occupied(_) => {}
            Entry::Vacant(entry) => drop(entry.insert(value)),
        }
    }
    Ok(params)
}

fn with_route_names(mut error: Error) -> Error {
    for (ours, theirs) in INPUT_NAMES {
        error.message = error.message.replace(&format!("`{theirs}`"), &format!("`{ours}`"));
        if error.details.field.as_deref() == Some(theirs) {
            error.message = error.message.replacen(&format!("{theirs}:"), &format!("{ours}:"), 1);
            error = error.at(ours);
        }
    }
    error
}
