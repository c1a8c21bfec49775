//! The diner's name and contact details, as the caller gave them.

use maitre_engine::{Contact, Country, Email, Line, Name, Phone};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DinerDetails {
    /// For a phone number with no +.
    pub country: Option<Country>,
    pub first_name: Name,
    pub last_name: Name,
    pub phone_number: Line<40>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub email: Option<Email>,
}

impl DinerDetails {
    /// The diner's contact, or None if the phone number cannot be read.
    pub(crate) fn contact(&self) -> Option<Contact> {
        let DinerDetails { country, first_name, last_name, phone_number, email } = self.clone();
        let phone = Some(Phone::read(&phone_number, country).ok()?);
        Some(Contact { first_name: Some(first_name), last_name: Some(last_name), email, phone })
    }
}
