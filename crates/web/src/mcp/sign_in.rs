//! Tells a client that a diner must sign in, in the way that it understands.
//!
//! Claude, and clients that follow the MCP specification, begin OAuth only when they are answered
//! 401. ChatGPT begins it on a tool's result that has `_meta["mcp/www_authenticate"]`.

use axum::{http::header, response::Response};
use maitre_identity::{HOST_SCOPES, SCOPES};
use maitre_runtime::{Code, Error, Maitre};
use serde_json::{Value, json};

use super::toolset::Toolset;
use crate::http::{Exchange, respond};

/// In JSON-RPC's range for a server's own errors.
const UNAUTHORIZED: i32 = -32001;

/// The value of `WWW-Authenticate`.
pub(super) fn challenge(maitre: &Maitre, toolset: Toolset) -> String {
    let metadata = maitre.url(&format!("/.well-known/oauth-protected-resource{}", toolset.path()));
    let scope = if toolset == Toolset::Host { HOST_SCOPES[0] } else { SCOPES[0] };
    let error = r#"error="invalid_token", error_description="Sign in to go on""#;
    format!(r#"Bearer resource_metadata="{metadata}", {error}, scope="{scope}""#)
}

pub(super) fn sign_in_needed() -> Error {
    Error::new(Code::Unauthorized, "The diner must sign in.")
        .hint("Use OAuth, or start_connection and then connection_token.")
}

pub(super) fn is_from_chatgpt(exchange: &Exchange, message: &Value) -> bool {
    let mut meta = message["params"]["_meta"].as_object().into_iter().flat_map(|meta| meta.keys());
    exchange.header(header::USER_AGENT).is_some_and(|agent| agent.starts_with("openai-mcp"))
        || meta.any(|name| name.starts_with("openai/"))
}

/// A 401 whose body answers the call, so that a client with no OAuth can show its model the hint.
pub(super) fn refuse_call(message: &Value) -> Response {
    let error = sign_in_needed();
    let text = format!("{} {}", error.message, error.hint);
    let body = json!({"code": UNAUTHORIZED, "message": text, "data": error});
    let body = json!({"jsonrpc": "2.0", "id": message["id"], "error": body});
    respond::refusal_as(&error, body.to_string())
}
