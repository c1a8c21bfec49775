//! The grammar of dates: the order in which the rules are tried, and periods such as "next week".

use jiff::civil::{Date, Weekday};

use super::{
    calendar::{add_days, weekday_of_week},
    date_match::{DateMatch, single_date},
    months::calendar_date,
    relative::{named_day, offset},
    weekdays::{weekday, weekday_of_month},
};
use crate::{
    Context,
    mentions::Mention,
    text::{Lexicon, Sentence},
    words::calendar::{MONTHS, MOVABLE_DAYS, WEEKS},
};

static NEIGHBOURS: Lexicon<i64> = Lexicon::new(&[
    (1, "or the day after, or the next day, or the night after, or the next night"),
    (-1, "or the day before, or the night before"),
]);

pub(super) fn find(s: &mut Sentence, context: &Context, mentions: &mut Vec<Mention<Vec<Date>>>) {
    s.scan(|s, at| {
        let today = context.now.date();
        let plain = offset(s, at, context)
            .or_else(|| weekday_of_month(s, at, today))
            .or_else(|| weekday(s, at, context))
            .or_else(|| calendar_date(s, at, context))
            .or_else(|| named_day(s, at, today));
        // "Today" in "I will pay today" and "next week" in "next week, on the 14th" are weak, so a
        // more exact date replaces them.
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

/// "This weekend" and "next week" narrow the date without giving it.
fn period(s: &Sentence, at: usize, today: Date) -> DateMatch {
    let month =
        || MONTHS.at(s, at).filter(|_| s.follows(at, &["in", "next", "early", "late", "mid"]));
    if let Some(end) = MOVABLE_DAYS.at(s, at).or_else(|| month().map(|(_, end)| end)) {
        return single_date(None, end);
    }
    let (weeks, end) = WEEKS.at(s, at)?;
    let first = if (at..end).any(|at| s.word(at) == "weekend") { 5 } else { 0 };
    let days = Weekday::Monday.cycle_forward().take(7).skip(first);
    let dates = days.filter_map(|day| weekday_of_week(today, weeks, day));
    Some((dates.filter(|date| *date >= today).collect(), end))
}
