//! Dates given by their day of the week.

use jiff::civil::{Date, Weekday};

use super::{
    calendar::{add_days, add_months, next_day_of_month, next_weekday, weekday_of_week},
    date_match::{DateMatch, single_date},
    months::{calendar_date, day_number},
    relative::offset,
};
use crate::{
    Context,
    text::Sentence,
    words::calendar::{MONTHS, MONTHS_AHEAD, WEEKDAYS, WEEKS},
};

/// "Friday", "next Friday", "Friday next week", "next week on Friday", "Friday the 8th".
pub(super) fn weekday(s: &Sentence, at: usize, context: &Context) -> DateMatch {
    let today = context.now.date();
    let (mut weeks, mut start) = (None, s.past(at, &["this"]));
    if let Some((ahead, end)) = WEEKS.at(s, at) {
        (weeks, start) = (Some(ahead), s.past(s.past(end, &[","]), &["on"]));
    } else if s.is(start, &["next", "following"]) {
        (weeks, start) = (Some(1), start + 1);
    }
    let mut is_coming = s.is(start, &["coming", "upcoming"]);
    let (weekday, mut end) = WEEKDAYS.at(s, start + usize::from(is_coming))?;
    if start == at && !is_coming && !is_day_here(s, at) {
        return None;
    }
    if s.word(end) == "coming" {
        (is_coming, end) = (true, end + 1);
    }
    if let Some((dates, end)) = date_after_weekday(s, end, weekday, context) {
        return Some((agree(dates, weekday, today), end));
    }
    if let Some((ahead, after)) = WEEKS.at(s, s.past(end, &["of", ","])) {
        (weeks, end) = (Some(ahead), after);
    } else if let (Some((dates, after)), "in") = (offset(s, end + 1, context), s.word(end)) {
        return single_date(
            dates.first().and_then(|date| weekday_of_week(*date, 0, weekday)),
            after,
        );
    } else if s.word(end) == "next" && !s.is(end + 1, &["to", "door", "month"]) {
        (weeks, end) = (Some(1), end + 1);
    } else if s.word(end) == "after" && s.word(end + 1) == "that" {
        return single_date(None, end + 2);
    } else if s.word(end) == "week" {
        return single_date(
            next_weekday(today, weekday).and_then(|date| add_days(date, 7)),
            end + 1,
        );
    }
    let date = match weeks {
        _ if s.follows(at, &["last"]) => return None,
        Some(weeks @ 1..) => weekday_of_week(today, weeks, weekday),
        _ => next_weekday(add_days(today, is_coming.into())?, weekday),
    };
    single_date(date, end)
}

/// "The first Friday of February". "A Friday in February" matches with no date, which becomes a
/// doubt.
pub(super) fn weekday_of_month(s: &Sentence, at: usize, today: Date) -> DateMatch {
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
    single_date(nth.and_then(|nth| month.nth_weekday_of_month(nth, weekday).ok()), end)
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

fn date_after_weekday(s: &Sentence, end: usize, weekday: Weekday, context: &Context) -> DateMatch {
    let at = s.past(s.past(end, &["night", "evening"]), &[",", ".", "("]);
    let at = s.past(at + usize::from(s.word(at) == "on" && s.word(at + 1) == "the"), &["the"]);
    calendar_date(s, at, context).or_else(|| {
        let day = day_number(s, at).filter(|_| s.digits(at) > 0)?;
        let date = next_day_of_month(context.now.date(), day)?;
        // The 15 of "Friday 15" is a day only if that is a Friday, and the 7 of "Friday 7" never.
        let is_day = s.ordinal(at).is_some() || day > 12 && date.weekday() == weekday;
        single_date(Some(date), at + 1).filter(|_| is_day)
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
