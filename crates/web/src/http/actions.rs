//! Any operation by name: in an envelope at `/api/execute`, or plainly at `/api/actions/{name}`.

use axum::{
    Router,
    http::{StatusCode, header},
    response::Response,
    routing::{get, post},
};
use maitre_app::action_named;
use maitre_metering::Metering;
use maitre_payments::handle_stripe_webhook;
use maitre_providers::{OWN_PROVIDER, provider_domains};
use maitre_runtime::{
    Action, Billing, Caller, Code, Door, Error, Params, Result, is_blank, read_object,
};
use serde_json::{Value, json};

use super::{Exchange, Shared, respond};

pub(super) fn router() -> Router<Shared> {
    let list = async |mut exchange: Exchange| {
        let outcome = list(&mut exchange).await;
        exchange.finish(outcome, "")
    };
    let run = async |mut exchange: Exchange| {
        let outcome = run(&mut exchange).await;
        exchange.finish(outcome, "")
    };
    let execute = async |mut exchange: Exchange| {
        let outcome = execute(&mut exchange).await;
        exchange.finish(outcome, r#""ok":false,"#)
    };
    Router::new()
        .route("/api/actions", get(list))
        .route("/api/actions/{name}", post(run))
        .route("/api/sites", get(sites))
        .route("/pricing", get(pricing))
        .route("/webhooks/stripe", post(stripe))
        .route("/api/execute", post(execute))
}

async fn sites(exchange: Exchange) -> Response {
    let others =
        provider_domains(&exchange.doors.maitre).map(|(name, domain)| (name, Some(domain)));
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
        handle_stripe_webhook(&exchange.doors.maitre.clone(), &signature, &exchange.bytes().await?)
            .await
    };
    let outcome = outcome.await.map(|()| respond::json(StatusCode::OK, "{}"));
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
    let action = action_named(exchange.parts.uri.path().rsplit('/').next().unwrap_or_default())?;
    let params = exchange.json().await?;
    Ok(respond::json(StatusCode::OK, exchange.call((caller, Door::Actions), action, params).await?))
}

async fn execute(exchange: &mut Exchange) -> Result<Response> {
    let (caller, mut envelope) = (admit(exchange).await?, exchange.json().await?);
    let domain = envelope.shift_remove("domain").unwrap_or_default();
    if !(domain.is_null() || domain.as_str().is_some_and(|domain| domain.len() <= 253)) {
        return Err(Error::invalid("domain", "must be a domain name"));
    }
    let ((action, mut params), maitre) = (open(envelope)?, exchange.doors.maitre.clone());
    action.tidy(&mut params);
    let site = domain.as_str().unwrap_or_default().trim_start_matches("www.");
    let chosen = provider_domains(&maitre)
        .find(|(_, own)| own.eq_ignore_ascii_case(site))
        .map(|(name, _)| name);
    let venue = params
        .get("venue")
        .filter(|venue| !is_blank(venue))
        .map(|venue| venue.as_str().map_or_else(|| venue.to_string(), String::from));
    let named = venue
        .as_deref()
        .and_then(|venue| venue.split_once(':'))
        .map(|(name, _)| name.to_lowercase());
    match (chosen.filter(|_| named.is_none()), venue) {
        (Some(name), Some(venue)) => params["venue"] = format!("{name}:{venue}").into(),
        (Some(name), None) if action.spec.name == "search_venues" => {
            drop(params.insert("provider".into(), name.into()))
        }
        _ => {}
    }
    let named = named.or(chosen
        .filter(|_| params.contains_key("venue") || params.contains_key("provider"))
        .map(String::from));
    let (value, name) =
        (exchange.call((caller, Door::Actions), action, params).await?, action.spec.name);
    // A call by a hold or a number went to whoever its answer names.
    let answered =
        || serde_json::from_str::<Value>(&value).ok()?["provider"].as_str().map(String::from);
    let provider = json!(
        named
            .or_else(|| provider_domains(&maitre).next().and_then(|_| answered()))
            .unwrap_or(OWN_PROVIDER.into())
    );
    let free = || {
        Metering::of(&maitre).action_price.map(|price| Billing {
            charged: price.times(0),
            balance: None,
            settlement: None,
        })
    };
    let billing = exchange
        .billing
        .clone()
        .or_else(free)
        .map(|billing| format!(r#","billing":{}"#, json!(billing)))
        .unwrap_or_default();
    let data = format!(r#"{{"kind":"json","value":{value}}}"#);
    let result =
        format!(r#""domain":{domain},"provider":{provider},"action":"{name}","data":{data}"#);
    Ok(respond::json(
        StatusCode::OK,
        format!(r#"{{"ok":true,"result":{{"success":true,{result}}}{billing}}}"#),
    ))
}

/// Reads `{action, params}`. An idempotency key beside them goes in with the params.
pub(crate) fn open(mut envelope: Params) -> Result<(&'static Action, Params)> {
    let params = read_object(envelope.shift_remove("params").unwrap_or_default());
    let mut params = params.ok_or_else(|| Error::invalid("params", "must be an object"))?;
    params.extend(envelope.shift_remove_entry("idempotency_key").filter(|(_, key)| !is_blank(key)));
    match (envelope.shift_remove("action"), envelope.keys().next()) {
        (_, Some(unknown)) => Err(Error::invalid(unknown, "is unknown here: put inputs in params")),
        (Some(Value::String(name)), None) => Ok((action_named(&name)?, params)),
        (_, None) => Err(Error::invalid("action", "must be the name of an action")),
    }
}

/// Another site's page could otherwise book from each of its visitors' addresses.
async fn admit(exchange: &mut Exchange) -> Result<Caller> {
    let caller = exchange.admit().await?;
    let own = || exchange.doors.public_url.origin().ascii_serialization();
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
