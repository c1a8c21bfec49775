//! A venue's upgrades.

use std::sync::Arc;

use maitre_engine::{
    MinQuantity, Money, Name, OrBlank, Quantity, Slug, Text, UpgradeCategory, UpgradeChoice, Venue,
    is_final_sale,
};
use maitre_runtime::{
    Access, Effect, Error, Operation, Query, Reader, Result, Secret, Spec, VenueRef, check_own_book,
};
use maitre_store::tables::holds;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::inputs;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetUpgradeCategories {
    pub venue: VenueRef,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct CategoryList {
    pub categories: Vec<CategoryView>,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "UpgradeCategory")]
pub struct CategoryView {
    pub id: Slug,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
    pub min_quantity_type: MinQuantity,
    /// For SPECIFIC_NUMBER.
    pub min_quantity: Option<Quantity>,
}

impl Operation for GetUpgradeCategories {
    const SPEC: Spec = Spec {
        name: "get_upgrade_categories",
        description: "List a restaurant's kinds of upgrade, and how many of each a booking must \
                      have. For the choices and their prices, use get_upgrades.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = CategoryList;
}

impl Query for GetUpgradeCategories {
    fn run(&self, reader: &mut Reader) -> Result<CategoryList> {
        let venue = reader.venue(&self.venue)?;
        check_own_book(&venue)?;
        let categories = venue.file.upgrade_categories.iter().cloned();
        let view = |UpgradeCategory { id, name, min_quantity_type, min_quantity, .. }| {
            CategoryView { id, name, min_quantity_type, min_quantity }
        };
        Ok(CategoryList { categories: categories.map(view).collect() })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetUpgrades {
    pub venue: Option<VenueRef>,
    /// In place of venue.
    #[serde(default)]
    pub hold_id: OrBlank<Secret>,
    pub category_id: Option<Slug>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct UpgradeList {
    pub upgrades: Vec<UpgradeView>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Upgrade")]
pub struct UpgradeView {
    /// A booking's upgrade_id.
    pub id: Slug,
    pub category_id: Slug,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
    /// Of one. 0 for a free choice.
    pub price: Money,
    /// The price with service and tax, if those are added on booking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<Money>,
    /// It is paid by card on booking, and not at the venue.
    pub prepaid: bool,
    /// For a prepaid one: the venue keeps its price after a cancellation with less time to go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refundable_until_hours: Option<u16>,
    /// It is prepaid, and cancelling never brings a refund.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub final_sale: bool,
    #[schemars(extend("x-untrusted" = true))]
    pub description: Option<Text<500>>,
}

impl UpgradeList {
    /// What these choices cost together. None if they are free.
    pub fn cost_of(&self, choices: &[UpgradeChoice]) -> Option<Money> {
        let prices = choices.iter().filter_map(|choice| {
            let upgrade = self.upgrades.iter().find(|upgrade| upgrade.id == choice.upgrade_id)?;
            Some(upgrade.total.unwrap_or(upgrade.price).times(choice.quantity))
        });
        // One venue's prices are all in one currency.
        prices.reduce(Money::plus).filter(|total| total.amount_minor > 0)
    }
}

impl UpgradeView {
    /// If money is taken for it in advance, how many hours before the booking it stops being refunded.
    pub fn prepaid_until_hours(&self) -> Option<u16> {
        self.refundable_until_hours.filter(|_| self.price.amount_minor > 0)
    }
}

impl Operation for GetUpgrades {
    const SPEC: Spec = Spec {
        name: "get_upgrades",
        description: "List what can be added to a booking, such as a menu or a cake, with prices. \
                      Add none that the diner did not ask for.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = UpgradeList;
}

impl Query for GetUpgrades {
    fn run(&self, reader: &mut Reader) -> Result<UpgradeList> {
        let venue = self.venue(reader)?;
        check_own_book(&venue)?;
        let all = venue
            .upgrades()
            .filter(|(of, _)| self.category_id.as_ref().is_none_or(|id| *id == of.id));
        let hours = venue.file.deposit.refund_hours();
        let upgrades = all.map(|(category, upgrade)| {
            let each = venue.price_of(category, upgrade);
            UpgradeView {
                id: upgrade.id.clone(),
                category_id: category.id.clone(),
                name: upgrade.name.clone(),
                price: each.price,
                total: Some(each.total()).filter(|total| *total != each.price),
                prepaid: upgrade.prepaid,
                refundable_until_hours: upgrade.prepaid.then_some(hours),
                final_sale: upgrade.prepaid && is_final_sale(hours),
                description: upgrade.description.clone(),
            }
        });
        Ok(UpgradeList { upgrades: upgrades.collect() })
    }
}

impl GetUpgrades {
    fn venue(&self, reader: &mut Reader) -> Result<Arc<Venue>> {
        let Some(hold_id) = &self.hold_id.0 else {
            return reader.venue(inputs::required(self.venue.as_ref(), "venue")?);
        };
        let hold = reader.read(|tx| holds::get(tx, &hold_id.digest()))?;
        reader.venue_by_rid(hold.ok_or_else(|| Error::not_found("hold").at("hold_id"))?.rid)
    }
}
