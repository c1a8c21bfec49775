//! Dates and times, with the day before the month and a 24-hour clock.

use jiff::civil::Date;
use maitre_engine::{Day, LocalTime};

use crate::date_style::DateStyle;

pub(crate) fn date(day: Day, style: DateStyle) -> String {
    let format = match style {
        DateStyle::Full => "%A %-d %B %Y",
        DateStyle::Long => "%A %-d %B",
        DateStyle::Short => "%a %-d %b",
        DateStyle::DayMonthYear => "%-d %b %Y",
        DateStyle::DayMonth => "%-d %b",
        DateStyle::WeekdayDay => "%a %-d",
        DateStyle::Weekday => "%a",
        DateStyle::DayOfMonth => "%-d",
    };
    Date::from(day).strftime(format).to_string()
}

pub(crate) fn date_time(at: LocalTime) -> String {
    let (day, time) = at.wall_clock();
    Date::from(day).to_datetime(time).strftime("%A %-d %B %Y at %H:%M").to_string()
}
