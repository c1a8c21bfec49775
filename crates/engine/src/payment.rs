//! The card behind a booking, and what the guest should have paid.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Money, Reservation, Venue};

/// The processor's names for a card. Its number never comes here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub customer: String,
    pub method: String,
    pub face: CardFace,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CardFace {
    pub brand: String,
    pub last4: String,
    pub exp_month: u8,
    pub exp_year: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guarantee {
    /// None once the guest has been erased.
    pub card: Option<Card>,
    /// What staff chose to give back, in minor units.
    pub forgiven: i64,
}

impl Reservation {
    /// In minor units.
    pub fn deposit_paid(&self, venue: &Venue) -> i64 {
        let prepaid = self.terms.prepayment.map_or(0, |paid| paid.amount.amount_minor);
        (prepaid - venue.prepaid(&self.extras.upgrades)).max(0)
    }

    /// What the guest should have paid in all, in minor units, if they have paid `so_far`.
    /// A booking that is restored after a refund is not charged again.
    pub fn owed(&self, so_far: i64) -> i64 {
        let amount = |money: Option<Money>| money.map_or(0, |money| money.amount_minor);
        let forgiven = self.guarantee.as_ref().map_or(0, |guarantee| guarantee.forgiven);
        let prepaid = amount(self.terms.prepayment.map(|prepayment| prepayment.amount));
        match self.state {
            crate::State::Cancelled | crate::State::NoShow => amount(self.fee) - forgiven,
            _ => (prepaid - forgiven).min(so_far),
        }
        .max(0)
    }
}
