//! Set menus: a shift at which every guest has one menu, and as a rule pays for it on booking.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Venue, VenueFile, file::Hours};
use crate::{
    Currency, FINAL_SALE_HOURS, ItemPrice, LocalTime, MajorUnits, Name, Percent, Text,
    is_final_sale,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "MenuRules")]
pub struct Menu {
    pub name: Name,
    pub description: Option<Text<2000>>,
    /// For each guest, before service and tax.
    #[serde(default)]
    pub price: MajorUnits,
    /// Of the price.
    pub service_percent: Option<Percent>,
    /// Of the price and the service.
    pub tax_percent: Option<Percent>,
    /// It is not paid on booking. The shift's usual deposit and card rule apply.
    #[serde(default)]
    pub pay_at_venue: bool,
    /// Cancelling never brings a refund.
    #[serde(default)]
    pub final_sale: bool,
    /// In place of the deposit's rule.
    pub refundable_until_hours: Option<Hours>,
}

impl Menu {
    pub fn item_price(&self, currency: Currency) -> ItemPrice {
        ItemPrice::new(self.price.money(currency), self.service_percent, self.tax_percent)
    }

    pub(super) fn refund_hours(&self, file: &VenueFile) -> u16 {
        let own = self.refundable_until_hours.map(Hours::get);
        self.final_sale.then_some(FINAL_SALE_HOURS).or(own).unwrap_or(file.deposit.refund_hours())
    }

    pub fn is_final_sale(&self, file: &VenueFile) -> bool {
        is_final_sale(self.refund_hours(file))
    }

    pub fn is_prepaid(&self) -> bool {
        !self.pay_at_venue && self.price.is_positive()
    }
}

impl Venue {
    /// The name of the special day that a time is on.
    pub fn event_at(&self, at: LocalTime) -> Option<&Name> {
        self.file.special_days.first()?;
        self.file.special_day(self.service_day(at))?.name.as_ref()
    }

    pub fn menu_at(&self, at: LocalTime) -> Option<&Menu> {
        self.has_shift_terms.then(|| self.shift_at(self.service_day(at), at))??.menu.as_ref()
    }
}
