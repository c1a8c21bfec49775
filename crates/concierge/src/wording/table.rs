//! One table in words: where and when, what the restaurant is told, and what it may cost.

use maitre_booking::{MenuView, RequestedPaymentView};
use maitre_engine::{Extras, Liability, Money, PartySize, Prepayment, Terms, is_final_sale};

use crate::{
    booking::{Booking, TableOrder},
    venue_match::{GUEST_SAID, WISH_LABELS},
    wording::{Wording, paragraph, say},
};

/// Whether the restaurant has heard of the party's needs yet.
#[derive(Clone, Copy)]
pub(crate) enum Tense {
    Future,
    Past,
}

impl Wording {
    /// Such as "for 2 people at Hinoki on Friday 1 March at 19:00".
    pub(crate) fn table(self, restaurant: &str, slot: &TableOrder) -> String {
        let when = self.on_day(slot.at.date(), &self.at_times(&[slot.at]));
        say!(self, "table", people = self.people(slot.party), restaurant = restaurant, when = when)
    }

    /// All that goes to the restaurant with a table. It is empty if nothing does.
    pub(crate) fn needs(self, extras: &Extras, tense: Tense) -> String {
        let foods = self.all_of(extras.allergies.iter().map(|food| self.word(food)));
        let mut needs: Vec<String> = Vec::new();
        needs.extend((!foods.is_empty()).then(|| say!(self, "allergy-to", foods = foods)));
        needs.extend(extras.dietary.iter().chain(&*extras.needs).map(|need| self.word(need)));
        let mut sayings = Vec::new();
        for line in extras.special_request.iter().flat_map(|text| text.lines()) {
            match line.split_once(": ").filter(|(label, _)| WISH_LABELS.contains(label)) {
                Some((_, wishes)) => {
                    needs.extend(wishes.trim_end_matches('.').split(", ").map(|it| self.word(it)));
                }
                None if line.is_empty() => {}
                None => sayings.push(line.strip_prefix(GUEST_SAID).unwrap_or(line)),
            }
        }
        let (tell, pass_on) = match tense {
            Tense::Future => ("will-tell", "will-pass-on"),
            Tense::Past => ("was-told", "was-passed-on"),
        };
        let needs = (!needs.is_empty()).then(|| say!(self, tell, needs = needs.join("; ")));
        let words =
            (!sayings.is_empty()).then(|| say!(self, pass_on, words = self.quotes(sayings)));
        paragraph(needs.into_iter().chain(words))
    }

    /// What a party could be charged. It is empty if nothing.
    pub(crate) fn terms(self, terms: &Terms, party: PartySize) -> String {
        paragraph(terms.liabilities(party).map(|liability| match liability {
            Liability::Prepayment(Prepayment { amount, refundable_until_hours: hours, .. }) => {
                say!(self, prepayment_key(hours), amount = amount, hours = hours)
            }
            Liability::MinimumSpend(least) => say!(self, "minimum-spend", amount = least),
            Liability::LateCancellation { hours, fee } => {
                say!(self, "late-cancellation", amount = fee, hours = hours)
            }
            Liability::LateChange { least_fee } => say!(self, "late-change", amount = least_fee),
            Liability::NoShow { fee } => say!(self, "no-show", amount = fee),
        }))
    }

    pub(crate) fn menu(self, menu: &MenuView) -> String {
        let key = match menu.total.amount_minor {
            0 => "set-menu",
            _ if menu.total == menu.price => "set-menu-priced",
            _ => "set-menu-taxed",
        };
        say!(self, key, menu = menu.name, price = menu.price, total = menu.total)
    }

    pub(crate) fn deadline(self, request: RequestedPaymentView) -> String {
        let key = if request.amount.amount_minor > 0 { "pay-by" } else { "card-by" };
        let due = request.due_date_time;
        say!(self, key, amount = request.amount, day = self.day(due.date()), time = due.clock())
    }

    /// A venue's fees for each guest. It is empty if there are none.
    pub(crate) fn fee_rates(self, terms: &Terms) -> String {
        let rate = |key, each: Money, hours: u16, from: Option<PartySize>| {
            let amount = say!(self, "amount-a-guest", amount = each);
            let from = from.filter(|size| size.get() > 1);
            let from = from.map(|size| say!(self, "from-party-size", size = size));
            paragraph([say!(self, key, amount = amount, hours = hours)].into_iter().chain(from))
        };
        let deposit = terms.deposit.map(|it| {
            let from = Some(it.from_party_size);
            rate(
                prepayment_key(it.refundable_until_hours),
                it.per_person,
                it.refundable_until_hours,
                from,
            )
        });
        let late = terms.cancellation.map(|it| {
            let from = Some(it.from_party_size);
            rate("late-cancellation", it.fee_per_person, it.free_until_hours, from)
        });
        let from = terms.no_show.card_from_party_size;
        let no_show = terms.no_show.fee_per_person.map(|each| rate("no-show", each, 0, from));
        paragraph([deposit, late, no_show].into_iter().flatten())
    }

    pub(crate) fn cost_of_cancelling(self, booking: &Booking) -> String {
        match booking.cancellation_fee {
            Some(fee) => say!(self, "cancelling-costs", amount = fee),
            None if booking.is_remote => say!(self, "own-policy"),
            None => say!(self, "cancelling-is-free"),
        }
    }
}

fn prepayment_key(refundable_until_hours: u16) -> &'static str {
    match refundable_until_hours {
        0 => "paid-refundable",
        hours if is_final_sale(hours) => "paid-final-sale",
        _ => "paid-in-advance",
    }
}
