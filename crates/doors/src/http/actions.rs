//! Any operation by name: in an envelope at `/api/execute`, or plainly at `/api/actions/{name}`.

use axum::{
    Router,
    http::{StatusCode, header},
    response::Response,
    routing::{get, post},
};
use maitre_ops::{Action, Caller, Code, Door, Error, Params, Result, action};
use serde_json::Value;

use super::{Exchange, Shared, respond};

/// The providers. Every venue is in this server's own book.
const SITES: &str = r#"{"sites":[{"provider":"maitre","domain":null}]}"#;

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
        .route("/api/sites", get(async || respond::json(StatusCode::OK, SITES)))
        .route("/api/execute", post(execute))
}

async fn list(exchange: &mut Exchange) -> Result<Response> {
    let (caller, params) = (exchange.admit().await?, exchange.query());
    let json = exchange.call((caller, Door::Actions), action("list_actions")?, params).await?;
    Ok(respond::json(StatusCode::OK, json))
}

async fn run(exchange: &mut Exchange) -> Result<Response> {
    let caller = admit(exchange).await?;
    let action = action(exchange.parts.uri.path().rsplit('/').next().unwrap_or_default())?;
    let params = exchange.json().await?;
    Ok(respond::json(StatusCode::OK, exchange.call((caller, Door::Actions), action, params).await?))
}

async fn execute(exchange: &mut Exchange) -> Result<Response> {
    let (caller, mut envelope) = (admit(exchange).await?, exchange.json().await?);
    let domain = envelope.shift_remove("domain").unwrap_or_default();
    if !(domain.is_null() || domain.as_str().is_some_and(|domain| domain.len() <= 253)) {
        return Err(Error::invalid("domain", "must be a domain name"));
    }
    let (action, params) = open(envelope)?;
    let (value, name) =
        (exchange.call((caller, Door::Actions), action, params).await?, action.spec.name);
    let data = format!(r#"{{"kind":"json","value":{value}}}"#);
    let result =
        format!(r#""domain":{domain},"provider":"maitre","action":"{name}","data":{data}"#);
    Ok(respond::json(
        StatusCode::OK,
        format!(r#"{{"ok":true,"result":{{"success":true,{result}}}}}"#),
    ))
}

/// Reads `{action, params}`. An idempotency key beside them goes in with the params.
pub(crate) fn open(mut envelope: Params) -> Result<(&'static Action, Params)> {
    let mut params = match envelope.shift_remove("params") {
        Some(Value::Object(params)) => params,
        None | Some(Value::Null) => Params::new(),
        Some(_) => return Err(Error::invalid("params", "must be an object")),
    };
    params.extend(envelope.shift_remove_entry("idempotency_key").filter(|(_, key)| !key.is_null()));
    match (envelope.shift_remove("action"), envelope.keys().next()) {
        (_, Some(unknown)) => Err(Error::invalid(unknown, "is unknown here: put inputs in params")),
        (Some(Value::String(name)), None) => Ok((action(&name)?, params)),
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
