//! Guests, and the details that are typed for one booking.

use crate::{Email, Gpid, Invalid, Labels, Name, Phone, Rid, Text};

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

    /// Whether two bookings are in one person's name. An assistant who books for several people
    /// gives one address and different names.
    pub fn is_same_person(&self, other: &Contact) -> bool {
        let same = |a: &Option<Name>, b: &Option<Name>| match (a, b) {
            (Some(a), Some(b)) => a.matches(b),
            _ => a == b,
        };
        same(&self.first_name, &other.first_name) && same(&self.last_name, &other.last_name)
    }

    /// An email or a phone.
    pub fn shares_an_address(&self, other: &Contact) -> bool {
        let email = |contact: &Contact| contact.email.as_ref().map(Email::folded);
        self.email.is_some() && email(self) == email(other)
            || self.phone.is_some() && self.phone == other.phone
    }

    pub fn is_same_guest(&self, other: &Contact) -> bool {
        self.is_same_person(other) && self.shares_an_address(other)
    }
}

/// What a restaurant group knows of a guest. Only its hosts read or change this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub gpid: Gpid,
    /// The venue that first met the guest. The others in its group see the guest too.
    pub home: Rid,
    pub contact: Contact,
    pub notes: Text<4000>,
    pub allergies: Labels,
    pub tags: Labels,
    /// Reservations that were seated or completed, here or in an earlier book.
    pub visits: i64,
    /// The visits that an earlier book had counted by some time.
    pub stated_visits: Option<(i64, jiff::Timestamp)>,
    /// None if they were never asked.
    pub marketing_consent: Option<bool>,
}

impl Guest {
    /// Takes in another record of the same person. A second address or phone goes into the notes.
    pub fn absorb(
        &mut self,
        Guest { contact, notes, allergies, tags, stated_visits, marketing_consent, .. }: Guest,
    ) -> Result<(), Invalid> {
        self.contact = self.contact.clone().or(contact.clone());
        self.stated_visits = self.stated_visits.max(stated_visits);
        // A no on either record stands.
        self.marketing_consent = self.marketing_consent.into_iter().chain(marketing_consent).min();
        self.allergies = self.allergies.clone().union(allergies, "allergies")?;
        self.tags = self.tags.clone().union(tags, "tags")?;
        let email = contact.email.filter(|other| {
            self.contact.email.as_ref().is_some_and(|own| own.folded() != other.folded())
        });
        let phone = contact.phone.filter(|other| self.contact.phone.as_ref() != Some(other));
        let also = [email.as_deref(), phone.as_deref()]
            .into_iter()
            .flatten()
            .map(|other| format!("Also: {other}"));
        let more = also.chain([notes.to_string()]).filter(|line| !self.notes.contains(line));
        let all = more.fold(self.notes.to_string(), |all, line| format!("{all}\n{line}"));
        self.notes = all.parse().map_err(|problem| Invalid::new("notes", problem))?;
        Ok(())
    }

    /// A guest who has no id yet. A booking's allergies may be a companion's, so they stay on it.
    pub fn new(home: Rid, contact: &Contact) -> Guest {
        let (notes, allergies, tags, visits, stated_visits, marketing_consent) = Default::default();
        let (gpid, contact) = (Gpid(0), contact.clone());
        Guest {
            gpid,
            home,
            contact,
            notes,
            allergies,
            tags,
            visits,
            stated_visits,
            marketing_consent,
        }
    }
}
