//! Calls by name that carry their action, idempotency key and diner's token in JSON, and not in headers.

use maitre_app::action_named;
use maitre_runtime::{ACCESS_PREFIX, Action, Error, Params, Result, is_blank, read_object};
use serde_json::Value;

pub(crate) const CONNECTION_TOKEN: &str = "connection_token";

/// Reads `{action, params}`. An idempotency key or a connection token beside them goes in with the params.
pub(crate) fn read_envelope(mut envelope: Params) -> Result<(&'static Action, Params)> {
    let params = read_object(envelope.shift_remove("params").unwrap_or_default());
    let mut params = params.ok_or_else(|| Error::invalid("params", "must be an object"))?;
    for name in ["idempotency_key", CONNECTION_TOKEN] {
        params.extend(envelope.shift_remove_entry(name).filter(|(_, value)| !is_blank(value)));
    }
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

/// Takes a diner's token out of an operation's input, before anything can log or store that.
pub(crate) fn take_connection_token(params: &mut Params) -> Result<Option<String>> {
    let Some(sent) = params.shift_remove(CONNECTION_TOKEN).filter(|sent| !is_blank(sent)) else {
        return Ok(None);
    };
    let token = sent.as_str().map(|text| text.trim().trim_start_matches("Bearer "));
    match token.filter(|token| token.starts_with(ACCESS_PREFIX)) {
        Some(token) => Ok(Some(token.into())),
        None => {
            Err(Error::invalid(CONNECTION_TOKEN, "must be the token that poll_connection gave"))
        }
    }
}
