//! Fees and the card rule. A reservation keeps the terms under which it was made.

use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Currency, ItemPrice, LocalTime, Money, PartySize};

/// The `refundable_until_hours` of a final sale, for programs that read only that field.
pub const FINAL_SALE_HOURS: u16 = 60_000;

/// Whether a limit on refunds is a year or more, which no guest would call a limit.
pub fn is_final_sale(refundable_until_hours: u16) -> bool {
    refundable_until_hours >= 365 * 24
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Terms {
    /// Null if cancelling is always free.
    pub cancellation: Option<CancellationTerms>,
    pub no_show: NoShowTerms,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deposit: Option<DepositTerms>,
    /// The deposit and the upgrades that one booking paid for in advance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prepayment: Option<Prepayment>,
    /// What cancelling would have cost when the guest last changed the booking. It costs no less.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub least_fee: Option<Money>,
    /// Set once staff have changed the size or the time. Fees go by the smaller size and the later time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub agreed: Option<Agreed>,
    /// What the party agrees to spend in all, for its area. It is settled at the venue.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minimum_spend: Option<Money>,
    /// The venue could not keep a promise, so cancelling is free unless the guest moves to another day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_waived: bool,
}

/// The size and the time for which the guest accepted the terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Agreed {
    pub party_size: PartySize,
    pub date_time: LocalTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DepositTerms {
    pub from_party_size: PartySize,
    pub per_person: Money,
    pub refundable_until_hours: u16,
    /// Cancelling never brings a refund.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub final_sale: bool,
    /// Set if this is the whole price of the shift's menu. Its parts add up to `per_person`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub menu: Option<ItemPrice>,
}

impl DepositTerms {
    pub(crate) fn new(from_party_size: PartySize, per_person: Money, hours: u16) -> DepositTerms {
        let (refundable_until_hours, final_sale) = (hours, is_final_sale(hours));
        DepositTerms { from_party_size, per_person, refundable_until_hours, final_sale, menu: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Prepayment {
    pub amount: Money,
    /// After that, and for a party that does not come, the venue keeps it.
    pub refundable_until_hours: u16,
    /// Cancelling never brings a refund.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub final_sale: bool,
}

impl Prepayment {
    pub fn new(amount: Money, hours: u16) -> Prepayment {
        Prepayment { amount, refundable_until_hours: hours, final_sale: is_final_sale(hours) }
    }

    /// The same sum, refunded no later than `hours` before the booking.
    pub(crate) fn no_later_than(self, hours: u16) -> Prepayment {
        Prepayment::new(self.amount, self.refundable_until_hours.max(hours))
    }
}

/// One way in which a booking could cost its whole party money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liability {
    Prepayment(Prepayment),
    /// Cancelling with under `hours` to go.
    LateCancellation {
        hours: u16,
        fee: Money,
    },
    /// The booking was changed late, so cancelling at any time costs at least this.
    LateChange {
        least_fee: Money,
    },
    NoShow {
        fee: Money,
    },
    MinimumSpend(Money),
}

fn larger<const N: usize>(fees: [Option<Money>; N]) -> Option<Money> {
    fees.into_iter().flatten().max_by_key(|fee| fee.amount_minor)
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
    pub fn deposit(&self, party: PartySize) -> Option<Money> {
        self.deposit
            .filter(|terms| party >= terms.from_party_size)
            .map(|terms| terms.per_person.times(party))
    }

    pub fn deposit_minor(&self, party: PartySize) -> i64 {
        self.deposit(party).map_or(0, |due| due.amount_minor)
    }

    /// These terms with the same grace period, but with no card and no fee.
    pub fn free(&self) -> Terms {
        let no_show =
            NoShowTerms { card_from_party_size: None, fee_per_person: None, ..self.no_show };
        let (cancellation, deposit, prepayment, least_fee, agreed) = Default::default();
        Terms { cancellation, no_show, deposit, prepayment, least_fee, agreed, ..*self }
    }

    /// These terms, with nothing to pay for cancelling before the booking's time.
    pub(crate) fn with_free_cancellation(self) -> Terms {
        let prepayment = self.prepayment.map(|paid| Prepayment::new(paid.amount, 0));
        Terms { cancellation: None, least_fee: None, prepayment, is_waived: true, ..self }
    }

    /// These terms, for a booking whose guest has not been asked for a deposit.
    pub fn without_deposit(self) -> Terms {
        Terms { deposit: None, ..self }
    }

    pub(crate) fn has_menu(&self) -> bool {
        self.deposit.is_some_and(|deposit| deposit.menu.is_some())
    }

    /// The currency of the terms' amounts, or None if they have no amounts.
    pub fn currency(&self) -> Option<Currency> {
        let sums = [
            self.prepayment.map(|paid| paid.amount),
            self.least_fee,
            self.deposit.map(|terms| terms.per_person),
            self.cancellation.map(|terms| terms.fee_per_person),
            self.no_show.fee_per_person,
        ];
        sums.into_iter().flatten().next().map(|sum| sum.currency)
    }

    /// How many of a party a fee counts.
    fn liable(&self, party: PartySize) -> PartySize {
        self.agreed.map_or(party, |agreed| agreed.party_size.min(party))
    }

    /// What a party of this size could be charged, in the order in which a guest is told.
    pub fn liabilities(&self, party: PartySize) -> impl Iterator<Item = Liability> {
        let party = self.liable(party);
        let due = self.deposit.zip(self.deposit(party));
        let due = due.map(|(terms, amount)| Prepayment::new(amount, terms.refundable_until_hours));
        let advance = self.prepayment.or(due);
        // A fee that the prepayment always covers would only make cancelling seem cheaper.
        let is_covered = |late: &CancellationTerms| {
            advance.is_some_and(|paid| {
                paid.refundable_until_hours >= late.free_until_hours
                    && paid.amount.amount_minor >= late.fee_per_person.times(party).amount_minor
            })
        };
        let late =
            self.cancellation.filter(|terms| party >= terms.from_party_size && !is_covered(terms));
        let late = late.map(|terms| Liability::LateCancellation {
            hours: terms.free_until_hours,
            fee: terms.fee_per_person.times(party),
        });
        let is_kept_anyway = |fee: &Money| {
            advance
                .is_some_and(|paid| paid.final_sale && paid.amount.amount_minor >= fee.amount_minor)
        };
        let changed = self.least_fee.filter(|fee| !is_kept_anyway(fee));
        let changed = changed.map(|least_fee| Liability::LateChange { least_fee });
        let absent = Terms { prepayment: advance, ..*self }.no_show_fee(party);
        let absent = absent.map(|fee| Liability::NoShow { fee });
        let least = self.minimum_spend.map(Liability::MinimumSpend);
        [least, advance.map(Liability::Prepayment), late, changed, absent].into_iter().flatten()
    }

    pub fn needs_card(&self, party: PartySize) -> bool {
        self.no_show.card_from_party_size.is_some_and(|from| party >= from)
            || self.deposit(party).is_some()
    }

    pub fn cancellation_fee(
        &self,
        party: PartySize,
        starts_at: Timestamp,
        now: Timestamp,
    ) -> Option<Money> {
        let party = self.liable(party);
        let is_within = |hours: u16| starts_at - now < SignedDuration::from_hours(hours.into());
        let late = self
            .cancellation
            .filter(|terms| party >= terms.from_party_size && is_within(terms.free_until_hours));
        let kept = self.prepayment.filter(|paid| is_within(paid.refundable_until_hours));
        larger([
            late.map(|terms| terms.fee_per_person.times(party)),
            kept.map(|paid| paid.amount),
            self.least_fee,
        ])
    }

    pub fn no_show_fee(&self, party: PartySize) -> Option<Money> {
        let party = self.liable(party);
        let applies = self.no_show.card_from_party_size.is_none_or(|from| party >= from);
        let fee = self.no_show.fee_per_person.filter(|_| applies).map(|fee| fee.times(party));
        larger([fee, self.prepayment.map(|paid| paid.amount), self.least_fee])
    }
}
