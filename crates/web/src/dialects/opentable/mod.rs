//! OpenTable's partner API, so that a program that was written for it can be pointed here.

mod availability;
mod booking;
mod responses;
mod sync;

use axum::{
    Router,
    http::HeaderName,
    response::Response,
    routing::{MethodRouter, any},
};
use maitre_runtime::{Error, Result};
use responses::{finish, ok};

use super::partner::Partner;
use crate::http::{Exchange, Fields};

macro_rules! handler {
    ($answer:expr) => {
        async |mut exchange: Exchange| {
            let outcome = async { $answer(&mut admit(&mut exchange).await?).await }.await;
            finish(outcome, exchange)
        }
    };
}

pub(crate) fn router() -> Router {
    let routes = [
        ("/sync/directory", unknown().get(handler!(sync::directory))),
        ("/sync/v2/reservations", unknown().get(handler!(sync::reservations))),
        ("/sync/v2/guests", unknown().get(handler!(sync::guests))),
        ("/v2/booking/{venue}", unknown()),
        ("/v2/booking/{venue}/slot_locks", unknown().post(handler!(booking::lock))),
        ("/v2/booking/{venue}/slot_locks/{hold_id}", unknown().delete(handler!(booking::unlock))),
        ("/v2/booking/{venue}/reservations", unknown().post(handler!(booking::book))),
        (
            "/v2/booking/{venue}/reservations/{id}",
            unknown().get(handler!(booking::get)).put(handler!(booking::change)),
        ),
    ];
    let router = routes.into_iter().fold(Router::new(), |router, (path, methods)| {
        router.route(path, methods.clone()).route(&format!("{path}/"), methods)
    });
    let token = async |mut exchange: Exchange| finish(token(&mut exchange).await, exchange);
    router
        .route("/api/v2/oauth/token", any(token))
        .route("/v2/availability/{venue}", unknown().get(handler!(availability::search)))
        .route("/sync/{*rest}", unknown())
        .route("/v2/booking/{venue}/{*rest}", unknown())
}

/// Refuses any other path or method in this dialect's own shape.
fn unknown() -> MethodRouter {
    any(handler!(async |_: &mut Partner<'_>| Err(Error::not_found("route"))))
}

async fn admit(exchange: &mut Exchange) -> Result<Partner<'_>> {
    let token = exchange.credential("Bearer").map(String::from);
    let request_id = exchange.header(HeaderName::from_static("x-request-id")).map(String::from);
    let mut partner = Partner::admit(exchange, token).await?;
    partner.idempotency_key = request_id.filter(|id| !id.trim().is_empty());
    partner.body = Fields(partner.exchange.json().await?);
    Ok(partner)
}

async fn token(exchange: &mut Exchange) -> Result<Response> {
    let secret = exchange.basic().map(|(_, secret)| secret);
    let mut partner = Partner::admit(exchange, secret.clone()).await?;
    match &*partner.query.get("grant_type").to_text() {
        "client_credentials" | "" => ok(partner.issue_token(&secret.unwrap_or_default()).await?),
        _ => Err(Error::invalid("grant_type", "must be client_credentials")),
    }
}
