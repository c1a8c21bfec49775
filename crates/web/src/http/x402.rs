//! The x402 protocol's demand for payment, which both HTTP and MCP send.

use maitre_runtime::Error;
use serde_json::{Value, json};

/// x402's PaymentRequired. None unless a payment would lift the refusal.
pub(crate) fn payment_required(error: &Error, resource: &str) -> Option<Value> {
    let accepts = error.details.accepts.as_ref()?;
    Some(json!({
        "x402Version": 2,
        "error": error.message,
        "resource": {"url": resource, "mimeType": "application/json"},
        "accepts": [accepts],
    }))
}
