//! The card that guarantees a booking.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Slug;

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
    /// Those that the prepayment was for, whatever the venue's list has said of them since.
    #[serde(default)]
    pub paid_upgrades: Vec<Slug>,
}
