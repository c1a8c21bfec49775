//! The grammar of dates in words.

use jiff::civil::{Date, Weekday};

use super::calendar::{
    add_days, add_months, day_and_month, day_of_month, next_day_of_month, next_weekday,
    weekday_of_week,
};
use super::numeric::numeric_date;
use super::vocabulary::{HOLIDAYS, MONTHS, MOVABLE_DAYS, NEAR_DAYS, WEEKDAYS};
use crate::mentions::Mention;
use crate::names::is_common;
use crate::text::{Lexicon, Phrases, Sentence};
use crate::{Asked, Context};

/// The dates that a phrase may mean, none if it is impossible, and where the phrase ends.
type Found = Option<(Vec<Date>, usize)>;

/// Weeks ahead.
static WEEKS: Lexicon<i64> = Lexicon::new(&[
    (0, "this week, this weekend, the weekend, weekend"),
    (1, "next week, next weekend, the following week, the coming week"),
    (2, "week after next, the week after next, after next, weekend after next"),
]);
/// Months ahead.
static MONTHS_AHEAD: Lexicon<i64> =
    Lexicon::new(&[(0, "this month, the month, the current month"), (1, "next month")]);
static NEIGHBOURS: Lexicon<i64> = Lexicon::new(&[
    (1, "or the day after, or the next day, or the night after, or the next night"),
    (-1, "or the day before, or the night before"),
]);
static LEAD_INS: Phrases = Phrases::new("on, the");
/// After these, a number is not a day of the month: "March 7pm", "may 4 people come".
static NOT_DAYS: Phrases =
    Phrases::new("pm, am, oclock, ish, people, persons, guests, adults, of us, pax");
/// "That's all I need today" books nothing.
static FAREWELLS: Phrases = Phrases::new(
    "all for, all i need, all i needed, all i need for, it for, else, else for, help, are you, \
     you doing, enough for",
);

pub fn find(s: &mut Sentence, context: &Context, mentions: &mut Vec<Mention<Vec<Date>>>) {
    s.scan(|s, at| {
        let today = context.now.date();
        let plain = offset(s, at, today)
            .or_else(|| weekday_of_month(s, at, today))
            .or_else(|| weekday(s, at, context))
            .or_else(|| calendar_date(s, at, context))
            .or_else(|| named_day(s, at, today));
        // "I will pay today" and "next week, on the 14th" give way to a more exact date.
        let weak = plain.is_none() || s.word(at) == "today" && !s.is(at + 1, &["or"]);
        let (value, end) = plain.or_else(|| period(s, at, today))?;
        let (value, end) = with_neighbour(s, value, end);
        let weak = weak && value.len() != 2;
        mentions.push(Mention { value, span: at..end, weak });
        Some(end)
    });
}

/// "Friday or the day after".
fn with_neighbour(s: &Sentence, mut dates: Vec<Date>, end: usize) -> (Vec<Date>, usize) {
    let Some((days, end)) = NEIGHBOURS.at(s, end) else { return (dates, end) };
    dates.extend(dates.first().and_then(|date| add_days(*date, days)));
    (dates, end)
}

fn one(date: Option<Date>, end: usize) -> Found {
    Some((date.into_iter().collect(), end))
}

/// "Tomorrow", "tomorrow week", "Christmas Eve".
fn named_day(s: &Sentence, at: usize, today: Date) -> Found {
    if let Some((days, end)) = NEAR_DAYS.at(s, at) {
        let is_farewell = s.word(at) == "today"
            && FAREWELLS.before(s, at).is_some_and(|start| {
                s.word(start) != "it" || s.follows(start, &["thats", "is", "be"])
            });
        // "We had pizza yesterday" books nothing either.
        let is_memory = days < 0 && at > 0 && !s.follows(at, &["for"]);
        let week = s.past(end, &["week"]);
        return one(add_days(today, days + if week > end { 7 } else { 0 }), week)
            .filter(|_| !is_farewell && !is_memory);
    }
    let ((month, day), end) = HOLIDAYS.at(s, at)?;
    // A Christmas party is seldom on Christmas Day.
    let is_theme = end == at + 1 && s.is(end, &["party", "do", "menu", "drinks", "meal"]);
    one(day_and_month(today, None, month, day), end).filter(|_| !is_theme)
}

