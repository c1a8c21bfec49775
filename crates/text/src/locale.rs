//! The languages, and the refusals and terms that can be worded in them.

use std::fmt::Display;

use maitre_engine::{
    Bill, FileProblem, LocalTime, Money, PartySize, Problem, Reason, Strand, Terms,
};

use crate::{FileKind, english};

/// A language, with its way of writing dates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
}

impl Locale {
    /// Why a time cannot be booked, as a sentence.
    pub fn reason(self, reason: Reason) -> &'static str {
        match self {
            Locale::English => english::reason(reason),
        }
    }

    /// A reason, and when the book opens if that is what stands in the way.
    pub fn reason_and_opening(self, reason: Reason, opens_at: Option<LocalTime>) -> String {
        let reason = self.reason(reason);
        match (self, opens_at) {
            (_, None) => reason.into(),
            (Locale::English, Some(at)) => {
                format!("{reason} That day opens on {}.", self.date_time(&at))
            }
        }
    }

    pub fn change_cut_off(self, hours: u16) -> String {
        match self {
            Locale::English => {
                let unit = if hours == 1 { "hour" } else { "hours" };
                format!(
                    "With under {hours} {unit} to go, only the restaurant can change the time, the size or the upgrades."
                )
            }
        }
    }

    /// Why a change to a venue would strand a booking, worded to follow the booking in a list.
    pub fn strand(self, strand: Strand) -> &'static str {
        match self {
            Locale::English => english::strand(strand),
        }
    }

    /// What a party of this size could be charged, in sentences.
    pub fn terms(self, terms: &Terms, party: PartySize) -> Vec<String> {
        match self {
            Locale::English => terms.liabilities(party).map(english::liability).collect(),
        }
    }

    /// Until when a prepayment is refunded, as a sentence that follows one about it.
    pub fn refund_limit(self, hours: u16) -> String {
        match self {
            Locale::English => english::refund_limit(hours),
        }
    }

    /// A menu's price for one guest, before and after service and tax.
    pub fn menu_price(self, price: Money, total: Money) -> String {
        match self {
            Locale::English => english::menu_price(price, total),
        }
    }

    /// What happens if a payment that staff asked for is not made. With 0, a card is asked for.
    pub fn deadline(self, amount: Money, due: LocalTime) -> String {
        match self {
            Locale::English => english::deadline(amount, &self.date_time(&due)),
        }
    }

    /// The lines of a bill, each a label and a sum.
    pub fn bill(self, bill: &Bill) -> Vec<(String, Money)> {
        match self {
            Locale::English => english::bill(bill),
        }
    }

    /// What each guest adds to the fees, in sentences, for somebody who may change the party's size.
    pub fn fee_rates(self, terms: &Terms) -> Vec<String> {
        let (each, from) = (terms.no_show.fee_per_person, terms.no_show.card_from_party_size);
        let rates = match self {
            Locale::English => [
                terms.cancellation.map(english::cancellation_rate),
                each.map(|each| english::no_show_rate(each, from)),
            ],
        };
        rates.into_iter().flatten().collect()
    }

    /// What is wrong with a value, worded to follow the name of its field.
    pub fn problem(self, problem: &Problem) -> String {
        match self {
            Locale::English => english::problem(problem),
        }
    }

    /// The message of an error from serde. The engine's values report their problems to serde as
    /// codes, so every such error must pass through here before a person sees it.
    pub fn serde_error(self, error: impl Display) -> String {
        let message = error.to_string();
        match Problem::from_serde_message(&message) {
            Some((problem, position)) => self.problem(&problem) + position,
            None => message,
        }
    }

    pub(crate) fn file_problem(self, problem: &FileProblem, kind: FileKind) -> String {
        match self {
            Locale::English => english::file_problem(problem, kind, |said| self.serde_error(said)),
        }
    }
}

/// What is wrong with a field: one of the engine's problems, or a caller's own words.
pub trait IntoWords {
    fn into_words(self, locale: Locale) -> String;
}

impl IntoWords for Problem {
    fn into_words(self, locale: Locale) -> String {
        locale.problem(&self)
    }
}

impl IntoWords for String {
    fn into_words(self, _: Locale) -> String {
        self
    }
}

impl IntoWords for &str {
    fn into_words(self, _: Locale) -> String {
        self.into()
    }
}
