//! Amounts of money: "$80 a head", "under 50 euros", "200 for the table".

use crate::{
    Budget,
    mentions::{Mention, resolve},
    text::{Phrases, Sentence},
    words::people::counts_people,
};

static SYMBOLS: Phrases = Phrases::new("$, €, £, ¥, ₹, usd, eur, gbp");
static CURRENCIES: Phrases = Phrases::new(
    "$, €, £, dollars, dollar, bucks, usd, euros, euro, eur, pounds, quid, gbp, yen, rupees, \
     pesos, francs, chf, kr",
);
static EACH: Phrases = Phrases::new(
    "each, a head, per head, a person, per person, pp, p / p, apiece, a piece, per guest, \
     per diner, per plate, a plate, / person, / head, / pp",
);
static TOTALS: Phrases = Phrases::new(
    "total, in total, altogether, all in, in all, overall, for the table, for everyone, \
     for all of us, for both, for the group, , between us",
);
static CUES: Phrases = Phrases::new("budget, spend, spending, pay, cost, costs, price, afford");
static CUE_FILLERS: Phrases = Phrases::new(
    "is, of, :, about, around, roughly, up to, under, below, at most, max, maximum, more than, \
     less than, over, between",
);

/// Claims every amount of money. Returns the highest that is not refused or corrected, since a
/// budget is a ceiling.
pub(crate) fn find(s: &mut Sentence) -> Option<Budget> {
    let mut amounts = Vec::new();
    s.scan(|s, at| {
        let (amount, is_total, end) = amount(s, at)?;
        let is_fee = s.is(
            end,
            &["fee", "deposit", "charge", "cancellation", "tip", "corkage", "voucher", "gift"],
        );
        if !is_fee {
            amounts.push(Mention::new((amount, is_total), at..end));
        }
        Some(end)
    });
    let (amount, is_total) =
        resolve(s, amounts).into_iter().max_by_key(|&(amount, is_total)| (!is_total, amount))?;
    Some(Budget {
        per_person: (!is_total).then_some(amount),
        total: is_total.then_some(amount),
        level: None,
    })
}

fn amount(s: &Sentence, at: usize) -> Option<(u32, bool, usize)> {
    let start = SYMBOLS.at(s, at).unwrap_or(at);
    let (mut amount, mut end) = figure(s, start)?;
    let lead = CUE_FILLERS.skip_back(s, at);
    // In "for 2 $50 each" the sign belongs to the next number.
    let currency = |end| {
        CURRENCIES.at(s, end).filter(|after| !(s.is_attached(*after) && s.digits(*after) > 0))
    };
    if s.is(end, &["-", "to", "or"]) || s.word(end) == "and" && s.follows(at, &["between"]) {
        let upper = figure(s, SYMBOLS.at(s, end + 1).unwrap_or(end + 1));
        (amount, end) =
            upper.filter(|(upper, _)| *upper > amount && amount >= 10).unwrap_or((amount, end));
    }
    let is_money = start > at || currency(end).is_some();
    end = s.past(currency(end).unwrap_or(end), &["ish", "max"]);
    // Without a currency, "6 pp" is six people and "under 12" an age.
    let is_cued = CUES.precedes(s, lead)
        || s.word(end) == "budget"
        || amount >= 20 && s.follows(at, &["under", "below"]) && s.is_break(end);
    let is_plausible = amount >= 13 && !counts_people(s, end)
        || amount >= 13 && (EACH.starts(s, end) || is_cued && TOTALS.starts(s, end));
    if !(is_money || is_plausible && (is_cued || EACH.starts(s, end))) {
        return None;
    }
    let is_shared =
        s.word(end) == "for" && s.number(end + 1).is_some() && EACH.at(s, end + 2).is_none();
    let is_total =
        is_shared || TOTALS.starts(s, end) || s.follows(lead.saturating_sub(1), &["total"]);
    Some((amount, is_total, EACH.at(s, end).or_else(|| TOTALS.at(s, end)).unwrap_or(end)))
}

/// "80", "1,200", "49.99".
fn figure(s: &Sentence, at: usize) -> Option<(u32, usize)> {
    let whole = s.number(at)?;
    Some(match s.number_after(at + 1, &[",", "."]) {
        Some(rest) if s.digits(at + 2) == 3 => {
            (whole.saturating_mul(1000).saturating_add(rest), at + 3)
        }
        Some(cents) if s.digits(at + 2) == 2 => (whole.saturating_add((cents > 0).into()), at + 3),
        _ => (whole, at + 1),
    })
}
