//! Dates given by a name, such as "tomorrow", or by their distance from another day.

use jiff::civil::Date;

use super::{
    calendar::{add_days, add_months, day_and_month, next_weekday, weekday_of_week},
    date_match::{DateMatch, single_date},
    months::calendar_date,
};
use crate::{
    Context,
    text::{Phrases, Sentence},
    words::calendar::{HOLIDAYS, NEAR_DAYS, WEEKDAYS},
};

/// After these, "today" is not the date of a booking: "that's all I need today".
static FAREWELLS: Phrases = Phrases::new(
    "all for, all i need, all i needed, all i need for, it for, else, else for, help, are you, \
     you doing, enough for",
);

/// So it is a few words after these.
static CLOSINGS: Phrases = Phrases::new("thats all, is all, be all, nothing else, nothing more");

/// "Tomorrow", "tomorrow week", "Christmas Eve".
pub(super) fn named_day(s: &Sentence, at: usize, today: Date) -> DateMatch {
    if let Some((days, end)) = NEAR_DAYS.at(s, at) {
        let is_farewell = s.word(at) == "today"
            && (CLOSINGS.is_in(s, at.saturating_sub(7)..at)
                || FAREWELLS.before(s, at).is_some_and(|start| {
                    s.word(start) != "it" || s.follows(start, &["thats", "is", "be"])
                }));
        // Nor is "we had pizza yesterday" about the date of a booking.
        let is_about_past = days < 0 && at > 0 && !s.follows(at, &["for"]);
        let week = s.past(end, &["week"]);
        return single_date(add_days(today, days + if week > end { 7 } else { 0 }), week)
            .filter(|_| !is_farewell && !is_about_past);
    }
    let ((month, day), end) = HOLIDAYS.at(s, at)?;
    // A Christmas party is seldom on Christmas Day.
    let is_theme = end == at + 1 && s.is(end, &["party", "do", "menu", "drinks", "meal"]);
    single_date(day_and_month(today, None, month, day), end).filter(|_| !is_theme)
}

/// "In two weeks", "3 days from now", "a week on Friday", "the night before Christmas".
pub(super) fn offset(s: &Sentence, at: usize, context: &Context) -> DateMatch {
    // In "for 2 day after tomorrow", the number counts no days.
    if s.number(at).is_some() && NEAR_DAYS.at(s, at + 1).is_some() {
        return None;
    }
    let (today, link) = (context.now.date(), at + 2);
    let count = i64::from(s.number(at).or(s.is(at, &["a", "the"]).then_some(1))?);
    let count = if s.word(link) == "before" { -count } else { count };
    let shift = |from| match s.word(at + 1) {
        "day" | "days" => add_days(from, count),
        "night" if s.is(link, &["before", "after"]) => add_days(from, count),
        "week" | "weeks" => add_days(from, count * 7),
        "fortnight" => add_days(from, count * 14),
        "month" | "months" => add_months(from, count),
        _ => None,
    };
    let from_today = shift(today)?;
    let is_in = s.follows(at, &["in", "after"]) && s.word(at) != "the";
    let base_at = s.past(s.past(link, &["from", "after", "before", "on"]), &["this"]);
    let is_linked = s.is(link, &["from", "after", "before"])
        || s.word(at + 1).starts_with("week") && s.word(at) != "the";
    if let Some((weekday, end)) =
        WEEKDAYS.at(s, base_at).filter(|_| is_in && !s.is(link, &["from"]))
    {
        return single_date(weekday_of_week(from_today, 0, weekday), end);
    }
    if let Some((dates, end)) = base(s, base_at, context).filter(|_| is_linked) {
        return Some((dates.into_iter().filter_map(shift).collect(), end));
    }
    single_date(Some(from_today), s.past(link, &["time"])).filter(|_| is_in)
}

/// The day that an offset counts from.
fn base(s: &Sentence, at: usize, context: &Context) -> DateMatch {
    let today = context.now.date();
    match WEEKDAYS.at(s, at) {
        Some((weekday, end)) => single_date(next_weekday(today, weekday), end),
        None if s.word(at) == "now" => single_date(Some(today), at + 1),
        None => named_day(s, at, today).or_else(|| calendar_date(s, s.past(at, &["the"]), context)),
    }
}
