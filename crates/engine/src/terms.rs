//! Fees and the card rule. A reservation keeps the terms under which it was made.

use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{MajorUnits, Money, PartySize, VenueFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Terms {
    /// Null if cancelling is always free.
    pub cancellation: Option<CancellationTerms>,
    pub no_show: NoShowTerms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CancellationTerms {
    /// Cancelling is free until this many hours before the booking.
    pub free_until_hours: u16,
    /// Smaller parties always cancel for free.
    pub from_party_size: PartySize,
    pub fee_per_person: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NoShowTerms {
    pub grace_minutes: u16,
    /// Parties of this size or more must leave a card, and only they pay the fee.
    pub card_from_party_size: Option<PartySize>,
    pub fee_per_person: Option<Money>,
}

impl Terms {
    pub(crate) fn of(file: &VenueFile) -> Terms {
        let fee = |amount: Option<MajorUnits>| {
            amount.map(|amount| amount.money(file.currency())).filter(|fee| fee.amount_minor > 0)
        };
        let cancellation = file.cancellation.as_ref().and_then(|rules| {
            Some(CancellationTerms {
                free_until_hours: rules.free_until_hours.get(),
                from_party_size: rules.from_party_size,
                fee_per_person: fee(rules.fee_per_person)?,
            })
        });
        let no_show = NoShowTerms {
            grace_minutes: file.no_show.grace_minutes.get(),
            card_from_party_size: file.no_show.card_from_party_size,
            fee_per_person: fee(file.no_show.fee_per_person),
        };
        Terms { cancellation, no_show }
    }

    /// The same grace, with no card and no fee.
    pub fn free(&self) -> Terms {
        let no_show =
            NoShowTerms { card_from_party_size: None, fee_per_person: None, ..self.no_show };
        Terms { cancellation: None, no_show }
    }

    /// What a party of this size could be charged, in sentences.
    pub fn in_words(&self, party: PartySize) -> Vec<String> {
        let late = self.cancellation.filter(|terms| party >= terms.from_party_size);
        let late = late.map(|terms| {
            format!(
                "Cancelling within {} hours of it costs {}.",
                terms.free_until_hours,
                terms.fee_per_person.times(party)
            )
        });
        late.into_iter()
            .chain(self.no_show_fee(party).map(|fee| format!("Not coming costs {fee}.")))
            .collect()
    }

    pub fn needs_card(&self, party: PartySize) -> bool {
        self.no_show.card_from_party_size.is_some_and(|from| party >= from)
    }

    pub fn cancellation_fee(
        &self,
        party: PartySize,
        starts_at: Timestamp,
        now: Timestamp,
    ) -> Option<Money> {
        let terms = self.cancellation.filter(|terms| party >= terms.from_party_size)?;
        let late = starts_at - now < SignedDuration::from_hours(terms.free_until_hours.into());
        late.then(|| terms.fee_per_person.times(party))
    }

    pub fn no_show_fee(&self, party: PartySize) -> Option<Money> {
        let liable = self.no_show.card_from_party_size.is_none_or(|from| party >= from);
        self.no_show.fee_per_person.filter(|_| liable).map(|fee| fee.times(party))
    }
}
