//! Inputs that several operations take.

use std::{fmt, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use maitre_engine::*;
use serde::{
    Deserialize, Deserializer,
    de::{self, IntoDeserializer, Visitor},
};

use crate::{Error, Result};

/// A venue's key, or its `rid`.
#[derive(Clone, Debug)]
pub(crate) enum VenueRef {
    Rid(Rid),
    Key(Slug),
}

inline_schema!([] VenueRef, {"type": "string", "description": "The venue's id."});

impl<'de> Deserialize<'de> for VenueRef {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(KeyOrRid)
    }
}

struct KeyOrRid;

impl Visitor<'_> for KeyOrRid {
    type Value = VenueRef;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a venue's id or rid")
    }

    fn visit_u64<E: de::Error>(self, rid: u64) -> Result<VenueRef, E> {
        Rid::deserialize(rid.into_deserializer()).map(VenueRef::Rid)
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<VenueRef, E> {
        if let Ok(rid) = key.trim().parse() {
            return self.visit_u64(rid);
        }
        key.parse().map(VenueRef::Key).map_err(E::custom)
    }
}

/// What a party asks for. What it leaves out stays as in `before`.
pub(crate) fn ask(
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

pub(crate) fn local_time(venue: &Venue, given: GivenTime) -> Result<LocalTime> {
    venue.zone().resolve(given).map_err(|problem| Error::invalid("date_time", problem))
}

pub(crate) fn phone(venue: &Venue, typed: Option<&Line<40>>) -> Result<Option<Phone>> {
    let phone = typed.map(|typed| Phone::read(typed, venue.country())).transpose();
    phone.map_err(|problem| Error::invalid("phone", problem))
}

pub(crate) fn required<T>(value: Option<T>, field: &str) -> Result<T> {
    value.ok_or_else(|| Error::invalid(field, "is required"))
}

/// The party of a search, in one string that a hold can repeat. It grants nothing.
#[derive(Clone, Debug)]
pub(crate) struct SlotHash {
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
    type Err = Problem;

    fn from_str(text: &str) -> Result<SlotHash, Problem> {
        let json = BASE64_URL_SAFE_NO_PAD.decode(text).ok();
        let parts = json.and_then(|json| serde_json::from_slice(&json).ok());
        let (rid, party, area, accessible) = parts.ok_or("must be the slot_hash of a search")?;
        Ok(SlotHash { rid, party, area, accessible })
    }
}

/// The fee that a caller agrees to: the `fee` of the refusal, or just its `amount_minor`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "must be the fee of the refusal, or its amount_minor")]
pub(crate) enum AcceptedFee {
    Money(Money),
    Minor(MinorUnits),
}

inline_schema!([] AcceptedFee, {
    "type": "integer",
    "minimum": 0,
    "description": "The amount_minor of the fee in a fee_due refusal, once the diner agrees to it."
});

impl AcceptedFee {
    pub fn is(self, fee: Money) -> bool {
        match self {
            AcceptedFee::Money(accepted) => accepted == fee,
            AcceptedFee::Minor(MinorUnits(amount)) => amount == fee.amount_minor,
        }
    }
}