/// "In two weeks", "3 days from now", "a week on Friday".
fn offset(s: &Sentence, at: usize, today: Date) -> Found {
    let count = i64::from(s.number(at).or(s.is(at, &["a"]).then_some(1))?);
    let shift = |from| match s.word(at + 1) {
        "day" | "days" => add_days(from, count),
        "week" | "weeks" => add_days(from, count * 7),
        "fortnight" => add_days(from, count * 14),
        "month" | "months" => add_months(from, count),
        _ => None,
    };
    let from_today = shift(today)?;
    if s.is(at + 2, &["from", "after", "on"]) || !s.follows(at, &["in"]) {
        let base = s.past(s.past(at + 2, &["from", "after", "on"]), &["this"]);
        if s.word(base) == "now" {
            return one(Some(from_today), base + 1);
        } else if let Some((days, end)) = NEAR_DAYS.at(s, base) {
            return one(add_days(today, days).and_then(shift), end);
        } else if let Some((weekday, end)) = WEEKDAYS.at(s, base) {
            let date = match s.follows(at, &["in"]) {
                true => weekday_of_week(from_today, 0, weekday),
                false => next_weekday(today, weekday).and_then(shift),
            };
            return one(date, end);
        }
    }
    one(Some(from_today), s.past(at + 2, &["time"])).filter(|_| s.follows(at, &["in", "after"]))
}

/// "Friday", "next Friday", "Friday next week", "next week on Friday", "Friday the 8th".
fn weekday(s: &Sentence, at: usize, context: &Context) -> Found {
    let today = context.now.date();
    let (mut weeks, mut start) = (None, s.past(at, &["this"]));
    if let Some((ahead, end)) = WEEKS.at(s, at) {
        (weeks, start) = (Some(ahead), s.past(s.past(end, &[","]), &["on"]));
    } else if s.is(start, &["next", "following"]) {
        (weeks, start) = (Some(1), start + 1);
    }
    let is_coming = s.is(start, &["coming", "upcoming"]);
    let (weekday, mut end) = WEEKDAYS.at(s, start + usize::from(is_coming))?;
    if start == at && !is_coming && !is_day_here(s, at) {
        return None;
    }
    if let Some((dates, end)) = date_after_weekday(s, end, context) {
        return Some((agree(dates, weekday, today), end));
    }
    if let Some((ahead, after)) = WEEKS.at(s, s.past(end, &["of", ","])) {
        (weeks, end) = (Some(ahead), after);
    } else if let (Some((dates, after)), "in") = (offset(s, end + 1, today), s.word(end)) {
        return one(dates.first().and_then(|date| weekday_of_week(*date, 0, weekday)), after);
    } else if s.word(end) == "week" {
        return one(next_weekday(today, weekday).and_then(|date| add_days(date, 7)), end + 1);
    }
    let date = match weeks {
        _ if s.follows(at, &["last"]) => return None,
        Some(weeks @ 1..) => weekday_of_week(today, weeks, weekday),
        _ => next_weekday(add_days(today, is_coming.into())?, weekday),
    };
    one(date, end)
}

/// "The first Friday of February". "A Friday in February" is a doubt.
fn weekday_of_month(s: &Sentence, at: usize, today: Date) -> Found {
    let nth = match s.ordinal(at) {
        Some(nth) => i8::try_from(nth).ok(),
        None => (s.word(at) == "last").then_some(-1),
    };
    let (weekday, link) = WEEKDAYS.at(s, at + usize::from(nth.is_some()))?;
    let month_at = Some(link + 1).filter(|_| s.is(link, &["of", "in"]))?;
    let (ahead, end) = MONTHS_AHEAD.at(s, month_at).or_else(|| {
        let (month, end) = MONTHS.at(s, month_at)?;
        Some(((i64::from(month) - i64::from(today.month())).rem_euclid(12), end))
    })?;
    let month = add_months(today, ahead)?;
    one(nth.and_then(|nth| month.nth_weekday_of_month(nth, weekday).ok()), end)
}

