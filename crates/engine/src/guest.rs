//! A guest's record, and how two records of one person are merged.

mod aliases;
mod authors;
mod contact;

pub use aliases::{AliasList, Aliases};
pub use contact::{Contact, WholeName};

use crate::{FullName, Gpid, Invalid, Labels, Rid, Text};

/// What a restaurant group knows of a guest. Only its hosts read or change this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub gpid: Gpid,
    /// The venue that first met the guest. The others in its group see the guest too.
    pub home: Rid,
    pub contact: Contact,
    pub aliases: Aliases,
    pub notes: Text<4000>,
    pub allergies: Labels,
    pub tags: Labels,
    /// Reservations that were seated or completed, here or in an earlier book.
    pub visits: i64,
    /// The visits that an earlier book had counted by some time.
    pub stated_visits: Option<(i64, jiff::Timestamp)>,
    /// None if they were never asked.
    pub marketing_consent: Option<bool>,
    pub authors: authors::Authors,
    /// Rises each time the record is stored.
    pub revision: i64,
}

impl Guest {
    /// Takes in another record of the same person. If they do not fit, nothing is changed.
    pub fn absorb(&mut self, other: Guest) -> Result<(), Invalid> {
        if other.contact == self.contact && other.is_bare() {
            return Ok(());
        }
        let mut both = self.clone();
        let named = match self.contact.name().is_short_for(&other.contact.name()) {
            true => other.contact.clone(),
            false => self.contact.clone(),
        };
        both.contact = Contact {
            first_name: named.first_name,
            last_name: named.last_name,
            ..both.contact.or(other.contact.clone())
        };
        both.aliases.add(&both.contact, Aliases::from(&other.contact))?;
        both.aliases.add(&both.contact, other.aliases.clone())?;
        both.stated_visits = self.stated_visits.max(other.stated_visits);
        // A no on either record stands.
        both.marketing_consent =
            self.marketing_consent.into_iter().chain(other.marketing_consent).min();
        both.allergies = both.allergies.union(other.allergies.clone(), "allergies")?;
        both.tags = both.tags.union(other.tags.clone(), "tags")?;
        if !self.notes.contains(&*other.notes) {
            let is_new =
                |line: &&str| line.is_empty() || self.notes.lines().all(|own| own != *line);
            let new: Vec<&str> = other.notes.split('\n').filter(is_new).collect();
            let notes = format!("{}\n{}", self.notes, new.join("\n")).parse();
            both.notes = notes.map_err(|problem| Invalid::new("notes", problem))?;
        }
        both.join_authors([self, &other]);
        *self = both;
        Ok(())
    }

    /// Whether the record holds nothing but a name, an email address and a phone.
    pub fn is_bare(&self) -> bool {
        let Guest { gpid, visits, revision, .. } = *self;
        *self == Guest { gpid, visits, revision, ..Guest::new(self.home, &self.contact) }
    }

    pub fn names(&self) -> Vec<FullName> {
        self.aliases.names(&self.contact)
    }

    /// A guest who has no id yet. A booking's allergies may be a companion's, so they stay on it.
    pub fn new(home: Rid, contact: &Contact) -> Guest {
        Guest {
            gpid: Gpid(0),
            home,
            contact: contact.clone(),
            aliases: Aliases::default(),
            notes: Text::default(),
            allergies: Labels::default(),
            tags: Labels::default(),
            visits: 0,
            stated_visits: None,
            marketing_consent: None,
            authors: authors::Authors::new(),
            revision: 1,
        }
    }
}
