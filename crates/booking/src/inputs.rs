//! Inputs that several operations take.

use std::{fmt, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use maitre_engine::{
    Area, Ask, Bounded, Currency, GivenTime, Labels, Line, List, LocalTime, MinorUnits, Money,
    PartySize, Phone, Rid, Sitting, TableId, UpgradeChoice, Venue, Wishes, inline_schema,
    string_value,
};
use maitre_runtime::{Error, Result};
use serde::{Deserialize, Serialize};

/// What a party asks of a table. An area or needs that are left out stay as in `before`.
pub fn ask(
    venue: &Venue,
    party: PartySize,
    before: Option<&Sitting>,
    area: Option<&Area>,
    needs: Option<&Labels>,
) -> Result<Ask> {
    let mut ask = Ask { party, ..before.map_or_else(|| Ask::new(party), Ask::of) };
    if let Some(area) = area {
        ask.wishes.area = Some(venue.area(area)?);
    }
    if let Some(needs) = needs {
        ask.wishes.accessible = Wishes::need_access(needs);
    }
    Ok(ask)
}

pub fn local_time(venue: &Venue, given: GivenTime) -> Result<LocalTime> {
    venue.zone().resolve(given).map_err(|problem| Error::invalid("date_time", problem))
}

pub fn phone(venue: &Venue, typed: Option<&Line<40>>) -> Result<Option<Phone>> {
    let phone = typed.map(|typed| Phone::read(typed, venue.country())).transpose();
    phone.map_err(|problem| Error::invalid("phone", problem))
}

pub fn required<T>(value: Option<T>, field: &str) -> Result<T> {
    value.ok_or_else(|| Error::invalid(field, "is required"))
}

/// The party of a search, encoded in one string that a caller can pass to a hold. It grants
/// nothing.
#[derive(Clone, Debug)]
pub struct SlotHash {
    pub rid: Rid,
    pub party: PartySize,
    pub area: Option<Area>,
    pub accessible: bool,
}

string_value!([] SlotHash, {"type": "string"});

impl fmt::Display for SlotHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = serde_json::to_vec(&(self.rid, self.party, &self.area, self.accessible));
        f.write_str(&BASE64_URL_SAFE_NO_PAD.encode(parts.map_err(|_| fmt::Error)?))
    }
}

impl FromStr for SlotHash {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<SlotHash, Self::Err> {
        let json = BASE64_URL_SAFE_NO_PAD.decode(text).ok();
        let parts = json.and_then(|json| serde_json::from_slice(&json).ok());
        let (rid, party, area, accessible) = parts.ok_or("must be the slot_hash of a search")?;
        Ok(SlotHash { rid, party, area, accessible })
    }
}

/// The fee that a caller agrees to: the `fee` of the refusal, or just its `amount_minor`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "must be the fee of the refusal, or its amount_minor")]
pub enum AcceptedFee {
    Money(Money),
    Minor(MinorUnits),
}

inline_schema!([] AcceptedFee, {
    "type": "integer",
    "minimum": 0,
    "description": "The amount_minor of the fee in a fee_due refusal, once the diner agrees to it."
});

impl AcceptedFee {
    /// A bare amount is taken to be in `currency`.
    pub fn in_currency(self, currency: Currency) -> Money {
        match self {
            AcceptedFee::Money(fee) => fee,
            AcceptedFee::Minor(MinorUnits(amount_minor)) => Money { amount_minor, currency },
        }
    }

    pub fn is(self, fee: Money) -> bool {
        self.in_currency(fee.currency) == fee
    }
}

pub type UpgradeChoices = List<UpgradeChoice, 50>;

/// How long a guest has for a payment that staff ask for.
pub type DueHours = Bounded<1, 720>;

pub const USUAL_DUE_HOURS: DueHours = DueHours::of::<24>();

pub type TableIds = List<TableId, 50>;