/// "Sat", "sun" and "wed" are also plain words: "we sat in the sun", "we'd like".
fn is_day_here(s: &Sentence, at: usize) -> bool {
    match s.word(at) {
        "sat" => !s.follows(at, &["we", "i", "be", "get", "were", "was", "been", "are"]),
        "sun" => !s.follows(at, &["the", "of", "some", "no", "direct", "afternoon", "evening"]),
        "wed" => {
            s.typed(at..at + 1).len() == 3
                && !s.is(at + 1, &["like", "love", "prefer", "be", "want", "need", "rather"])
        }
        _ => true,
    }
}

fn date_after_weekday(s: &Sentence, end: usize, context: &Context) -> Found {
    let at = s.past(s.past(s.past(end, &["night", "evening"]), &[",", ".", "("]), &["the"]);
    calendar_date(s, at, context).or_else(|| {
        let day = s.ordinal(at).filter(|_| s.digits(at) > 0)?;
        one(next_day_of_month(context.now.date(), day), at + 1)
    })
}

/// The dates that fall on the weekday or, if none does, both readings as a doubt.
fn agree(mut dates: Vec<Date>, weekday: Weekday, today: Date) -> Vec<Date> {
    if dates.iter().any(|date| date.weekday() == weekday) {
        dates.retain(|date| date.weekday() == weekday);
    } else if let Some(&date) = dates.first() {
        let nearest = next_weekday(add_days(date, -3).unwrap_or(date).max(today), weekday);
        dates.extend(nearest);
    }
    dates
}

fn calendar_date(s: &Sentence, at: usize, context: &Context) -> Found {
    numeric_date(s, at, context)
        .or_else(|| month_first(s, at, context.now.date()))
        .or_else(|| day_first(s, at, context))
}

fn day_number(s: &Sentence, at: usize) -> Option<u32> {
    let is_clock =
        s.number_after(at + 1, &[":", "."]).is_some() || s.follows(at, &[":"]) && s.is_glued(at);
    let cardinal = s.number(at).filter(|_| !is_clock && !NOT_DAYS.starts(s, at + 1));
    s.ordinal(at).or(cardinal).filter(|day| (1..=31).contains(day))
}

/// Completes a day and month with the year that may follow.
fn with_year(s: &Sentence, end: usize, today: Date, month: u32, day: u32) -> Found {
    let at = s.past(end, &[",", "of"]);
    // Further off, "2030" is half past eight.
    let is_near = |year: &u32| (-30..=2).contains(&(i64::from(*year) - i64::from(today.year())));
    let year = s.number(at).filter(is_near);
    one(day_and_month(today, year, month, day), if year.is_some() { at + 1 } else { end })
}

/// "March 5", "Feb. the seventh, 2027".
fn month_first(s: &Sentence, at: usize, today: Date) -> Found {
    let (month, end) = MONTHS.at(s, at)?;
    let day_at = s.past(s.past(end, &["."]), &["the"]);
    with_year(s, day_at + 1, today, month, day_number(s, day_at)?)
}

/// "5 March", "the 5th of this month", "on the 5th".
fn day_first(s: &Sentence, at: usize, context: &Context) -> Found {
    let (day, today) = (day_number(s, at)?, context.now.date());
    let next = s.past(s.past(at + 1, &["day"]), &["of"]);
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
        return one(day_of_month(today, months, day), end);
    }
    let date = match MONTHS_AHEAD.before(s, LEAD_INS.skip_back(s, at)) {
        Some((months, _)) => day_of_month(today, months, day),
        None => next_day_of_month(today, day),
    };
    one(date, at + 1).filter(|_| is_day_without_month(s, at, context))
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

/// "This weekend" and "next week" narrow the date without giving it.
fn period(s: &Sentence, at: usize, today: Date) -> Found {
    let month =
        || MONTHS.at(s, at).filter(|_| s.follows(at, &["in", "next", "early", "late", "mid"]));
    if let Some(end) = MOVABLE_DAYS.at(s, at).or_else(|| month().map(|(_, end)| end)) {
        return one(None, end);
    }
    let (weeks, end) = WEEKS.at(s, at)?;
    let first = if (at..end).any(|at| s.word(at) == "weekend") { 5 } else { 0 };
    let days = Weekday::Monday.cycle_forward().take(7).skip(first);
    let dates = days.filter_map(|day| weekday_of_week(today, weeks, day));
    Some((dates.filter(|date| *date >= today).collect(), end))
}
