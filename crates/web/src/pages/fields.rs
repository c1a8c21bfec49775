//! Reads a form's fields as typed values. An error names its field, as an operation's own would.

use maitre_booking::AddressKind;
use maitre_engine::{ConfirmationNumber, List, OrBlank, split_list};
use maitre_reservations::ModifyReservation;
use maitre_runtime::{Error, Result};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::form::Form;
use crate::http::Field;

/// Reads text, or a list of texts, as the value of the operation's field that is called `name`.
pub(super) fn read_field<T: DeserializeOwned>(name: &str, value: impl Into<Value>) -> Result<T> {
    Field::new(name, value).required()
}

impl Form {
    /// A field that must be filled in.
    pub(super) fn field<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| Error::invalid(name, "is required"))
    }

    /// None if the field is blank.
    pub(super) fn optional<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        Field::new(name, self.get(name)).optional()
    }

    /// For a type that has a value for a blank, such as `OrBlank`, `Flag` or a list.
    pub(super) fn or_default<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        Field::new(name, self.get(name)).or_default()
    }

    /// None if the field has no items, as when it holds nothing but commas.
    pub(super) fn list<T, const MAX: usize>(&self, name: &str) -> Result<Option<List<T, MAX>>>
    where
        List<T, MAX>: DeserializeOwned,
    {
        let is_empty = split_list(self.get(name)).is_some_and(|items| items.is_empty());
        if is_empty { Ok(None) } else { self.optional(name) }
    }

    /// None if the field was left as it was shown, so that somebody else's change stands, or emptied.
    pub(super) fn edited<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        if self.is_changed(name) { self.optional(name) } else { Ok(None) }
    }

    /// As `edited`, for text that is cleared by emptying its field.
    pub(super) fn edited_text<T>(&self, name: &str) -> Result<Option<OrBlank<T>>>
    where
        OrBlank<T>: DeserializeOwned,
    {
        self.is_changed(name).then(|| self.or_default(name)).transpose()
    }

    /// As `edited`, for a list that is cleared by emptying its field.
    pub(super) fn edited_list<T, const MAX: usize>(
        &self,
        name: &str,
    ) -> Result<Option<List<T, MAX>>>
    where
        List<T, MAX>: DeserializeOwned,
    {
        let read = || Ok(self.list(name)?.unwrap_or(List(Vec::new())));
        self.is_changed(name).then(read).transpose()
    }

    /// Whether the field was shown with a value, and has been emptied.
    pub(super) fn is_emptied(&self, name: &str) -> bool {
        self.is_changed(name) && !self.has(name)
    }

    /// A change to a booking's name and contact, as far as they were edited. An emptied address is
    /// removed.
    pub(super) fn contact_edits(&self, number: ConfirmationNumber) -> Result<ModifyReservation> {
        let addresses = [("email", AddressKind::Email), ("phone", AddressKind::Phone)];
        let emptied = addresses.into_iter().filter(|(name, _)| self.is_emptied(name));
        Ok(ModifyReservation {
            first_name: self.edited("first_name")?,
            last_name: self.edited("last_name")?,
            email: self.edited("email")?,
            phone: self.edited("phone")?,
            language: self.edited("language")?,
            remove: List(emptied.map(|(_, kind)| kind).collect()),
            ..ModifyReservation::new(number)
        })
    }
}
