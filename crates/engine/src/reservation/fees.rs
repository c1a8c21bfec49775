//! A reservation's fees, and what its guest should have paid.

use jiff::{SignedDuration, Timestamp};

use crate::{Currency, Money, Reservation, Slug, State, Venue};

/// Sums are in minor units.
impl Reservation {
    /// What the venue holds in advance.
    pub fn prepaid(&self) -> i64 {
        self.terms.prepayment.map_or(0, |paid| paid.amount.amount_minor)
    }

    pub fn paid_upgrades(&self) -> &[Slug] {
        self.guarantee.as_ref().map_or(&[], |guarantee| &guarantee.paid_upgrades)
    }

    /// The currency of the reservation's amounts, or None if it has no amounts. It stays the same
    /// if the venue changes currency.
    pub fn currency(&self) -> Option<Currency> {
        let priced = || self.extras.upgrades.iter().find(|one| one.cost() > 0);
        self.terms.currency().or_else(|| Some(priced()?.price.currency))
    }

    /// The time that its fees count from. Staff do not bring that forward by moving the booking.
    pub fn fees_start_at(&self, venue: &Venue) -> Timestamp {
        let agreed = self.terms.agreed.map(|agreed| venue.zone().instant(agreed.date_time).0);
        agreed.into_iter().fold(self.starts_at(venue), Timestamp::max)
    }

    /// Before this, nobody is charged for not coming.
    pub fn no_show_fee_starts_at(&self, venue: &Venue) -> Timestamp {
        self.fees_start_at(venue) + self.grace(venue)
    }

    /// What cancelling would cost at `now`. Once the grace period is over, no less than not coming.
    pub fn cancellation_fee(&self, venue: &Venue, now: Timestamp) -> Option<Money> {
        if !self.state.is_expected() && !self.is_early_no_show(venue, now) {
            return None;
        }
        // A guest who has yet to pay has not accepted the terms.
        let is_unbound = self.pending_payment().is_some() && self.guarantee.is_none();
        if is_unbound || self.stranded(venue).is_some() {
            return None;
        }
        let party = self.sitting.party;
        let absent =
            self.terms.no_show_fee(party).filter(|_| self.no_show_fee_starts_at(venue) <= now);
        let late = self.terms.cancellation_fee(party, self.fees_start_at(venue), now);
        late.into_iter().chain(absent).max_by_key(|fee| fee.amount_minor)
    }

    /// Whether cancelling at `now` would give its prepayment back.
    pub fn is_refundable(&self, venue: &Venue, now: Timestamp) -> bool {
        let hours = self.terms.prepayment.map_or(0, |paid| paid.refundable_until_hours);
        self.terms.least_fee.is_none()
            && self.fees_start_at(venue) - now >= SignedDuration::from_hours(hours.into())
    }

    /// What the guest should have paid in all.
    pub fn owed(&self) -> i64 {
        match self.state {
            State::Cancelled | State::NoShow => self.fee.map_or(0, |fee| fee.amount_minor),
            _ => self.prepaid(),
        }
    }

    /// Lets the guest cancel at no cost up to the booking's time, as when the venue breaks a promise.
    pub fn allow_free_cancellation(&mut self) {
        self.terms = self.terms.with_free_cancellation();
    }

    /// Lowers the prepayment after a refund, so that refunded money is never counted as paid.
    pub fn lower_prepayment_to(&mut self, most: i64) {
        let Some(paid) = &mut self.terms.prepayment else { return };
        paid.amount.amount_minor = paid.amount.amount_minor.min(most);
        if paid.amount.amount_minor <= 0 {
            (self.terms.prepayment, self.terms.deposit) = (None, None);
        }
    }
}
