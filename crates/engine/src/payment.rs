//! The card behind a booking, and what the guest should have paid.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Reservation, State, Venue};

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
    /// The part of the prepayment that is for upgrades, in minor units.
    pub for_upgrades: i64,
}

/// Sums are in minor units.
impl Reservation {
    /// What the venue holds in advance.
    pub fn prepaid(&self) -> i64 {
        self.terms.prepayment.map_or(0, |paid| paid.amount.amount_minor)
    }

    pub fn deposit_paid(&self) -> i64 {
        self.prepaid() - self.guarantee.as_ref().map_or(0, |guarantee| guarantee.for_upgrades)
    }

    /// What the guest should have paid in all.
    pub fn owed(&self) -> i64 {
        match self.state {
            State::Cancelled | State::NoShow => self.fee.map_or(0, |fee| fee.amount_minor),
            _ => self.prepaid(),
        }
    }

    /// Follows a refund, so that what has gone back is never counted as paid.
    pub fn lower_prepayment_to(&mut self, most: i64) {
        let left = self.prepaid().min(most).max(0);
        self.terms.prepayment.iter_mut().for_each(|paid| paid.amount.amount_minor = left);
        self.terms.prepayment.take_if(|_| left == 0);
        self.guarantee.iter_mut().for_each(|own| own.for_upgrades = own.for_upgrades.min(left));
    }

    /// Gives up the price of any prepaid upgrade that the booking no longer has.
    pub fn release_dropped_upgrades(&mut self, venue: &Venue) {
        let (deposit, still_chosen) = (self.deposit_paid(), venue.prepaid(&self.extras.upgrades));
        self.guarantee
            .iter_mut()
            .for_each(|own| own.for_upgrades = own.for_upgrades.min(still_chosen));
        self.lower_prepayment_to(deposit + still_chosen);
    }
}
