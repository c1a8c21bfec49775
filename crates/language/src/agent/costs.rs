//! Amounts of money, and what a clause says of paying.

use std::ops::Range;

use super::assertions::{Assertion, NEGATORS};
use crate::text::{Lexicon, Phrases, Sentence};

/// Many currencies are dollars, so that word gives only its sign.
static CURRENCIES: Lexicon<Option<&str>> = Lexicon::new(&[
    (None, "¥, kr"),
    (Some("$"), "$, dollars, dollar, bucks"),
    (Some("USD"), "usd, us $, us dollars"),
    (Some("EUR"), "€, eur, euros, euro"),
    (Some("GBP"), "£, gbp, pounds"),
    (Some("CAD"), "cad"),
    (Some("AUD"), "aud"),
    (Some("CHF"), "chf, francs"),
    (Some("JPY"), "jpy, yen"),
]);
static AMOUNT_CUES: Phrases =
    Phrases::new("fee is, fee of, fee was, fee would be, fee :, deposit of");
static EACH: Phrases = Phrases::new(
    "each, a head, per head, a person, per person, pp, apiece, per guest, a guest, per diner, \
     per cover, per seat, / person, / head, / guest, / pp, for each, for every",
);
/// After a price for each guest, these make a bare number their sum.
static SUMS: Phrases = Phrases::new("in total, total, in all, altogether, for your party, for the");
static MULTIPLIED: Phrases = Phrases::new("x, ×, times, per, each, every");

static COSTS: Phrases = Phrases::new(
    "fee, fees, deposit, deposits, charge, charges, cost, costs, penalty, payment, prepayment, \
     card, money, cent, penny, dime",
);
static PAID: Phrases = Phrases::new("charged, billed, debited");
/// These speak of paying only beside a word for a cost.
static TAKEN: Phrases = Phrases::new(
    "paid, applied, incurred, accepted, collected, deducted, taken, took, agreed, authorized, \
     authorised, approved",
);
static FREE: Phrases = Phrases::new(
    "free of charge, for free, didnt cost, did not cost, doesnt cost, wont cost, fee free, \
     charge free, cost free, cost nothing, costs nothing, cost you nothing, costs you nothing, \
     nothing to pay, owe nothing, nothing is owed, waived, free to cancel, free cancellation, \
     cancellation is free, cancellation was free, cancelling is free, cancelling was free, \
     canceling is free, canceling was free, it was free",
);
/// With these, "free" describes a policy, and not what this booking costs now.
static POLICY: Phrases = Phrases::new(
    "until, window, period, deadline, cutoff, cut off, before, hours, ended, expired, passed, \
     past, only, up to, beyond, closed, over, lapsed, ahead, advance, missed",
);
static WITHOUT: Phrases = Phrases::new("no, without, zero");
static FILLERS: Phrases = Phrases::new("a, any, cancellation, extra, additional, change, late");

#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    /// In hundredths of the currency's main unit.
    pub hundredths: u64,
    pub currency: Option<&'static str>,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Total,
    PerPerson,
    /// The words nearby speak of each guest, but not surely of this amount.
    Either,
}

/// The amount that starts at `at`, and its end.
pub(super) fn amount(s: &Sentence, at: usize) -> Option<(Amount, usize)> {
    let before = CURRENCIES.at(s, at);
    let start = before.map_or(at, |(_, end)| end);
    let (hundredths, end) = figure(s, start)?;
    // In "for 2 $50 each" the sign belongs to the next number.
    let after =
        CURRENCIES.at(s, end).filter(|(_, end)| !s.is_attached(*end) || s.digits(*end) == 0);
    let is_sum = SUMS.starts(s, end) && EACH.is_in(s, at.saturating_sub(5)..at);
    if before.is_none() && after.is_none() && !AMOUNT_CUES.precedes(s, at) && !is_sum {
        return None;
    }
    let end = after.map_or(end, |(_, end)| end);
    let basis = match MULTIPLIED.is_in(s, at.saturating_sub(6)..end + 6) {
        _ if EACH.starts(s, end) => Basis::PerPerson,
        true => Basis::Either,
        false => Basis::Total,
    };
    let currency = [after, before].into_iter().find_map(|sign| sign?.0);
    Some((Amount { hundredths, currency, basis }, end))
}

/// "70", "70.50", "1,200", "70,50".
fn figure(s: &Sentence, at: usize) -> Option<(u64, usize)> {
    let (mut whole, mut end) = (u64::from(s.number(at)?), at + 1);
    while let Some(group) = s.number_after(end, &[","]).filter(|_| s.digits(end + 1) == 3) {
        (whole, end) = (whole.saturating_mul(1000).saturating_add(group.into()), end + 2);
    }
    let (cents, end) = match (s.number_after(end, &[".", ","]), s.digits(end + 1)) {
        (Some(tenths), 1) => (tenths * 10, end + 2),
        (Some(cents), 2) => (cents, end + 2),
        _ => (0, end),
    };
    Some((whole.saturating_mul(100).saturating_add(cents.into()), end))
}

pub(super) fn is_cost(s: &Sentence, at: usize) -> bool {
    COSTS.starts(s, FILLERS.skip(s, at))
}

/// What a clause that is no question or offer says of paying. `amounts` are those that it names.
pub(super) fn assertion(
    s: &Sentence,
    span: Range<usize>,
    amounts: &[&Amount],
) -> Option<Assertion> {
    let is_zero = amounts.iter().any(|amount| amount.hundredths == 0);
    let has_cost = !amounts.is_empty() || COSTS.is_in(s, span.clone());
    let paid = span.clone().find(|at| PAID.starts(s, *at) || has_cost && TAKEN.starts(s, *at));
    if let Some(at) = paid {
        let is_denied = is_zero || NEGATORS.is_in(s, span.start..(at + 5).min(span.end));
        return Some(if is_denied { Assertion::NotCharged } else { Assertion::Charged });
    }
    let is_without = |at: usize| WITHOUT.starts(s, at) && is_cost(s, at + 1);
    let is_none = |at: usize| s.word(at) == "none" && COSTS.is_in(s, at.saturating_sub(2)..at);
    let free = span.clone().find(|at| FREE.starts(s, *at) || is_without(*at) || is_none(*at));
    let free = free.or(is_zero.then_some(span.start))?;
    (!NEGATORS.is_in(s, span.start..free) && !POLICY.is_in(s, span)).then_some(Assertion::Free)
}
