//! Upgrades: what a party can add to its booking, and how much of it it must.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{MinQuantity, Quantity, Upgrade, UpgradeCategory, Venue};
use crate::{Invalid, ItemPrice, Money, Name, PartySize, Problem, Slug};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    /// On one, if it is prepaid and has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub service: Option<Money>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tax: Option<Money>,
}

impl ChosenUpgrade {
    fn new(
        venue: &Venue,
        category: &UpgradeCategory,
        upgrade: &Upgrade,
        quantity: Quantity,
    ) -> Self {
        let ItemPrice { price, service, tax } = venue.price_of(category, upgrade);
        let [service, tax] = [service, tax].map(|sum| Some(sum).filter(|it| it.amount_minor > 0));
        let (upgrade_id, name) = (upgrade.id.clone(), upgrade.name.clone());
        ChosenUpgrade {
            upgrade_id,
            category_id: category.id.clone(),
            name,
            quantity,
            price,
            service,
            tax,
        }
    }

    pub(crate) fn item_price(&self) -> ItemPrice {
        let [service, tax] = [self.service, self.tax].map(|it| it.unwrap_or(self.price.times(0)));
        ItemPrice { price: self.price, service, tax }
    }

    /// What all of them cost with service and tax, in minor units.
    pub fn cost(&self) -> i64 {
        self.item_price().total().times(self.quantity).amount_minor
    }
}

/// What the upgrades with these ids cost, in minor units.
pub(crate) fn cost_of(chosen: &[ChosenUpgrade], ids: &[Slug]) -> i64 {
    chosen.iter().filter(|one| ids.contains(&one.upgrade_id)).map(ChosenUpgrade::cost).sum()
}

impl MinQuantity {
    /// How many upgrades of a category a party must choose. `specific` is the category's `min_quantity`.
    pub fn needed(self, specific: Option<Quantity>, party: PartySize) -> u16 {
        match self {
            MinQuantity::NoneRequired => 0,
            MinQuantity::SpecificNumber => specific.map_or(1, Quantity::get),
            MinQuantity::NumberOfGuests => party.get(),
        }
    }
}

impl Venue {
    pub fn upgrades(&self) -> impl Iterator<Item = (&UpgradeCategory, &Upgrade)> {
        let categories = self.file.upgrade_categories.iter();
        categories.flat_map(|category| category.upgrades.iter().map(move |one| (category, one)))
    }

    /// Service and tax are added only to what is prepaid. The rest goes on the venue's own bill.
    pub fn price_of(&self, category: &UpgradeCategory, upgrade: &Upgrade) -> ItemPrice {
        let [service, tax] = [category.service_percent, category.tax_percent]
            .map(|rate| rate.filter(|_| upgrade.prepaid));
        ItemPrice::new(upgrade.price.money(self.currency()), service, tax)
    }

    /// Adds the menu that each guest must have, where there is only one. It must be free, or else
    /// prepaid, so that the guest sees its price before they owe it.
    pub fn add_only_menus(&self, chosen: &mut Vec<ChosenUpgrade>, party: PartySize) {
        for category in self.file.upgrade_categories.iter() {
            if let ([only], Some(quantity)) = (&*category.upgrades, Quantity::new(party.get()))
                && category.min_quantity_type == MinQuantity::NumberOfGuests
                && (only.prepaid || !only.price.is_positive())
                && chosen.iter().all(|one| one.category_id != category.id)
            {
                chosen.push(ChosenUpgrade::new(self, category, only, quantity));
            }
        }
    }

    /// The ids of the chosen upgrades that are paid for on booking.
    pub fn prepaid_among(&self, chosen: &[ChosenUpgrade]) -> Vec<Slug> {
        let is_prepaid = |id: &&Slug| self.upgrades().any(|(_, own)| own.id == **id && own.prepaid);
        chosen.iter().map(|one| &one.upgrade_id).filter(is_prepaid).cloned().collect()
    }

