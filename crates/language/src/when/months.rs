//! Dates given by their day of the month.

use jiff::civil::Date;

use super::{
    calendar::{day_and_month, day_of_month, next_day_of_month},
    date_match::{DateMatch, single_date},
    numeric::numeric_date,
};
use crate::{
    Asked, Context,
    text::{Phrases, Sentence},
    words::{
        calendar::{MONTHS, MONTHS_AHEAD},
        common::is_common,
    },
};

static LEAD_INS: Phrases = Phrases::new("on, the");
/// After these, a number is not a day of the month: "March 7pm", "may 4 people come".
static NOT_DAYS: Phrases =
    Phrases::new("pm, am, oclock, ish, people, persons, guests, adults, of us, pax");

pub(super) fn calendar_date(s: &Sentence, at: usize, context: &Context) -> DateMatch {
    numeric_date(s, at, context)
        .or_else(|| month_first(s, at, context.now.date()))
        .or_else(|| day_first(s, at, context))
}

pub(super) fn day_number(s: &Sentence, at: usize) -> Option<u32> {
    let is_clock =
        s.number_after(at + 1, &[":", "."]).is_some() || s.follows(at, &[":"]) && s.is_attached(at);
    let cardinal = s.number(at).filter(|_| !is_clock && !NOT_DAYS.starts(s, at + 1));
    s.ordinal(at).or(cardinal).filter(|day| (1..=31).contains(day))
}

/// Completes a day and month with the year that may follow.
fn with_year(s: &Sentence, end: usize, today: Date, month: u32, day: u32) -> DateMatch {
    let at = s.past(end, &[",", "of"]);
    // Only a number near this year is a year. Otherwise "2030" is the time 20:30.
    let is_near = |year: &u32| (-30..=2).contains(&(i64::from(*year) - i64::from(today.year())));
    let year = s.number(at).filter(is_near);
    single_date(day_and_month(today, year, month, day), if year.is_some() { at + 1 } else { end })
}

/// "March 5", "Feb. the seventh, 2027".
fn month_first(s: &Sentence, at: usize, today: Date) -> DateMatch {
    let (month, end) = MONTHS.at(s, at)?;
    let day_at = s.past(s.past(end, &["."]), &["the"]);
    let day = day_number(s, day_at)
        .filter(|_| !s.follows(day_at, &["the"]) || s.word(day_at) != "one")?;
    with_year(s, day_at + 1, today, month, day)
}

/// "5 March", "the 5th of this month", "on the 5th".
fn day_first(s: &Sentence, at: usize, context: &Context) -> DateMatch {
    let (day, today) = (day_number(s, at)?, context.now.date());
    // German writes "17. Oktober".
    let has_dot = s.word(at + 1) == "." && s.is_attached(at + 1) && !s.is(at + 2, &["may"]);
    let next = if has_dot { at + 2 } else { s.past(s.past(at + 1, &["day"]), &["of"]) };
    if let Some((month, end)) = MONTHS.at(s, next) {
        // In "for 4 March 5" the month has its own day, and in "for 4 may be" it is a verb.
        let is_count = s.number(at).is_some() && s.follows(at, &["for", "at", "of"]);
        let is_taken = is_count && month_first(s, next, today).is_some();
        let is_verb =
            s.word(next) == "may" && s.is(end, &["be", "i", "we", "come", "join", "not", "work"]);
        return with_year(s, end, today, month, day).filter(|_| !is_taken && !is_verb);
    }
    if let Some((months, end)) = MONTHS_AHEAD.at(s, next)
        && (s.ordinal(at).is_some() || next > at + 1)
    {
        return single_date(day_of_month(today, months, day), end);
    }
    let date = match MONTHS_AHEAD.before(s, LEAD_INS.skip_back(s, at)) {
        Some((months, _)) => day_of_month(today, months, day),
        None => next_day_of_month(today, day),
    };
    single_date(date, at + 1).filter(|_| is_day_without_month(s, at, context))
}

/// "On the 5th", but not "my 21st", "the 2nd floor" or "the first one".
fn is_day_without_month(s: &Sentence, at: usize, context: &Context) -> bool {
    let stands_alone = s.is_break(at + 1) || s.number(at + 1).is_some() || is_common(s, at + 1);
    let ranks = s.is(at + 1, &["one", "time", "place", "option", "available", "choice"]);
    let follows_the = |words| s.follows(at, &["the"]) && s.follows(at - 1, words);
    let is_owned = s.follows(at, &["my", "our", "his", "her", "their", "a"])
        || s.previous(at).ends_with('s') && !is_common(s, at - 1);
    stands_alone
        && !ranks
        && !is_owned
        && match s.ordinal(at) {
            None => follows_the(&["on"]),
            Some(_) if s.digits(at) > 0 || context.asks(Asked::Date) => true,
            Some(day) => follows_the(&["on", "for"]) || day > 3 && s.follows(at, &["the", "on"]),
        }
}
