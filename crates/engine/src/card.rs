//! The card that guarantees a booking.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Slug;

/// The payment processor's ids for a card. The card's number is never stored.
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
    /// The upgrades that were prepaid, even if the venue's file has since changed them.
    #[serde(default)]
    pub paid_upgrades: Vec<Slug>,
}
