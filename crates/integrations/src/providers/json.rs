//! Reads values out of a provider's JSON answers.

use serde_json::Value;

use super::{Answer, Trouble};

/// A string or a number as text. None if it is empty or of another type.
pub(super) fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

pub(super) fn read<T: serde::de::DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// The items of an array. Any other value counts as an empty list.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// An id that the answer must have. Without it, there is no telling what the provider did.
pub(super) fn required_id(value: &Value) -> Answer<String> {
    text(value).ok_or(Trouble::Lost("its answer has no id".into()))
}
