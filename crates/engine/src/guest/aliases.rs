//! The names, email addresses and phones that a guest has beside their main ones.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::contact::{Contact, WholeName};
use crate::{Email, FullName, Invalid, List, Phone, Problem};

const MOST: usize = 50;

pub type AliasList<T> = List<T, MOST>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Aliases {
    /// A booking under one of these is theirs too.
    #[schemars(extend("x-untrusted" = true))]
    pub other_names: AliasList<WholeName>,
    #[schemars(extend("x-untrusted" = true))]
    pub other_emails: AliasList<Email>,
    pub other_phones: AliasList<Phone>,
}

impl From<&Contact> for Aliases {
    fn from(contact: &Contact) -> Aliases {
        Aliases {
            other_names: List(contact.whole_name().into_iter().collect()),
            other_emails: List(contact.email.iter().cloned().collect()),
            other_phones: List(contact.phone.iter().cloned().collect()),
        }
    }
}

impl Aliases {
    pub fn is_empty(&self) -> bool {
        *self == Aliases::default()
    }

    /// Every name of a guest whose main contact is `main`.
    pub fn names(&self, main: &Contact) -> Vec<FullName> {
        let others = self.other_names.iter().map(|name| FullName::from_text(name));
        [main.name()].into_iter().chain(others).collect()
    }

    /// Every email address, folded.
    pub fn emails(&self, main: &Contact) -> Vec<String> {
        main.email.iter().chain(self.other_emails.iter()).map(Email::folded).collect()
    }

    /// Adds those of `more` that say something new. None is dropped to make room.
    pub fn add(&mut self, main: &Contact, more: Aliases) -> Result<(), Invalid> {
        for name in more.other_names.0 {
            let new = FullName::from_text(&name);
            if !self.names(main).iter().any(|known| new.is(known) || new.is_short_for(known)) {
                push(&mut self.other_names, name, "other_names")?;
            }
        }
        for email in more.other_emails.0 {
            if !self.emails(main).contains(&email.folded()) {
                push(&mut self.other_emails, email, "other_emails")?;
            }
        }
        for phone in more.other_phones.0 {
            if main.phone.as_ref() != Some(&phone) && !self.other_phones.contains(&phone) {
                push(&mut self.other_phones, phone, "other_phones")?;
            }
        }
        Ok(())
    }
}

fn push<T>(list: &mut AliasList<T>, item: T, field: &str) -> Result<(), Invalid> {
    if list.len() == MOST {
        return Err(Invalid::new(field, Problem::TooManyWithStored));
    }
    list.0.push(item);
    Ok(())
}
