//! Maitre's doors. They translate to and from operations, and hold no rule and no SQL.

mod client;
mod http;
mod mcp;
mod openapi;
mod pages;

pub use client::{Client, ClientError};
pub use http::{HangUp, accept, respond, serve, world_router};
pub use mcp::{Backend, Toolset, serve_stdio};

/// Takes the idempotency key out of an input, where a door has no header for it.
fn take_idempotency_key(params: &mut maitre_ops::Params) -> maitre_ops::Result<Option<String>> {
    use serde_json::Value;
    match params.shift_remove("idempotency_key") {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(key)) => Ok(Some(key).filter(|key| !key.is_empty())),
        Some(_) => Err(maitre_ops::Error::invalid("idempotency_key", "must be a string")),
    }
}
