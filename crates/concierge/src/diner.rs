//! The diner's name and contact details.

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

/// Whom the booking is for: the diner, unless the conversation has changed a detail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GuestDetails {
    pub country: Option<Country>,
    /// Null if the diner asked for a booking under one name alone.
    #[schemars(extend("x-untrusted" = true))]
    pub first_name: Option<Name>,
    #[schemars(extend("x-untrusted" = true))]
    pub last_name: Name,
    pub phone_number: Line<40>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub email: Option<Email>,
}

impl From<DinerDetails> for GuestDetails {
    fn from(diner: DinerDetails) -> GuestDetails {
        let DinerDetails { country, first_name, last_name, phone_number, email } = diner;
        GuestDetails { country, first_name: Some(first_name), last_name, phone_number, email }
    }
}

impl GuestDetails {
    /// None if the phone number cannot be read.
    pub(crate) fn contact(&self) -> Option<Contact> {
        let GuestDetails { country, first_name, last_name, phone_number, email } = self.clone();
        let phone = Some(Phone::read(&phone_number, country).ok()?);
        Some(Contact { first_name, last_name: Some(last_name), email, phone })
    }

    pub(crate) fn full_name(&self) -> String {
        let first = self.first_name.as_ref().map(|first| format!("{first} "));
        format!("{}{}", first.unwrap_or_default(), self.last_name)
    }

    /// Takes the first word for the first name, if there is more than one. One word of the present
    /// name changes nothing. None if the name is too long.
    pub(crate) fn rename(&mut self, name: &str) -> Option<()> {
        match name.split_once(' ') {
            Some((first, last)) => {
                (self.first_name, self.last_name) = (Some(first.parse().ok()?), last.parse().ok()?);
            }
            None if self.first_name.iter().chain([&self.last_name]).any(|it| it.matches(name)) => {}
            None => (self.first_name, self.last_name) = (None, name.parse().ok()?),
        }
        Some(())
    }

    /// The parts that differ from `before`. A name comes whole or not at all.
    pub(crate) fn changes_since(&self, before: &GuestDetails) -> Contact {
        let [now, before] = [self, before].map(|details| details.contact().unwrap_or_default());
        let is_renamed =
            (&now.first_name, &now.last_name) != (&before.first_name, &before.last_name);
        Contact {
            first_name: now.first_name.filter(|_| is_renamed),
            last_name: now.last_name.filter(|_| is_renamed),
            email: now.email.filter(|email| Some(email) != before.email.as_ref()),
            phone: now.phone.filter(|phone| Some(phone) != before.phone.as_ref()),
        }
    }
}
