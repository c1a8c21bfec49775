//! Dates in figures: 2027-01-22, 22/1, 1/22/27, 22.01.2027.

use jiff::civil::Date;

use super::calendar::day_and_month;
use crate::{Asked, Context, text::Sentence};

/// The dates that the figures may mean, and their end.
pub(super) fn numeric_date(
    s: &Sentence,
    at: usize,
    context: &Context,
) -> Option<(Vec<Date>, usize)> {
    let first = s.number(at).filter(|_| s.digits(at) > 0)?;
    let second = s.number_after(at + 1, &["/", "-", "."])?;
    let mark = s.word(at + 1);
    let third = s.number_after(at + 3, &[mark]);
    let today = context.now.date();
    if s.digits(at) == 4 {
        let date = day_and_month(today, Some(first), second, third?);
        return Some((date.into_iter().collect(), at + 5));
    }
    // Without a year, "7-8" is a range, "7.30" a time, and "7/8pm" or "4/5 people" a choice.
    let may_lack_year = mark == "/" || context.asked == [Asked::Date];
    let counts = s.is(at + 3, &["pm", "am", "ish", "people", "of", "guests", ":"]);
    let is_idiom = (first, second) == (24, 7) && context.day_first != Some(true);
    let is_minutes = s.follows(at, &[":", "."]) && s.is_attached(at);
    if (third.is_none() && (!may_lack_year || counts || is_idiom))
        || is_minutes
        || first > 31
        || second > 31
        || second == 0
    {
        return None;
    }
    let year = third.map(|year| if year < 100 { 2000 + year } else { year });
    let day_first = day_and_month(today, year, second, first);
    let month_first = day_and_month(today, year, first, second);
    let mut dates: Vec<_> = match context.day_first {
        Some(true) => day_first.or(month_first).into_iter().collect(),
        Some(false) => month_first.or(day_first).into_iter().collect(),
        None => month_first.into_iter().chain(day_first).collect(),
    };
    dates.dedup();
    Some((dates, if third.is_some() { at + 5 } else { at + 3 }))
}
