//! What is paid in advance, item by item.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    ChosenUpgrade, LocalTime, Money, Name, PartySize, Percent, Reservation, Slug, Terms, Venue,
};

/// The price of one menu or upgrade. Service and tax are rounded for each, so that every guest's
/// share can be charged or refunded by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ItemPrice {
    pub price: Money,
    pub service: Money,
    pub tax: Money,
}

impl ItemPrice {
    /// A service charge that must be paid is part of the price, so it is taxed too.
    pub fn new(price: Money, service: Option<Percent>, tax: Option<Percent>) -> ItemPrice {
        let service = service.unwrap_or_default().of(price);
        ItemPrice { price, service, tax: tax.unwrap_or_default().of(price.plus(service)) }
    }

    pub fn total(self) -> Money {
        self.price.plus(self.service).plus(self.tax)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Bill {
    pub items: Vec<BillItem>,
    pub service: Money,
    pub tax: Money,
    pub total: Money,
    /// The part of the total that is paid in advance. It is less after a refund, or if staff have
    /// added guests.
    pub prepaid: Money,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BillItem {
    pub kind: BillItemKind,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Option<Name>,
    pub quantity: u16,
    /// For all of them, before service and tax.
    pub amount: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BillItemKind {
    Menu,
    Deposit,
    Upgrade,
    /// A sum that staff asked for, or what is kept of an earlier form of the booking.
    Other,
}

impl Bill {
    /// None if the terms have no prepayment. `paid` are the ids of the upgrades that it is for.
    pub fn new(
        venue: &Venue,
        (at, party): (LocalTime, PartySize),
        terms: &Terms,
        (upgrades, paid): (&[ChosenUpgrade], &[Slug]),
    ) -> Option<Bill> {
        let prepaid = terms.prepayment?.amount;
        let zero = prepaid.times(0);
        let mut bill = Bill { items: Vec::new(), service: zero, tax: zero, total: zero, prepaid };
        let plain = |price| ItemPrice::new(price, None, None);
        if let Some(deposit) = terms.deposit.filter(|deposit| party >= deposit.from_party_size) {
            match deposit.menu {
                Some(each) => {
                    let name = venue.menu_at(at).map(|menu| menu.name.clone());
                    bill.add(BillItemKind::Menu, name, party.get(), each);
                }
                None => {
                    bill.add(BillItemKind::Deposit, None, party.get(), plain(deposit.per_person))
                }
            }
        }
        for one in upgrades.iter().filter(|one| paid.contains(&one.upgrade_id) && one.cost() > 0) {
            let name = Some(one.name.clone());
            bill.add(BillItemKind::Upgrade, name, one.quantity.get(), one.item_price());
        }
        if let amount_minor @ 1.. = prepaid.amount_minor - bill.total.amount_minor {
            bill.add(BillItemKind::Other, None, 1, plain(Money { amount_minor, ..prepaid }));
        }
        Some(bill)
    }

    fn add(&mut self, kind: BillItemKind, name: Option<Name>, quantity: u16, each: ItemPrice) {
        self.items.push(BillItem { kind, name, quantity, amount: each.price.times(quantity) });
        self.service = self.service.plus(each.service.times(quantity));
        self.tax = self.tax.plus(each.tax.times(quantity));
        self.total = self.total.plus(each.total().times(quantity));
    }
}

impl Reservation {
    /// What its guest has paid in advance. None once it is cancelled, when only its fee is kept.
    pub fn receipt(&self, venue: &Venue) -> Option<Bill> {
        self.guarantee.as_ref().filter(|_| self.state != crate::State::Cancelled)?;
        let upgrades = (&*self.extras.upgrades, self.paid_upgrades());
        Bill::new(venue, (self.sitting.at, self.sitting.party), &self.terms, upgrades)
    }
}
