//! Diners: people who have proved an email address, and what they tell every venue.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diner {
    pub id: DinerId,
    pub email: Email,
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
        Contact { first_name, last_name, email: Some(email), phone }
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
