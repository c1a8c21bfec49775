//! Date arithmetic that returns None, and never panics, when a date is out of range.

use jiff::{
    Span,
    civil::{Date, Weekday},
};

pub(super) fn date(year: i64, month: u32, day: u32) -> Option<Date> {
    Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()
}

pub(super) fn add_days(from: Date, days: i64) -> Option<Date> {
    from.checked_add(Span::new().try_days(days).ok()?).ok()
}

pub(super) fn add_months(from: Date, months: i64) -> Option<Date> {
    from.checked_add(Span::new().try_months(months).ok()?).ok()
}

/// This day and month in the given year, or else when it next comes, today included.
pub(super) fn day_and_month(today: Date, year: Option<u32>, month: u32, day: u32) -> Option<Date> {
    match year {
        Some(year) => date(year.into(), month, day),
        None => (0..=1)
            .filter_map(|ahead| date(i64::from(today.year()) + ahead, month, day))
            .find(|date| *date >= today),
    }
}

/// This day of the month that lies `months` ahead.
pub(super) fn day_of_month(today: Date, months: i64, day: u32) -> Option<Date> {
    add_months(today, months)?.with().day(day.try_into().ok()?).build().ok()
}

/// When this day of the month next comes, today included.
pub(crate) fn next_day_of_month(today: Date, day: u32) -> Option<Date> {
    (0..=2).filter_map(|months| day_of_month(today, months, day)).find(|date| *date >= today)
}

/// When this weekday next comes, today included.
pub(super) fn next_weekday(today: Date, weekday: Weekday) -> Option<Date> {
    add_days(today, today.weekday().until(weekday).into())
}

/// This weekday in the week that lies `weeks` ahead. Weeks start on Monday.
pub(super) fn weekday_of_week(today: Date, weeks: i64, weekday: Weekday) -> Option<Date> {
    let days = weekday.to_monday_zero_offset() - today.weekday().to_monday_zero_offset();
    add_days(today, weeks * 7 + i64::from(days))
}
