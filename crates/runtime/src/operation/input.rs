//! Reads an operation's input, and names the field that is wrong.

use maitre_engine::Problem;
use maitre_text::english;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{Error, Result};

pub fn read_input<T: DeserializeOwned>(params: &Value) -> Result<T> {
    // Tracking the path costs more than reading does, so only bad input pays for it.
    T::deserialize(params).or_else(|_| serde_path_to_error::deserialize(params)).map_err(|error| {
        let (path, problem) = (error.path().to_string(), english::serde_error(error.inner()));
        match problem.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`')) {
            Some(field) if path == "." => Error::invalid(field, "is required"),
            Some(field) => Error::invalid(format!("{path}.{field}"), "is required"),
            None => {
                let typed = Problem::from_serde_message(&error.inner().to_string()).map(|it| it.0);
                Error::invalid(path, problem).with(|details| details.typed_problem = typed)
            }
        }
    })
}
