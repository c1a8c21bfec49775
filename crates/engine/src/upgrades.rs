//! Upgrades: what a party can add to its booking, and how much of it it must.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Bounded, Invalid, List, MajorUnits, Money, Name, PartySize, Slug, Text, Venue};

pub type Quantity = Bounded<1, 1000>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "UpgradeCategoryRules")]
pub struct UpgradeCategory {
    pub id: Slug,
    pub name: Name,
    #[serde(default)]
    pub min_quantity_type: MinQuantity,
    /// For SPECIFIC_NUMBER.
    pub min_quantity: Option<Quantity>,
    pub upgrades: List<Upgrade, 100>,
}

/// How many upgrades of a category a booking needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum MinQuantity {
    #[default]
    #[serde(alias = "none_required")]
    NoneRequired,
    #[serde(alias = "specific_number")]
    SpecificNumber,
    #[serde(alias = "number_of_guests")]
    NumberOfGuests,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "UpgradeRules")]
pub struct Upgrade {
    pub id: Slug,
    pub name: Name,
    pub description: Option<Text<500>>,
    /// Free if left out.
    #[serde(default)]
    pub price: MajorUnits,
    /// It is paid by card on booking, and not at the venue.
    #[serde(default)]
    pub prepaid: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UpgradeChoice {
    #[serde(alias = "id")]
    pub upgrade_id: Slug,
    #[serde(default = "Quantity::of::<1>")]
    pub quantity: Quantity,
}

/// An upgrade on a booking, at the price that it had when it was chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChosenUpgrade {
    pub upgrade_id: Slug,
    pub category_id: Slug,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
    pub quantity: Quantity,
    /// Of one.
    pub price: Money,
}

impl Venue {
    pub fn upgrades(&self) -> impl Iterator<Item = (&UpgradeCategory, &Upgrade)> {
        let categories = self.file.upgrade_categories.iter();
        categories.flat_map(|category| category.upgrades.iter().map(move |one| (category, one)))
    }

    /// What these cost on booking, in minor units.
    pub fn prepaid(&self, chosen: &[ChosenUpgrade]) -> i64 {
        let is_prepaid = |one: &&ChosenUpgrade| {
            self.upgrades().any(|(_, own)| own.id == one.upgrade_id && own.prepaid)
        };
        chosen.iter().filter(is_prepaid).map(|one| one.price.times(one.quantity).amount_minor).sum()
    }

    pub fn choose_upgrades(
        &self,
        choices: &[UpgradeChoice],
    ) -> Result<Vec<ChosenUpgrade>, Invalid> {
        let choose = |(n, choice): (usize, &UpgradeChoice)| {
            let wrong = |problem| Invalid::new(format!("upgrades[{n}].upgrade_id"), problem);
            if choices[..n].iter().any(|earlier| earlier.upgrade_id == choice.upgrade_id) {
                return Err(wrong("is listed twice: give it once, with a quantity"));
            }
            let found = self.upgrades().find(|(_, upgrade)| upgrade.id == choice.upgrade_id);
            let (category, upgrade) =
                found.ok_or_else(|| wrong("is not an upgrade of this venue"))?;
            Ok(ChosenUpgrade {
                upgrade_id: upgrade.id.clone(),
                category_id: category.id.clone(),
                name: upgrade.name.clone(),
                quantity: choice.quantity,
                price: upgrade.price.money(self.currency()),
            })
        };
        choices.iter().enumerate().map(choose).collect()
    }

    /// Whether a party has chosen enough in each category.
    pub fn check_upgrades(
        &self,
        chosen: &[ChosenUpgrade],
        party: PartySize,
    ) -> Result<(), Invalid> {
        self.file.upgrade_categories.iter().try_for_each(|category| {
            let needed = match category.min_quantity_type {
                MinQuantity::NoneRequired => 0,
                MinQuantity::SpecificNumber => category.min_quantity.map_or(1, i64::from),
                MinQuantity::NumberOfGuests => party.into(),
            };
            let within = chosen.iter().filter(|upgrade| upgrade.category_id == category.id);
            if within.map(|upgrade| i64::from(upgrade.quantity)).sum::<i64>() >= needed {
                return Ok(());
            }
            let problem =
                format!("needs {needed} from the category {}: see get_upgrades", category.id);
            Err(Invalid::new("upgrades", problem))
        })
    }
}
