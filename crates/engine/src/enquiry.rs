//! A party that has no table yet: it asked the staff for one, or waits for one to come free.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Ask, Bounded, CallerId, ConfirmationNumber, Contact, Day, Digest, EnquiryId, Extras, LocalTime,
    Minute, PartySize, Rid, Wishes, Zone, minute_of,
};

pub type Flexibility = Bounded<0, 360>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enquiry {
    pub id: EnquiryId,
    pub rid: Rid,
    pub kind: EnquiryKind,
    pub state: EnquiryState,
    pub day: Day,
    pub at: LocalTime,
    /// How many minutes earlier or later would also do.
    pub flexibility: Flexibility,
    pub party: PartySize,
    pub wishes: Wishes,
    pub contact: Contact,
    pub extras: Extras,
    pub offer: Option<TableOffer>,
    /// The reservation that it became.
    pub number: Option<ConfirmationNumber>,
    pub made_by: CallerId,
    pub manage_digest: Digest,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EnquiryKind {
    Request,
    Waitlist,
    /// It waits at the door.
    WalkIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EnquiryState {
    Waiting,
    Offered,
    Booked,
    Declined,
    Withdrawn,
    Expired,
}

/// A table that is held for a waiting party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableOffer {
    pub at: LocalTime,
    pub expires_at: Timestamp,
    pub hold: Digest,
}

impl EnquiryState {
    pub fn is_open(self) -> bool {
        matches!(self, EnquiryState::Waiting | EnquiryState::Offered)
    }
}

impl Enquiry {
    pub fn ask(&self) -> Ask {
        Ask { wishes: self.wishes.clone(), ..Ask::new(self.party) }
    }

    /// The times that would do.
    pub fn period(&self, zone: &Zone) -> std::ops::RangeInclusive<Minute> {
        let (wanted, either_way) = (zone.minute(self.at), i64::from(self.flexibility));
        wanted - either_way..=wanted + either_way
    }

    /// Its state by the clock, which the stored one may lag behind.
    pub fn state_at(&self, zone: &Zone, now: Timestamp) -> EnquiryState {
        let has_lapsed = match self.state {
            EnquiryState::Waiting => *self.period(zone).end() < minute_of(now),
            EnquiryState::Offered => self.offer.is_none_or(|offer| offer.expires_at <= now),
            _ => false,
        };
        if has_lapsed { EnquiryState::Expired } else { self.state }
    }
}
