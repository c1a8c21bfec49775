//! The parts of a venue file that describe memberships, restrictions and upgrades.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Bounded, ClockTime, List, MajorUnits, Name, PartySize, Percent, Slug, Text};

/// A venue's club or tier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Membership {
    pub id: Slug,
    pub name: Name,
}

/// A limit on some of a shift's seatings, or on all of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Restriction {
    pub from: Option<ClockTime>,
    /// The last seating that it covers.
    pub to: Option<ClockTime>,
    /// Smaller parties are not affected.
    pub from_party_size: Option<PartySize>,
    /// The id of the membership that a diner needs.
    pub members_only: Option<Slug>,
    /// Staff accept or decline each party.
    #[serde(default)]
    pub request_only: bool,
}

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
    /// Of the price of each upgrade that is prepaid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub service_percent: Option<Percent>,
    /// Of that price and its service.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tax_percent: Option<Percent>,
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
