//! A payment that staff have asked a guest for. The booking keeps its table until the deadline.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{Money, Prepayment, Quote, Reservation, Terms, Venue};

/// How long the guest has to pay if their booking is restored after its deadline.
const AFTER_RESTORING: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PaymentRequest {
    /// If it is 0, the guest only leaves a card.
    pub amount: Money,
    pub due_at: Timestamp,
    /// None if the amount is what the venue's rules ask, so that it follows changes to the booking.
    pub chosen: Option<ChosenSum>,
    /// The booking was cancelled because nobody paid.
    pub has_lapsed: bool,
}

/// A sum that staff chose, and what the venue's rules asked then, in minor units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChosenSum {
    amount: i64,
    by_rules: i64,
}

impl Reservation {
    /// The payment without which the booking will be cancelled.
    pub fn pending_payment(&self) -> Option<PaymentRequest> {
        self.payment_request.filter(|_| self.state.is_expected())
    }

    /// What the venue's rules still ask of the booking: a sum, 0 for only a card, or None.
    pub fn due_by_rules(&self, venue: &Venue) -> Option<Money> {
        let quote = venue.quote(self.sitting.at, self.sitting.party, &self.extras.upgrades);
        let usual = quote.filter(|_| !self.is_in_other_currency(venue))?.due;
        let price = self.price_today(venue, self, &self.extras.upgrades);
        let due = Money { amount_minor: price - self.prepaid(), ..usual };
        match due.is_enough_to_charge() {
            true => Some(due),
            false => self.guarantee.is_none().then(|| due.times(0)),
        }
    }

    /// A request for `amount`. Its deadline is never after the booking's own time.
    pub fn request_payment(&mut self, venue: &Venue, amount: Money, due_at: Timestamp) {
        let due = self.due_by_rules(venue);
        let by_rules = due.map_or(0, |due| due.amount_minor);
        self.payment_request = Some(PaymentRequest {
            amount,
            due_at: due_at.min(self.starts_at(venue)),
            chosen: (due != Some(amount))
                .then_some(ChosenSum { amount: amount.amount_minor, by_rules }),
            has_lapsed: false,
        });
    }

    /// What the guest accepts by paying a request.
    pub fn quote_for_request(&self, venue: &Venue, request: PaymentRequest) -> Quote {
        let (rules, upgrades) = (self.rules_at(venue, self.sitting.at), &self.extras.upgrades);
        let covers_rules = (self.due_by_rules(venue))
            .is_some_and(|due| due.amount_minor <= request.amount.amount_minor);
        let (terms, paid_upgrades) = match &self.guarantee {
            _ if covers_rules => (rules, self.prepaid_among(venue, upgrades)),
            Some(guarantee) => (self.terms, guarantee.paid_upgrades.clone()),
            None => (rules.without_deposit(), Vec::new()),
        };
        let total =
            Money { amount_minor: self.prepaid() + request.amount.amount_minor, ..request.amount };
        let prepayment = match self.terms.prepayment {
            Some(paid) if !covers_rules => Some(Prepayment { amount: total, ..paid }),
            // Paying more never makes refundable what was not.
            paid => (venue.prepayment_of(total, &rules))
                .map(|all| all.no_later_than(paid.map_or(0, |it| it.refundable_until_hours))),
        };
        let terms = Terms { prepayment, least_fee: self.terms.least_fee, ..terms };
        let terms = if self.terms.is_waived { terms.with_free_cancellation() } else { terms };
        Quote { terms, due: request.amount, paid_upgrades }
    }

    /// Brings a request up to date with the change from `before`.
    pub fn update_payment_request(&mut self, venue: &Venue, before: &Reservation, now: Timestamp) {
        let Some(request) = self.pending_payment() else { return };
        let is_restored = !before.state.is_expected();
        if is_restored && request.due_at <= now {
            // What it had paid has gone back, so the rules may ask for more than they did.
            let sums = self.due_by_rules(venue).into_iter().chain([request.amount]);
            let amount = sums.max_by_key(|sum| sum.amount_minor).unwrap_or(request.amount);
            self.request_payment(venue, amount, now + AFTER_RESTORING);
            self.payment_request.take_if(|request| request.due_at <= now);
            return;
        }
        let priced = |r: &Reservation| (r.sitting.at, r.sitting.party);
        if priced(self) == priced(before) && self.extras.upgrades == before.extras.upgrades {
            return;
        }
        let due = self.due_by_rules(venue);
        // A sum that staff chose rises only as far as changes have made the rules ask for more.
        let amount = request.chosen.map_or(due, |ChosenSum { amount, by_rules }| {
            let more = due.map_or(0, |due| due.amount_minor) - by_rules.max(amount);
            Some(Money { amount_minor: amount + more.max(0), ..request.amount })
        });
        let due_at = request.due_at.min(self.starts_at(venue));
        self.payment_request = amount.map(|amount| PaymentRequest { amount, due_at, ..request });
    }
}
