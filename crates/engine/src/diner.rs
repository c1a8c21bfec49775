//! Diners: people who have proved an email address or a phone, and what they tell every venue.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Contact, DinerId, Email, Invalid, Labels, Line, List, Name, Phone, Problem};

pub const DIETS: [&str; 10] = [
    "vegetarian",
    "vegan",
    "pescatarian",
    "halal",
    "kosher",
    "gluten_free",
    "dairy_free",
    "low_sodium",
    "no_pork",
    "no_alcohol",
];

/// The fourteen that food labels in the EU must name, with crustaceans as `shellfish`.
pub const ALLERGENS: [&str; 14] = [
    "peanuts",
    "tree_nuts",
    "shellfish",
    "fish",
    "molluscs",
    "eggs",
    "milk",
    "gluten",
    "soy",
    "sesame",
    "celery",
    "mustard",
    "lupin",
    "sulphites",
];

/// Where a diner is sent a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DinerAddress {
    Email(Email),
    Phone(Phone),
}

impl DinerAddress {
    /// Restores an address that was checked before it was stored.
    pub fn stored(text: &str) -> DinerAddress {
        match text.contains('@') {
            true => DinerAddress::Email(Email::stored(text)),
            false => DinerAddress::Phone(Phone::stored(text)),
        }
    }

    pub fn email(self) -> Option<Email> {
        if let DinerAddress::Email(email) = self { Some(email) } else { None }
    }
}

impl FromStr for DinerAddress {
    type Err = Problem;

    fn from_str(text: &str) -> Result<DinerAddress, Problem> {
        let is_number = !text.contains(['@', '＠']) && text.contains(char::is_numeric);
        match is_number {
            true => Phone::read(text, None).map(DinerAddress::Phone),
            false => text.parse().map(DinerAddress::Email),
        }
    }
}

impl fmt::Display for DinerAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            DinerAddress::Email(email) => email.fmt(f),
            DinerAddress::Phone(phone) => phone.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diner {
    pub id: DinerId,
    /// None for a diner who signs in by phone alone.
    pub email: Option<Email>,
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
    pub phone: Option<Phone>,
    pub preferences: Preferences,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Preferences {
    pub dietary: Labels,
    pub allergies: Labels,
}

impl Diner {
    pub fn contact(&self) -> Contact {
        let Diner { email, first_name, last_name, phone, .. } = self.clone();
        Contact { first_name, last_name, email, phone }
    }
}

/// Spells each label as the vocabulary does, so that "Tree nuts" is `tree_nuts`.
pub fn in_vocabulary(labels: &Labels, words: &[&str], field: &str) -> Result<Labels, Invalid> {
    let mut known = Labels::default();
    for (n, label) in labels.iter().enumerate() {
        let word = label.to_lowercase().replace([' ', '-'], "_");
        if !words.contains(&word.as_str()) {
            let problem = Problem::NotOneOf(words.iter().map(ToString::to_string).collect());
            return Err(Invalid::new(format!("{field}[{n}]"), problem));
        }
        known = known.union(List(vec![Line::stored(word)]), field)?;
    }
    Ok(known)
}
