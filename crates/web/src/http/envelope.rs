//! Calls by name that carry their action and their idempotency key in JSON, and not in headers.

use maitre_app::action_named;
use maitre_runtime::{Action, Error, Params, Result, is_blank, read_object};
use serde_json::Value;

/// Reads `{action, params}`. An idempotency key beside them goes in with the params.
pub(crate) fn read_envelope(mut envelope: Params) -> Result<(&'static Action, Params)> {
    let params = read_object(envelope.shift_remove("params").unwrap_or_default());
    let mut params = params.ok_or_else(|| Error::invalid("params", "must be an object"))?;
    params.extend(envelope.shift_remove_entry("idempotency_key").filter(|(_, key)| !is_blank(key)));
    match (envelope.shift_remove("action"), envelope.keys().next()) {
        (_, Some(unknown)) => Err(Error::invalid(unknown, "is unknown here: put inputs in params")),
        (Some(Value::String(name)), None) => Ok((action_named(&name)?, params)),
        (_, None) => Err(Error::invalid("action", "must be the name of an action")),
    }
}

/// Takes the idempotency key out of an operation's input.
pub(crate) fn take_idempotency_key(params: &mut Params) -> Result<Option<String>> {
    match params.shift_remove("idempotency_key") {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(key)) => Ok(Some(key).filter(|key| !key.trim().is_empty())),
        Some(_) => Err(Error::invalid("idempotency_key", "must be a string")),
    }
}
