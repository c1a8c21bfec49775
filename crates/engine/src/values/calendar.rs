//! Days, times of day and instants.

use std::{borrow::Cow, fmt, ops::RangeInclusive, str::FromStr};

use jiff::{
    SignedDuration, Timestamp,
    civil::{self, Date, DateTime},
};

use super::{Problem, text::with_ascii_digits};
use crate::string_value;

/// Minutes since the Unix epoch: the book's unit of time.
pub type Minute = i64;

pub fn minute_of(instant: Timestamp) -> Minute {
    instant.as_second().div_euclid(60)
}

/// Far from the ends of the calendar, so that no sum of days or minutes can overflow.
const YEARS: RangeInclusive<i16> = 1900..=2299;

/// A date. As a service day, it also covers shifts that run on past its midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub(crate) Date);

string_value!([] Day, {"type": "string", "format": "date"});

impl Day {
    pub(super) fn checked(date: Date) -> Result<Day, Problem> {
        let problem = Problem::YearOutOfRange { first: *YEARS.start(), last: *YEARS.end() };
        if YEARS.contains(&date.year()) { Ok(Day(date)) } else { Err(problem) }
    }

    pub fn plus(self, days: i64) -> Day {
        Day(self.0.saturating_add(SignedDuration::from_hours(24 * days)))
    }

    pub fn days_since(self, earlier: Day) -> i64 {
        self.0.duration_since(earlier.0).as_hours() / 24
    }

    pub fn weekday(self) -> Weekday {
        Weekday(self.0.weekday())
    }

    /// What a wall clock shows this many minutes after the day's start. It may pass midnight.
    pub(crate) fn at(self, minutes: i64) -> DateTime {
        DateTime::from(self.0).saturating_add(SignedDuration::from_mins(minutes))
    }
}

impl TryFrom<Date> for Day {
    type Error = Problem;

    fn try_from(date: Date) -> Result<Day, Problem> {
        Day::checked(date)
    }
}

impl From<Day> for Date {
    fn from(day: Day) -> Date {
        day.0
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = with_ascii_digits(text);
        // Numbers with the year last are left out: 01/02 is a different day in different countries.
        let formats = ["%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y"];
        let date = formats.iter().find_map(|format| Date::strptime(format, text.trim()).ok());
        Day::checked(date.ok_or(Problem::NotDate)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weekday(civil::Weekday);

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

string_value!([] Weekday, {
    "type": "string", "enum": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
});

impl Weekday {
    pub fn all() -> impl Iterator<Item = Weekday> {
        civil::Weekday::Monday.cycle_forward().take(7).map(Weekday)
    }

    fn name(self) -> &'static str {
        WEEKDAYS[self.0.to_monday_zero_offset() as usize]
    }
}

impl fmt::Display for Weekday {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name()[..3])
    }
}

impl FromStr for Weekday {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim().trim_end_matches('.').to_ascii_lowercase();
        let day = Weekday::all().find(|day| text.len() >= 3 && day.name().starts_with(&text));
        day.ok_or(Problem::NotWeekday)
    }
}

/// A time of day, to the minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClockTime(u16);

string_value!([] ClockTime, {"type": "string", "examples": ["19:00"]});

impl ClockTime {
    pub const EVENING: ClockTime = ClockTime(19 * 60);

    pub fn minutes(self) -> i64 {
        self.0.into()
    }

    fn read(text: &str) -> Option<ClockTime> {
        let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit());
        let half = text[digits.len()..].replace(|c: char| c == '.' || c.is_whitespace(), "");
        let parts: Vec<&str> = digits.split([':', '.', 'h']).collect();
        let (hour, minute): (u16, u16) = match parts[..] {
            // A bare 7 could be morning or evening.
            [hour] if !half.is_empty() => (hour.parse().ok()?, 0),
            [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => {
                (hour.parse().ok()?, minute.parse().ok()?)
            }
            _ => return None,
        };
        let hour = match (half.as_str(), hour, minute) {
            (_, _, 60..) => return None,
            ("" | "h", 0..24, _) | ("" | "h", 24, 0) => hour % 24,
            ("am", 1..=12, _) => hour % 12,
            ("pm", 1..=12, _) => hour % 12 + 12,
            _ => return None,
        };
        Some(ClockTime(hour * 60 + minute))
    }
}

impl From<civil::Time> for ClockTime {
    fn from(time: civil::Time) -> ClockTime {
        ClockTime(time.hour() as u16 * 60 + time.minute() as u16)
    }
}

impl fmt::Display for ClockTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

impl FromStr for ClockTime {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let time = ClockTime::read(&with_ascii_digits(text).trim().to_ascii_lowercase());
        time.ok_or(Problem::NotTimeOfDay)
    }
}

/// A point in time, written by RFC 3339.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(pub Timestamp);

string_value!([] Instant, {"type": "string", "format": "date-time"});

impl fmt::Display for Instant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Instant {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let problem = Problem::NotInstant;
        restore_plus(text).parse().map(Instant).map_err(|_| problem)
    }
}

/// A query string turns the plus of `19:00+01:00` into a space.
pub(super) fn restore_plus(text: &str) -> Cow<'_, str> {
    match text.trim().rsplit_once(' ') {
        Some((time, offset)) if time.contains(':') && offset.len() == 5 => {
            format!("{time}+{offset}").into()
        }
        _ => text.trim().into(),
    }
}
