//! What a booking may cost, and why there is no table, in a guest's words.

use maitre_engine::{
    Bill, BillItem, BillItemKind, Liability, LocalTime, Money, PartySize, Prepayment, Reason,
    Terms, is_final_sale,
};

use crate::{Locale, Message};

impl Locale {
    /// A message about a sum, which is its `$amount`.
    pub fn say_sum(self, key: &'static str, sum: &Money) -> Message {
        self.say(key).with("amount", self.money(sum))
    }

    /// What a party of this size could be charged, in sentences.
    pub fn terms(self, terms: &Terms, party: PartySize) -> Vec<String> {
        terms.liabilities(party).map(|liability| self.liability(liability)).collect()
    }

    fn liability(self, liability: Liability) -> String {
        match liability {
            Liability::Prepayment(Prepayment { amount, refundable_until_hours: hours, .. }) => {
                format!("{} {}", self.say_sum("paid-in-advance", &amount), self.refund_limit(hours))
            }
            Liability::MinimumSpend(least) => self.say_sum("minimum-spend", &least).into(),
            Liability::LateCancellation { hours, fee } => {
                self.say_sum("late-cancellation", &fee).count(hours).into()
            }
            Liability::LateChange { least_fee } => self.say_sum("late-change", &least_fee).into(),
            Liability::NoShow { fee } => self.say_sum("no-show", &fee).into(),
        }
    }

    /// Until when a prepayment is refunded, as a sentence that follows one about it.
    pub fn refund_limit(self, hours: u16) -> Message {
        match hours {
            0 => self.say("refund-until-time"),
            _ if is_final_sale(hours) => self.say("refund-never"),
            _ => self.say("refund-until-hours").count(hours),
        }
    }

    /// A menu's price for one guest, before and after service and tax.
    pub fn menu_price(self, price: &Money, total: &Money) -> Message {
        let key = if price == total { "menu-price" } else { "menu-price-taxed" };
        self.say(key).with("price", self.money(price)).with("total", self.money(total))
    }

    /// What happens if a payment that staff asked for is not made. With 0, a card is asked for.
    pub fn deadline(self, amount: &Money, due: &LocalTime) -> String {
        let key = if amount.amount_minor > 0 { "pay-by" } else { "card-by" };
        self.say_sum(key, amount).with("due", self.date_time(due)).into()
    }

    /// The lines of a bill, each a label and a sum.
    pub fn bill(self, bill: &Bill) -> Vec<(String, String)> {
        let item = |BillItem { kind, name, quantity, amount }: &BillItem| {
            let label = match (kind, name) {
                (BillItemKind::Other, _) => self.say("bill-other").into(),
                (BillItemKind::Deposit, _) => format!("{quantity} × {}", self.say("bill-deposit")),
                (_, Some(name)) => format!("{quantity} × {name}"),
                (_, None) => format!("{quantity} × {}", self.say("bill-menu")),
            };
            (label, self.money(amount))
        };
        let added = [("bill-service", bill.service), ("bill-tax", bill.tax)];
        let added = added.into_iter().filter(|(_, sum)| sum.amount_minor > 0);
        let prepaid = (bill.prepaid != bill.total).then_some(("bill-prepaid", bill.prepaid));
        let sums = added.chain([("bill-total", bill.total)]).chain(prepaid);
        let sums = sums.map(|(key, sum)| (self.say(key).into(), self.money(&sum)));
        bill.items.iter().map(item).chain(sums).collect()
    }

    /// What each guest adds to the fees, in sentences, for somebody who may change the party's size.
    pub fn fee_rates(self, terms: &Terms) -> Vec<String> {
        let rate =
            |[for_all, for_some]: [&'static str; 2], each: Money, from: Option<PartySize>| {
                let size = from.map_or(1, PartySize::get);
                self.say_sum(if size == 1 { for_all } else { for_some }, &each).with("size", size)
            };
        let late = terms.cancellation.map(|late| {
            let keys = ["cancellation-rate", "cancellation-rate-from"];
            rate(keys, late.fee_per_person, Some(late.from_party_size)).count(late.free_until_hours)
        });
        let absent = terms.no_show.fee_per_person.map(|each| {
            rate(["no-show-rate", "no-show-rate-from"], each, terms.no_show.card_from_party_size)
        });
        late.into_iter().chain(absent).map(String::from).collect()
    }

    /// Why a time cannot be booked, and when the book opens if that is what stands in the way.
    pub fn why_no_table(self, reason: Reason, opens_at: Option<LocalTime>) -> String {
        let why = self.say(match reason {
            Reason::Closed | Reason::BetweenSeatings => "why-closed",
            Reason::Past => "why-past",
            Reason::TooSoon => "why-too-soon",
            Reason::SameDay => "why-same-day",
            Reason::Stopped => "why-stopped",
            Reason::TooFar => "why-too-far",
            Reason::MembersOnly => "why-members-only",
            Reason::RequestOnly => "why-request-only",
            Reason::AreaClosed => "why-area-closed",
            Reason::LoneSeat => "why-lone-seat",
            Reason::Pacing | Reason::Covers | Reason::Full => "why-full",
            Reason::WrongTables | Reason::PartySize => "why-party-size",
        });
        self.with_opening(why.into(), opens_at)
    }

    pub(crate) fn with_opening(self, why: String, opens_at: Option<LocalTime>) -> String {
        match opens_at {
            Some(at) => format!("{why} {}", self.say("opens-at").with("when", self.date_time(&at))),
            None => why,
        }
    }
}
