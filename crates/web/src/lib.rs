//! Maitre's doors. They translate to and from operations, and hold no rule and no SQL.

mod client;
mod http;
mod mcp;
mod openapi;
mod pages;

pub use client::{Client, ClientError};
pub use http::{HangUp, Site, accept, respond, serve, world_router};
use maitre_runtime::{Error, Params, Result};
pub use mcp::{Backend, Toolset, serve_stdio};
pub use openapi::document as openapi;
pub use pages::Document;

/// Takes the idempotency key out of an input, where a door has no header for it.
fn take_idempotency_key(params: &mut Params) -> Result<Option<String>> {
    use serde_json::Value;
    match params.shift_remove("idempotency_key") {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(key)) => Ok(Some(key).filter(|key| !key.trim().is_empty())),
        Some(_) => Err(Error::invalid("idempotency_key", "must be a string")),
    }
}

/// What x402 calls PaymentRequired, for a refusal that a payment would answer.
fn x402_demand(error: &Error, resource: &str) -> Option<serde_json::Value> {
    let accepts = error.details.accepts.as_ref()?;
    let resource = serde_json::json!({"url": resource, "mimeType": "application/json"});
    Some(
        serde_json::json!({"x402Version": 2, "error": error.message, "resource": resource, "accepts": [accepts]}),
    )
}
