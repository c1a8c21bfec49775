//! Reads a request's fields as typed values. An error names its field, as an operation's own would.

use std::{collections::HashMap, str::FromStr};

use maitre_engine::{GivenTime, LocalTime, Problem};
use maitre_runtime::{Error, Params, Result, is_blank, read_input};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The fields of a path, a query string, a form or a JSON object.
#[derive(Clone, Default)]
pub(crate) struct Fields(pub Params);

/// One field as it was sent. It is null if it was not sent.
pub(crate) struct Field<'a> {
    name: &'a str,
    value: Value,
}

impl Fields {
    pub(crate) fn get<'a>(&self, name: &'a str) -> Field<'a> {
        Field::new(name, self.0.get(name).cloned())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|value| !value.is_null())
    }

    /// Empty unless the field is text.
    pub(crate) fn text(&self, name: &str) -> &str {
        self.0.get(name).and_then(Value::as_str).unwrap_or_default()
    }
}

impl<'a> Field<'a> {
    pub(crate) fn new(name: &'a str, value: impl Into<Value>) -> Field<'a> {
        Field { name, value: value.into() }
    }

    /// Gives it the operation's name for it, which is the one that errors use.
    pub(crate) fn named(self, name: &'a str) -> Field<'a> {
        Field { name, ..self }
    }

    /// The members of an object. Any other value has none.
    pub(crate) fn members(self) -> Fields {
        if let Value::Object(members) = self.value { Fields(members) } else { Fields::default() }
    }

    /// Text as it is, null as nothing, and any other value as JSON.
    pub(crate) fn to_text(&self) -> String {
        match &self.value {
            Value::String(text) => text.clone(),
            Value::Null => String::new(),
            other => other.to_string(),
        }
    }

    /// As `required`, but a missing field is refused with the form that it must have.
    pub(crate) fn parse<T: FromStr<Err = Problem>>(self) -> Result<T> {
        self.to_text().parse().map_err(|problem| Error::invalid(self.name, problem))
    }

    /// For a type that has a value for a blank, such as `OrBlank`, `Flag` or a list.
    pub(crate) fn or_default<T: DeserializeOwned + Default>(self) -> Result<T> {
        Ok(self.optional()?.unwrap_or_default())
    }

    pub(crate) fn required<T: DeserializeOwned>(self) -> Result<T> {
        let name = self.name;
        self.unless_null()?.ok_or_else(|| Error::invalid(name, "is required"))
    }

    /// None if the field is blank.
    pub(crate) fn optional<T: DeserializeOwned>(self) -> Result<Option<T>> {
        if is_blank(&self.value) { Ok(None) } else { self.unless_null() }
    }

    /// As `optional`, but blank text is read too. In a change, it clears what is stored.
    pub(crate) fn unless_null<T: DeserializeOwned>(self) -> Result<Option<T>> {
        if self.value.is_null() {
            return Ok(None);
        }
        // Reading it as a member of an object puts its name in any error.
        let object: HashMap<String, T> = read_input(&json!({self.name: self.value}))?;
        Ok(object.into_values().next())
    }
}

/// A time that was worked out from a request, checked as an operation's `date_time` is.
pub(crate) fn given_time(at: LocalTime) -> Result<GivenTime> {
    Field::new("date_time", at.to_string()).parse()
}
