//! A venue's records as files. A calendar program cannot send a bearer token, so Basic works too,
//! and so does a secret address.

use axum::{Router, http::StatusCode, response::Response, routing::get};
use maitre_identity::open_calendar_feed;
use maitre_runtime::{Door, Result};

use crate::http::{Exchange, download, respond};

pub(super) fn router() -> Router {
    let answer = async |mut exchange: Exchange| {
        let outcome = answer(&mut exchange).await;
        let mut response = exchange.finish(outcome, "");
        if response.status() == StatusCode::UNAUTHORIZED {
            respond::set(&mut response, "www-authenticate", r#"Basic realm="Maitre""#.into());
        }
        response
    };
    let feed = async |mut exchange: Exchange| {
        let outcome = answer_feed(&mut exchange).await;
        let mut response = exchange.finish(outcome, "");
        respond::set(&mut response, "x-robots-tag", "noindex".into());
        response
    };
    Router::new()
        .route("/export/{venue}/{file}", get(answer))
        .route("/calendars/{secret}/calendar.ics", get(feed))
}

async fn answer(exchange: &mut Exchange) -> Result<Response> {
    let caller = match exchange.basic() {
        Some((_, key)) => exchange.admit_with(Some(&key)).await?,
        None => exchange.admit().await?,
    };
    let (actor, route) = (exchange.actor(caller, Door::Rest), exchange.route().await);
    download(&exchange.server.maitre, &actor, route.text("venue"), route.text("file")).await
}

async fn answer_feed(exchange: &mut Exchange) -> Result<Response> {
    exchange.admit_with(None).await?;
    let (maitre, route) = (exchange.server.maitre.clone(), exchange.route().await);
    let (person, venue) = open_calendar_feed(&maitre, route.text("secret")).await?;
    download(&maitre, &exchange.actor(person, Door::Rest), &venue, "calendar.ics").await
}
