//! What a new booking must pay, and what a change does to a booking's money.

use jiff::Timestamp;

use crate::{
    Agreed, Area, ChosenUpgrade, Guarantee, Invalid, LocalTime, Money, PartySize, Prepayment,
    Problem, Reservation, Slug, Terms, Venue, venue::cost_of,
};

/// What a guest is asked for on the payment page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// The booking's terms once it is paid.
    pub terms: Terms,
    /// The amount to pay now. If it is 0, the guest only leaves a card.
    pub due: Money,
    pub paid_upgrades: Vec<Slug>,
}

/// A reservation's time, size and upgrades, as somebody wants them.
#[derive(Clone, Copy, Debug)]
pub struct Change<'a> {
    pub at: LocalTime,
    pub party: PartySize,
    /// If these are unchanged, the quantities of per-guest menus follow the party's size.
    pub upgrades: &'a [ChosenUpgrade],
    pub author: Author,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Guest,
    Staff { waives_fee: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repriced {
    pub upgrades: Vec<ChosenUpgrade>,
    /// With the upgrades that the prepayment is now for.
    pub guarantee: Option<Guarantee>,
    /// A lower prepayment means that the difference goes back.
    pub terms: Terms,
    /// Set for a late change: what cancelling costs afterwards, which the guest must first accept.
    pub late_fee: Option<Money>,
    /// Set if the change needs a card or a further payment.
    pub quote: Option<Quote>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unchangeable {
    /// Its time has come and cancelling would cost money, so it cannot be moved.
    HasBegun,
    Invalid(Invalid),
}

impl Venue {
    /// What a new booking must pay, or None if it needs no card.
    pub fn quote(
        &self,
        at: LocalTime,
        party: PartySize,
        chosen: &[ChosenUpgrade],
    ) -> Option<Quote> {
        let (terms, paid_upgrades) = (self.terms_at(at), self.prepaid_among(chosen));
        let amount_minor = terms.deposit_minor(party) + cost_of(chosen, &paid_upgrades);
        let due = Money { amount_minor, currency: self.currency() };
        let terms = Terms { prepayment: self.prepayment_of(due, &terms), ..terms };
        (terms.needs_card(party) || amount_minor > 0).then_some(Quote { terms, due, paid_upgrades })
    }

    /// A menu's rule on refunds covers all that is paid with it.
    pub(crate) fn prepayment_of(&self, amount: Money, rules: &Terms) -> Option<Prepayment> {
        let own = rules.deposit.filter(|_| rules.has_menu()).map(|it| it.refundable_until_hours);
        let hours = own.unwrap_or(self.file.deposit.refund_hours());
        (amount.amount_minor > 0).then(|| Prepayment::new(amount, hours))
    }
}

impl Quote {
    /// With the minimum spend of the area that the party is promised.
    pub fn in_area(mut self, venue: &Venue, area: Option<&Area>) -> Quote {
        self.terms.minimum_spend = venue.minimum_spend(area);
        self
    }
}

impl Reservation {
    pub fn reprice(
        &self,
        venue: &Venue,
        change: Change,
        now: Timestamp,
    ) -> Result<Repriced, Unchangeable> {
        let (is_guests, old_fee) =
            (change.author == Author::Guest, self.cancellation_fee(venue, now));
        let is_moved = change.at != self.sitting.at;
        let changes_day = is_moved && venue.service_day(change.at) != self.sitting.day;
        if is_guests && is_moved && old_fee.is_some() && self.starts_at(venue) <= now {
            return Err(Unchangeable::HasBegun);
        }
        let mut after = self.clone();
        (after.sitting.at, after.sitting.party) = (change.at, change.party);
        after.extras.upgrades =
            self.upgrades_after(venue, change).map_err(Unchangeable::Invalid)?;
        after.terms.agreed = self.agreed_after(change);
        if is_moved && self.prepaid() > 0 {
            self.carry_prepayment_to_shift(venue, change, &mut after.terms);
        }
        if is_guests && changes_day && self.terms.is_waived {
            self.end_waiver(venue, change.at, &mut after.terms);
        }
        self.carry_paid_upgrades(venue, &mut after);
        let forfeits_prepayment = self.refund_price_drop(venue, change, now, &mut after);

        let mut late_fee = None;
        if is_guests {
            let cost = |r: &Reservation| r.cancellation_fee(venue, now).map(|fee| fee.amount_minor);
            let mut unmoved = after.clone();
            (unmoved.sitting.at, unmoved.terms.agreed) = (self.sitting.at, self.terms.agreed);
            // Further guests only add to a fee at the rate that was accepted, so need no new consent.
            let brings_fee = old_fee.is_none() || is_moved && cost(&after) > cost(&unmoved);
            let sheds_fee = cost(&after) < cost(self);
            if sheds_fee {
                after.terms.least_fee = old_fee;
            }
            if brings_fee || sheds_fee || changes_day || forfeits_prepayment {
                late_fee = after.cancellation_fee(venue, now);
            }
        }
        // A payment that is pending follows the change, so none is asked for now.
        let quote = self.quote_for(venue, &after, change, old_fee);
        let quote = quote.filter(|_| self.pending_payment().is_none());
        let Reservation { extras, guarantee, terms, .. } = after;
        Ok(Repriced { upgrades: extras.upgrades, guarantee, terms, late_fee, quote })
    }

    /// What was paid goes towards the menu or the deposit of the new shift.
    fn carry_prepayment_to_shift(&self, venue: &Venue, change: Change, terms: &mut Terms) {
        let (old, new) = (self.rules_at(venue, self.sitting.at), self.rules_at(venue, change.at));
        if (self.terms.has_menu() || new.has_menu()) && old.deposit != new.deposit {
            terms.deposit = new.deposit;
            if let Some(deposit) = new.deposit.filter(|_| change.author == Author::Guest) {
                let hours = deposit.refundable_until_hours;
                terms.prepayment = terms.prepayment.map(|it| it.no_later_than(hours));
            }
        }
    }

    /// Free cancellation was given for one day, so another day has the venue's usual rules.
    fn end_waiver(&self, venue: &Venue, at: LocalTime, terms: &mut Terms) {
        let rules = self.rules_at(venue, at);
        terms.prepayment = terms.prepayment.and_then(|it| venue.prepayment_of(it.amount, &rules));
        (terms.cancellation, terms.is_waived) = (rules.cancellation, false);
    }

    /// What was paid for one menu goes towards the one that takes its place.
    fn carry_paid_upgrades(&self, venue: &Venue, after: &mut Reservation) {
        let Some(guarantee) = &mut after.guarantee else { return };
        let had = |id: &Slug| self.extras.upgrades.iter().any(|one| one.upgrade_id == *id);
        let prepaid = venue.prepaid_among(&after.extras.upgrades).into_iter();
        let known = self.paid_upgrades();
        guarantee.paid_upgrades.extend(prepaid.filter(|id| !had(id) && !known.contains(id)));
    }

    /// Lowers the prepayment by what is to be refunded. True if the price fell by more than that.
    fn refund_price_drop(
        &self,
        venue: &Venue,
        change: Change,
        now: Timestamp,
        after: &mut Reservation,
    ) -> bool {
        let unneeded = self.spare_prepayment(venue, after);
        let price_drop = unneeded.min(self.price_accepted() - after.price_accepted()).max(0);
        let refund = match change.author {
            Author::Staff { waives_fee: true } => {
                after.terms.least_fee = None;
                unneeded
            }
            _ if self.is_refundable(venue, now) => price_drop,
            Author::Staff { .. } => price_drop.min(self.cost_of_dropped(change.upgrades)),
            Author::Guest => 0,
        };
        after.lower_prepayment_to(self.prepaid() - refund);
        if after.prepaid() == 0 && change.party != self.sitting.party {
            // Or the terms would speak of a deposit that this size was never asked for.
            after.terms.deposit = None;
        }
        refund < price_drop
    }

    fn upgrades_after(&self, venue: &Venue, change: Change) -> Result<Vec<ChosenUpgrade>, Invalid> {
        if change.upgrades != self.extras.upgrades {
            let is_foreign = |one: &ChosenUpgrade| {
                one.cost() > 0 && self.currency().is_some_and(|own| own != one.price.currency)
            };
            if change.upgrades.iter().any(is_foreign) {
                let problem = Problem::UpgradesInOtherCurrency;
                return Err(Invalid::new("upgrades", problem));
            }
            return Ok(change.upgrades.to_vec());
        }
        // Staff can sort out a mix of menus at the table, but a guest's refund depends on the mix.
        let must_choose = |menu: &ChosenUpgrade| {
            change.author == Author::Guest && self.paid_upgrades().contains(&menu.upgrade_id)
        };
        venue.resize_menus(change.upgrades, self.sitting.party, change.party, must_choose)
    }

    /// A change by staff never raises a fee, nor brings one forward.
    fn agreed_after(&self, change: Change) -> Option<Agreed> {
        let current = Agreed { party_size: self.sitting.party, date_time: self.sitting.at };
        let mut agreed = self.terms.agreed.unwrap_or(current);
        if change.author == Author::Guest {
            // A guest is liable for the covers that they add, but not for those that staff added.
            let added = (i64::from(change.party) - i64::from(current.party_size)).max(0);
            let accepted = PartySize::new(i64::from(agreed.party_size) + added);
            agreed.party_size = accepted.map_or(change.party, |size| size.min(change.party));
            if change.at != current.date_time {
                agreed.date_time = change.at;
            }
        }
        let differs = agreed != Agreed { party_size: change.party, date_time: change.at };
        (differs && self.terms.currency().is_some()).then_some(agreed)
    }

    /// What the booking pays in advance at the prices that its guest accepted.
    fn price_accepted(&self) -> i64 {
        let upgrades = cost_of(&self.extras.upgrades, self.paid_upgrades());
        self.terms.deposit_minor(self.sitting.party) + upgrades
    }

    /// The part of the prepayment that `after` does not need. With no card, none can go back.
    fn spare_prepayment(&self, venue: &Venue, after: &Reservation) -> i64 {
        let mut needed = after.price_accepted();
        if after.sitting.at != self.sitting.at {
            needed = needed.max(self.price_today(venue, after, &after.extras.upgrades));
        }
        if self.guarantee.is_some() { (self.prepaid() - needed).max(0) } else { 0 }
    }

    fn cost_of_dropped(&self, kept: &[ChosenUpgrade]) -> i64 {
        let paid = self.paid_upgrades();
        (cost_of(&self.extras.upgrades, paid) - cost_of(kept, paid)).max(0)
    }

    /// The rules that a change is held to. A booking never leaves the currency that it was made
    /// in, so it keeps its own rules if the venue has changed currency since. It keeps the price
    /// that it paid for a menu for as long as it has that menu.
    pub(crate) fn rules_at(&self, venue: &Venue, at: LocalTime) -> Terms {
        let mut rules =
            if self.is_in_other_currency(venue) { self.terms } else { venue.terms_at(at) };
        if self.terms.has_menu() && rules.deposit == venue.terms_at(self.sitting.at).deposit {
            rules.deposit = self.terms.deposit;
        }
        Terms { minimum_spend: self.terms.minimum_spend, ..rules }
    }

    pub(crate) fn is_in_other_currency(&self, venue: &Venue) -> bool {
        self.currency().is_some_and(|own| own != venue.currency())
    }

    pub(crate) fn prepaid_among(&self, venue: &Venue, upgrades: &[ChosenUpgrade]) -> Vec<Slug> {
        let mut ids = [self.paid_upgrades(), &venue.prepaid_among(upgrades)].concat();
        ids.sort();
        ids.dedup();
        ids
    }

    /// What a party like `r` pays in advance by today's rules.
    pub(crate) fn price_today(
        &self,
        venue: &Venue,
        r: &Reservation,
        upgrades: &[ChosenUpgrade],
    ) -> i64 {
        let deposit = self.rules_at(venue, r.sitting.at).deposit_minor(r.sitting.party);
        deposit + cost_of(upgrades, &self.prepaid_among(venue, upgrades))
    }

    /// The card or payment that a change needs, beyond what the booking already needed.
    fn quote_for(
        &self,
        venue: &Venue,
        after: &Reservation,
        change: Change,
        old_fee: Option<Money>,
    ) -> Option<Quote> {
        // An upgrade that staff add by hand is paid for at the venue.
        let is_by_hand = change.author != Author::Guest && change.upgrades != self.extras.upgrades;
        let upgrades = if is_by_hand { &self.extras.upgrades } else { &after.extras.upgrades };
        let (rules, price) =
            (self.rules_at(venue, change.at), self.price_today(venue, after, upgrades));
        let currency = self.currency().unwrap_or(venue.currency());
        let shortfall = Money { amount_minor: price - after.prepaid(), currency };
        let owes = price > self.price_today(venue, self, &self.extras.upgrades)
            && shortfall.is_enough_to_charge();
        let lacks_card = self.guarantee.is_none()
            && rules.needs_card(change.party)
            && !self.rules_at(venue, self.sitting.at).needs_card(self.sitting.party);
        let due = Money { amount_minor: shortfall.amount_minor.max(0), currency };
        let total = Money { amount_minor: after.prepaid() + due.amount_minor, currency };
        let prepayment = venue.prepayment_of(total, &rules);
        let terms = Terms { prepayment, least_fee: old_fee, agreed: None, ..rules };
        (owes || lacks_card).then(|| Quote {
            terms: if after.terms.is_waived { terms.with_free_cancellation() } else { terms },
            due,
            paid_upgrades: self.prepaid_among(venue, upgrades),
        })
    }
}
