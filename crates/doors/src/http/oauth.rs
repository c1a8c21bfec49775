//! The token endpoint. Its errors have the shape of RFC 6749, which OAuth clients look for.

use axum::{http::StatusCode, response::Response};
use base64::{Engine, prelude::BASE64_STANDARD};
use maitre_ops::{Code, Error, Params, Result};
use serde_json::{Value, json};

use super::{Exchange, respond};

pub(super) async fn token(mut exchange: Exchange) -> Response {
    let outcome = grant(&mut exchange).await.or_else(|error| {
        let code = match (error.code, error.details.field.as_deref()) {
            (Code::Unauthorized, _) => "invalid_client",
            (Code::InvalidRequest, Some("grant_type")) => "unsupported_grant_type",
            (Code::InvalidRequest, _) => "invalid_request",
            _ => return Err(error),
        };
        let request_id = &exchange.request_id;
        let body =
            json!({"error": code, "error_description": error.message, "request_id": request_id});
        Ok(respond::refusal_as(&error, body.to_string()))
    });
    exchange.finish(outcome, "")
}

async fn grant(exchange: &mut Exchange) -> Result<Response> {
    let bytes = exchange.bytes().await?;
    let form: Params = match bytes.trim_ascii_start().first() {
        Some(b'{') => {
            serde_json::from_slice(&bytes).map_err(|_| Error::invalid("body", "is not JSON"))?
        }
        _ => form_urlencoded::parse(&bytes)
            .map(|(name, value)| (name.into(), value.into()))
            .collect(),
    };
    let field = |name| form.get(name).and_then(Value::as_str);
    let basic = exchange.credential("Basic").and_then(|pair| BASE64_STANDARD.decode(pair).ok());
    let basic = basic.and_then(|pair| String::from_utf8(pair).ok());
    let client = basic.as_deref().and_then(|pair| pair.split_once(':'));
    let (id, secret) =
        client.or(field("client_id").zip(field("client_secret"))).unwrap_or_default();
    match field("grant_type") {
        Some("client_credentials") => {}
        Some(_) => return Err(Error::invalid("grant_type", "must be client_credentials")),
        None => return Err(Error::new(Code::InvalidRequest, "grant_type is required.")),
    }
    let caller = exchange.admit_with(Some(secret)).await?;
    let token = exchange.doors.maitre.issue_token(caller, id, secret, &exchange.request_id).await?;
    let body = json!({
        "access_token": token.access_token,
        "token_type": "Bearer",
        "expires_in": token.expires_in_seconds,
    });
    Ok(respond::json(StatusCode::OK, body.to_string()))
}
