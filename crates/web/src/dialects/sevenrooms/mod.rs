//! The SevenRooms concierge API, which a sandbox world serves. Concierge and group ids are ignored.

mod availability;
mod booking;
mod reservations;
mod responses;
mod upgrades;
mod venues;

use std::time::Duration;

use axum::{
    Router,
    http::header,
    routing::{MethodRouter, any},
};
use maitre_engine::Instant;
use maitre_runtime::{Error, Result};
use responses::{Data, finish};
use serde::Serialize;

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
        ("", unknown()),
        ("/venues", unknown().get(handler!(venues::list))),
        ("/venues/{venue}", unknown().get(handler!(venues::get))),
        ("/venues/{venue}/availability/dining", unknown().get(handler!(availability::search))),
        ("/venues/{venue}/holds", unknown().put(handler!(booking::hold))),
        ("/venues/{venue}/holds/{hold_id}/release", unknown().post(handler!(booking::release))),
        ("/venues/{venue}/book", unknown().put(handler!(booking::book))),
        (
            "/reservations/{confirmation_number}",
            unknown().get(handler!(reservations::get)).delete(handler!(reservations::cancel)),
        ),
        ("/upgrade_categories", unknown().get(handler!(upgrades::categories))),
        ("/upgrade_categories/{category}/upgrades", unknown().get(handler!(upgrades::list))),
    ];
    let router = routes.into_iter().fold(Router::new(), |router, (path, methods)| {
        let path = format!("/concierge/{{concierge}}{path}");
        router.route(&path, methods.clone()).route(&format!("{path}/"), methods)
    });
    let token = async |mut exchange: Exchange| finish(token(&mut exchange).await, exchange);
    router
        .route("/auth", any(token))
        .route("/concierge_group/{group}/reservations", unknown().get(handler!(reservations::list)))
        .route("/concierge/{concierge}/{*rest}", unknown())
}

/// Refuses any other path or method in this dialect's own shape.
fn unknown() -> MethodRouter {
    any(handler!(async |_: &mut Partner<'_>| Err::<Data<()>, _>(Error::not_found("route"))))
}

/// The query string and the form together. An empty value is left out.
async fn read_fields(exchange: &mut Exchange) -> Result<Fields> {
    let mut fields = exchange.query();
    fields.extend(exchange.form().await?.into_iter().filter(|(_, value)| *value != ""));
    Ok(Fields(fields))
}

async fn admit(exchange: &mut Exchange) -> Result<Partner<'_>> {
    let fields = read_fields(exchange).await?;
    let token = exchange.header(header::AUTHORIZATION).map(String::from);
    let mut partner = Partner::admit(exchange, token).await?;
    partner.query = fields;
    Ok(partner)
}

#[derive(Serialize)]
struct Session {
    token: String,
    token_expiration_datetime: Instant,
}

async fn token(exchange: &mut Exchange) -> Result<Data<Session>> {
    let secret = read_fields(exchange).await?.get("client_secret").to_text();
    let mut partner = Partner::admit(exchange, Some(secret.clone())).await?;
    let token = partner.issue_token(&secret).await?;
    let ends = partner.maitre().now() + Duration::from_secs(token.expires_in as u64);
    Ok(Data {
        data: Session { token: token.access_token, token_expiration_datetime: Instant(ends) },
    })
}
