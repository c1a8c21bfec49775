//! What the diner wants of the restaurant, and how it accumulates over a conversation.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What the diner wants of the restaurant. Lists hold lower-case canonical words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Preferences {
    /// Any one of these will do, such as `italian` or `sushi`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cuisines: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excluded_cuisines: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<Budget>,
    /// Such as `vegetarian` or `gluten_free`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dietary: Vec<String>,
    /// Such as `peanuts` or `shellfish`. An uncommon allergen is kept as it was typed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub allergies: Vec<String>,
    /// Such as `wheelchair` or `high_chair`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
    /// Such as `quiet` or `romantic`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moods: Vec<String>,
    /// Such as `birthday` or `business`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub occasions: Vec<String>,
    /// Where to sit, such as `outdoor` or `bar`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub areas: Vec<String>,
    /// Wishes that this message takes back ("no need for the terrace"). Merging applies them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<String>,
}

/// What the diner wants to spend. Amounts are in whole units of the currency.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Budget {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per_person: Option<u32>,
    /// For the whole party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<PriceLevel>,
}

/// A budget given in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PriceLevel {
    Cheap,
    Moderate,
    Upscale,
}

impl Preferences {
    /// Whether nothing is asked for.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes in a later message. Its cuisines, budget, occasions and areas replace the earlier
    /// ones, and the rest adds up. An allergy is never dropped: a misreading could do harm.
    pub fn merge(&mut self, later: &Self) {
        self.cuisines.retain(|cuisine| !later.excluded_cuisines.contains(cuisine));
        self.excluded_cuisines.retain(|cuisine| !later.cuisines.contains(cuisine));
        for (one, other) in [("quiet", "lively"), ("lively", "quiet")] {
            if later.moods.iter().any(|mood| mood == one) {
                self.moods.retain(|mood| mood != other);
            }
        }
        for (list, newer, replaces) in [
            (&mut self.cuisines, &later.cuisines, true),
            (&mut self.occasions, &later.occasions, true),
            (&mut self.areas, &later.areas, true),
            (&mut self.dietary, &later.dietary, false),
            (&mut self.needs, &later.needs, false),
            (&mut self.moods, &later.moods, false),
        ] {
            if replaces && !newer.is_empty() {
                list.clear();
            }
            list.retain(|word| !later.withdrawn.contains(word));
            newer.iter().for_each(|word| add(list, word));
        }
        later.excluded_cuisines.iter().for_each(|word| add(&mut self.excluded_cuisines, word));
        later.allergies.iter().for_each(|word| add(&mut self.allergies, word));
        if later.budget.is_some() {
            self.budget.clone_from(&later.budget);
        }
    }
}

/// Adds a word unless the list has it.
pub(crate) fn add(list: &mut Vec<String>, word: &str) {
    if !list.iter().any(|listed| listed == word) {
        list.push(word.to_owned());
    }
}
