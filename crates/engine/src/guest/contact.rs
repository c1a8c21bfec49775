//! The name, email address and phone that are typed for one booking.

use crate::{Email, FullName, Line, Name, Phone, canonical_mailbox};

/// A first and a last name, with a space between them.
pub type WholeName = Line<201>;

#[derive(
    Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
pub struct Contact {
    #[schemars(extend("x-untrusted" = true))]
    pub first_name: Option<Name>,
    #[schemars(extend("x-untrusted" = true))]
    pub last_name: Option<Name>,
    #[schemars(extend("x-untrusted" = true))]
    pub email: Option<Email>,
    pub phone: Option<Phone>,
}

impl Contact {
    pub fn is_reachable(&self) -> bool {
        self.email.is_some() || self.phone.is_some()
    }

    /// Fills in what is missing from `known`.
    pub fn or(self, known: Contact) -> Contact {
        Contact {
            first_name: self.first_name.or(known.first_name),
            last_name: self.last_name.or(known.last_name),
            email: self.email.or(known.email),
            phone: self.phone.or(known.phone),
        }
    }

    pub fn name(&self) -> FullName {
        FullName::new(self.first_name.as_ref(), self.last_name.as_ref())
    }

    pub fn whole_name(&self) -> Option<WholeName> {
        let parts: Vec<&str> =
            self.first_name.iter().chain(&self.last_name).map(|n| &**n).collect();
        parts.join(" ").parse().ok()
    }

    /// Whether two bookings are in one person's name. An assistant who books for several people
    /// gives one address and different names.
    pub fn is_same_person(&self, other: &Contact) -> bool {
        self.name().is(&other.name())
    }

    /// Whether the two have the same email address or the same phone.
    pub fn shares_an_address(&self, other: &Contact) -> bool {
        let email = |contact: &Contact| contact.email.as_ref().map(Email::folded);
        self.email.is_some() && email(self) == email(other)
            || self.phone.is_some() && self.phone == other.phone
    }

    /// Like `shares_an_address`, but `ada+1@` and `ada+2@` are one inbox.
    pub fn shares_an_inbox(&self, other: &Contact) -> bool {
        let inbox = |contact: &Contact| contact.email.as_deref().map(canonical_mailbox);
        self.email.is_some() && inbox(self) == inbox(other)
            || self.phone.is_some() && self.phone == other.phone
    }

    pub fn is_same_guest(&self, other: &Contact) -> bool {
        self.is_same_person(other) && self.shares_an_address(other)
    }
}
