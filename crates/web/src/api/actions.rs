//! Any operation by name at `/api/actions/{name}`, the lists of actions, providers and prices, and
//! the card processor's webhook.

use axum::response::IntoResponse;
use axum::{
    Router,
    http::{StatusCode, header},
    response::Response,
    routing::{get, post},
};
use maitre_app::action_named;
use maitre_notify::{TEXT_REPLIES_PATH, take_text_reply};
use maitre_payments::handle_stripe_webhook;
use maitre_providers::{OWN_PROVIDER, provider_domains};
use maitre_runtime::{Caller, Code, Door, Error, Params, Result};
use serde_json::json;

use crate::http::{Exchange, respond};

pub(super) fn router() -> Router {
    let list = async |mut exchange: Exchange| {
        let outcome = list(&mut exchange).await;
        exchange.finish(outcome, "")
    };
    let run = async |mut exchange: Exchange| {
        let outcome = run(&mut exchange).await;
        exchange.finish(outcome, "")
    };
    Router::new()
        .route("/api/actions", get(list))
        .route("/api/actions/{name}", post(run))
        .route("/api/sites", get(sites))
        .route("/pricing", get(pricing))
        .route("/webhooks/stripe", post(stripe))
        .route(TEXT_REPLIES_PATH, post(twilio))
}

async fn sites(exchange: Exchange) -> Response {
    let others =
        provider_domains(&exchange.server.maitre).map(|(name, domain)| (name, Some(domain)));
    let sites: Vec<_> = [(OWN_PROVIDER, None)]
        .into_iter()
        .chain(others)
        .map(|(name, domain)| json!({"provider": name, "domain": domain}))
        .collect();
    respond::json(StatusCode::OK, json!({"sites": sites}).to_string())
}

async fn pricing(mut exchange: Exchange) -> Response {
    let outcome = async {
        let caller = exchange.admit().await?;
        exchange.call((caller, Door::Actions), action_named("get_pricing")?, Params::new()).await
    };
    let outcome = outcome.await.map(|json| respond::json(StatusCode::OK, json));
    exchange.finish(outcome, "")
}

async fn stripe(mut exchange: Exchange) -> Response {
    let signature = exchange
        .header(header::HeaderName::from_static("stripe-signature"))
        .unwrap_or_default()
        .to_owned();
    let outcome = async {
        handle_stripe_webhook(&exchange.server.maitre.clone(), &signature, &exchange.bytes().await?)
            .await
    };
    let outcome = outcome.await.map(|()| respond::json(StatusCode::OK, "{}"));
    exchange.finish(outcome, "")
}

async fn twilio(mut exchange: Exchange) -> Response {
    let signature = exchange.header(header::HeaderName::from_static("x-twilio-signature"));
    let signature = signature.unwrap_or_default().to_owned();
    let outcome = async {
        let form = exchange.form().await?.into_iter();
        let form =
            form.map(|(name, value)| (name, value.as_str().unwrap_or_default().into())).collect();
        take_text_reply(&exchange.server.maitre, &signature, &form).await
    };
    let no_reply = || ([(header::CONTENT_TYPE, "text/xml")], "<Response/>").into_response();
    let outcome = outcome.await.map(|()| no_reply());
    exchange.finish(outcome, "")
}

async fn list(exchange: &mut Exchange) -> Result<Response> {
    let (caller, params) = (exchange.admit().await?, exchange.query());
    let json =
        exchange.call((caller, Door::Actions), action_named("list_actions")?, params).await?;
    Ok(respond::json(StatusCode::OK, json))
}

async fn run(exchange: &mut Exchange) -> Result<Response> {
    let caller = admit(exchange).await?;
    let action = action_named(exchange.route().await.text("name"))?;
    let params = exchange.json().await?;
    Ok(respond::json(StatusCode::OK, exchange.call((caller, Door::Actions), action, params).await?))
}

/// Refuses a keyless call from another site's page, which could book from each visitor's address.
pub(super) async fn admit(exchange: &mut Exchange) -> Result<Caller> {
    let caller = exchange.admit().await?;
    let own = || exchange.server.public_url.origin().ascii_serialization();
    if caller.is_anonymous()
        && exchange.header(header::ORIGIN).is_some_and(|origin| origin != own())
    {
        return Err(Error::new(
            Code::Forbidden,
            "A page on another site needs a key to call this.",
        ));
    }
    Ok(caller)
}