    /// Reprices any upgrades that were chosen before the venue changed its currency.
    pub fn in_own_currency(&self, chosen: &[ChosenUpgrade]) -> Vec<ChosenUpgrade> {
        let repriced = |one: &ChosenUpgrade| {
            let listed = self.upgrades().find(|(_, own)| own.id == one.upgrade_id);
            let listed = listed.filter(|_| one.price.currency != self.currency());
            listed.map_or_else(
                || one.clone(),
                |(of, own)| ChosenUpgrade::new(self, of, own, one.quantity),
            )
        };
        chosen.iter().map(repriced).collect()
    }

    /// Prices a party's choices. An upgrade that the booking already `has` keeps its price, even
    /// if the venue no longer lists it.
    pub fn choose_upgrades(
        &self,
        choices: &[UpgradeChoice],
        has: &[ChosenUpgrade],
    ) -> Result<Vec<ChosenUpgrade>, Invalid> {
        let choose = |(n, choice): (usize, &UpgradeChoice)| {
            let wrong = |problem| Invalid::new(format!("upgrades[{n}].upgrade_id"), problem);
            if choices[..n].iter().any(|earlier| earlier.upgrade_id == choice.upgrade_id) {
                return Err(wrong(Problem::RepeatedUpgrade));
            }
            let found = self.upgrades().find(|(_, upgrade)| upgrade.id == choice.upgrade_id);
            let kept = has.iter().find(|one| one.upgrade_id == choice.upgrade_id);
            if let Some(kept) =
                kept.filter(|one| found.is_some() || choice.quantity <= one.quantity)
            {
                return Ok(ChosenUpgrade { quantity: choice.quantity, ..kept.clone() });
            }
            let (category, upgrade) = found.ok_or_else(|| wrong(Problem::UnknownUpgrade))?;
            Ok(ChosenUpgrade::new(self, category, upgrade, choice.quantity))
        };
        choices.iter().enumerate().map(choose).collect()
    }

    /// Adjusts the quantities of per-guest menus to a party's new size. A mix of menus is left
    /// alone, but is refused if the party shrinks and `must_choose` is true of one of them.
    pub(crate) fn resize_menus(
        &self,
        chosen: &[ChosenUpgrade],
        from: PartySize,
        to: PartySize,
        must_choose: impl Fn(&ChosenUpgrade) -> bool,
    ) -> Result<Vec<ChosenUpgrade>, Invalid> {
        let (mut resized, more) = (chosen.to_vec(), i64::from(to) - i64::from(from));
        for menu in &mut resized {
            let listed = self.file.upgrade_categories.iter().find(|c| c.id == menu.category_id);
            // A category that is no longer listed counts as per-guest if there is one for each.
            let is_for_each_guest = listed
                .map_or(i64::from(menu.quantity) == i64::from(from), |own| {
                    own.min_quantity_type == MinQuantity::NumberOfGuests
                });
            if more == 0 || !is_for_each_guest {
                continue;
            }
            let mix = || chosen.iter().filter(|other| other.category_id == menu.category_id);
            let total: i64 = mix().map(|other| i64::from(other.quantity)).sum();
            let is_on_offer = self.upgrades().any(|(_, own)| own.id == menu.upgrade_id);
            if mix().count() == 1 && (more < 0 || is_on_offer) {
                let quantity = (total + more).max(total.min(to.into()));
                menu.quantity = Quantity::new(quantity).unwrap_or(menu.quantity);
            } else if more < 0 && total > i64::from(to) && must_choose(menu) {
                let problem = Problem::MenusNotChosen { party: to };
                return Err(Invalid::new("upgrades", problem));
            }
        }
        Ok(resized)
    }

    /// Whether a party has chosen enough in each category.
    pub fn check_upgrades(
        &self,
        chosen: &[ChosenUpgrade],
        party: PartySize,
    ) -> Result<(), Invalid> {
        self.file.upgrade_categories.iter().try_for_each(|category| {
            let needed = i64::from(category.min_quantity_type.needed(category.min_quantity, party));
            let within = chosen.iter().filter(|upgrade| upgrade.category_id == category.id);
            if within.map(|upgrade| i64::from(upgrade.quantity)).sum::<i64>() >= needed {
                return Ok(());
            }
            let problem = Problem::TooFewUpgrades { needed, category: category.id.clone() };
            Err(Invalid::new("upgrades", problem))
        })
    }
}
