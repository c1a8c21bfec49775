//! A part of every year, such as the months in which a patio is open.

use std::{fmt, str::FromStr};

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Day, Problem, text::with_ascii_digits};
use crate::string_value;

/// A date in any year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MonthDay {
    month: i8,
    day: i8,
}

string_value!([] MonthDay, {"type": "string", "examples": ["04-15"]});

impl From<Date> for MonthDay {
    fn from(date: Date) -> MonthDay {
        MonthDay { month: date.month(), day: date.day() }
    }
}

impl fmt::Display for MonthDay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}-{:02}", self.month, self.day)
    }
}

impl FromStr for MonthDay {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        // 2000 has a 29 February. Slashes are left out: 04/05 differs from country to country.
        let text = format!("2000 {}", with_ascii_digits(text).trim());
        let formats = ["%Y %m-%d", "%Y %d %B", "%Y %d %b", "%Y %B %d", "%Y %b %d"];
        let date = formats.iter().find_map(|format| Date::strptime(format, &text).ok());
        date.map(MonthDay::from).ok_or(Problem::NotMonthDay)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Season {
    pub from: MonthDay,
    /// Its last day. Earlier than `from` means in the next year.
    pub to: MonthDay,
}

impl Season {
    pub fn covers(self, day: Day) -> bool {
        is_in_cycle(self.from, self.to, day.0.into())
    }
}

/// Whether a value lies from `first` to `last`, on a calendar or a clock that wraps around.
pub(crate) fn is_in_cycle<T: Ord>(first: T, last: T, value: T) -> bool {
    if first <= last { first <= value && value <= last } else { first <= value || value <= last }
}
