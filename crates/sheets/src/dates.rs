//! Dates and times, in any common spelling.

use std::{str::FromStr, sync::LazyLock};

use jiff::{SignedDuration, civil};
use maitre_engine::{ClockTime, Day};
use regex::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl FromStr for DateOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<DateOrder, Self::Err> {
        match &*text.to_ascii_lowercase() {
            "dmy" => Ok(DateOrder::DayFirst),
            "mdy" => Ok(DateOrder::MonthFirst),
            _ => Err("must be dmy or mdy"),
        }
    }
}

/// In English, French, German, Spanish, Italian, Portuguese and Dutch.
const MONTHS: [&str; 12] = [
    "january janvier januari enero gennaio janeiro",
    "february fevrier februari febrero febbraio fevereiro",
    "march mars marz maerz mrz marzo marco maart mrt",
    "april avril abril aprile",
    "may maio mayo maggio mei",
    "june juin juni junio giugno junho",
    "july juillet juli julio luglio julho",
    "augustus aout agosto",
    "september septembre septiembre settembre setembro",
    "october octobre oktober octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december decembre dezember diciembre dicembre dezembro",
];

#[expect(clippy::unwrap_used, reason = "the pattern is fixed")]
static TIME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?x-u) (^|[a-z,@\ ]) (\d{1,2})
          (?: [:h](\d\d) (:\d\d(?:[.,]\d+)?)? | \.(\d\d)(?:\ ?(?:uhr|h))?$
            | \ ?(?:h|uhr)\b | (?:\.(\d\d))?\ ?([ap])\.?\ ?m\b )
          (?: \ ?([ap])(?:\.?\ ?m)?\b )?
          (?: \.?\ ?(?:(?:utc|gmt)?([+-]\d\d(?::?\d\d)?)|(z|utc|gmt))\b )?",
    )
    .unwrap()
});

/// A date whose first two numbers may be either way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Date {
    Known(Day),
    Numbers { first: i8, second: i8, year: i16 },
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct When {
    pub date: Option<Date>,
    pub time: Option<ClockTime>,
    /// Such as `Z` or `+01:00`.
    pub offset: String,
    /// The time has am or pm, or is part of a whole timestamp.
    pub has_half_of_day: bool,
}

fn day(year: i16, month: i8, day: i8) -> Option<Day> {
    civil::Date::new(year, month, day).ok()?.try_into().ok()
}

impl Date {
    pub(crate) fn day(self, order: DateOrder) -> Option<Day> {
        match (self, order) {
            (Date::Known(day), _) => Some(day),
            (Date::Numbers { first, second, year }, DateOrder::DayFirst) => {
                day(year, second, first)
            }
            (Date::Numbers { first, second, year }, _) => day(year, first, second),
        }
    }

    fn read(text: &str) -> Option<Date> {
        let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let numbers: Vec<&str> = runs.take(4).collect();
        let year = |digits: &str| match (digits.len(), digits.parse::<i16>().ok()?) {
            (2, year) => Some(year + if year < 80 { 2000 } else { 1900 }),
            (length, year) => (length == 4).then_some(year),
        };
        let known = |y, month: Option<i8>, d: &str| {
            Some(Date::Known(day(year(y)?, month?, d.parse().ok()?)?))
        };
        match numbers[..] {
            [all] if all.len() == 8 => known(&all[..4], all[4..6].parse().ok(), &all[6..]),
            [y, m, d] if y.len() == 4 => known(y, m.parse().ok(), d),
            [a, b, y] => Some(Date::Numbers {
                first: a.parse().ok()?,
                second: b.parse().ok()?,
                year: year(y)?,
            }),
            [y, d] if y.len() == 4 => known(y, month_in(text), d),
            [d, y] => known(y, month_in(text), d),
            _ => None,
        }
    }
}

/// The month that `text` names. The last match counts, since a weekday before it can look like a
/// month, as Spanish `mar` does.
fn month_in(text: &str) -> Option<i8> {
    let words = text.rsplit(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() >= 3);
    let month =
        |word| MONTHS.iter().position(|all| all.split(' ').any(|name| name.starts_with(word)));
    words.filter_map(month).next().map(|n| n as i8 + 1)
}

/// A spreadsheet's count of days, as a date, a time or both.
pub(crate) fn from_serial(days: f64) -> Option<String> {
    let minutes = Some((days * 1440.0).round() as i64).filter(|n| (0..1 << 30).contains(n))?;
    let at = civil::datetime(1899, 12, 30, 0, 0, 0, 0)
        .checked_add(SignedDuration::from_mins(minutes))
        .ok()?;
    let format = match (days < 2.0, minutes % 1440 == 0) {
        (true, _) => "%H:%M",
        (false, true) => "%Y-%m-%d",
        (false, false) => "%Y-%m-%d %H:%M",
    };
    Some(at.strftime(format).to_string())
}

/// A database's seconds or milliseconds since 1970.
fn from_unix(cell: &str) -> Option<String> {
    let number: i64 = cell.parse().ok()?;
    // These span 2001 to 2033. Ten digits that start with 20 are rather a date and an hour.
    let is_likely = |seconds: &i64| (1_000_000_000..2_000_000_000).contains(seconds);
    let seconds = [number, number / 1000].into_iter().find(is_likely)?;
    Some(jiff::Timestamp::from_second(seconds).ok()?.to_string())
}

pub(crate) fn is_date(cell: &str) -> bool {
    cell.len() <= 40 && When::read(cell).date.is_some()
}

impl When {
    /// Reads a date, a time or both. A part that cannot be read is None.
    pub(crate) fn read(cell: &str) -> When {
        if cell.len() > 100 {
            return When::default();
        }
        let number = cell.replace(',', ".").parse::<f64>().ok();
        let is_serial = |days: &f64| {
            (29_000.0..110_000.0).contains(days)
                || *days < 1.0 && cell.len() != 4 && cell.len() != 5
        };
        let serial = number.filter(is_serial).and_then(from_serial).or_else(|| from_unix(cell));
        let text = maitre_places::in_ascii(serial.as_deref().unwrap_or(cell)).to_lowercase();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let Some(found) = TIME.captures(&text) else {
            return When { date: Date::read(&text), ..When::default() };
        };
        let part = |groups: &[usize]| groups.iter().find_map(|&n| found.get(n)).map(|m| m.as_str());
        let (hour, minute) = (&found[2], part(&[3, 5, 6]).unwrap_or("00"));
        let half = part(&[7, 8]).map(|half| format!("{half}m")).unwrap_or_default();
        // With neither a T nor seconds, 12:00-14:00 is a period, of which the start counts.
        let is_stamp = &found[1] == "t" || part(&[4]).is_some();
        let offset = part(&[9]).filter(|_| is_stamp).or(part(&[10]).map(|_| "Z"));
        let whole = found.get_match();
        When {
            date: Date::read(&format!(
                "{} {}",
                &text[..whole.start() + found[1].len()],
                &text[whole.end()..]
            )),
            time: format!("{hour}:{minute}{half}").parse().ok(),
            offset: offset.unwrap_or_default().into(),
            has_half_of_day: !half.is_empty() || &found[1] == "t" || offset.is_some(),
        }
    }

    /// In a column of times, 1930, 19 and a spreadsheet's 0.75 are times too.
    pub(crate) fn read_time(cell: &str) -> When {
        let when = When::read(cell);
        let bare = match cell.parse::<u16>() {
            Ok(number) if cell.len() >= 3 => Some(format!("{}:{:02}", number / 100, number % 100)),
            Ok(hour @ 13..24) => Some(format!("{hour}:00")),
            _ => cell.parse().ok().filter(|days| *days < 1.0).and_then(from_serial),
        };
        When { time: when.time.or_else(|| bare?.parse().ok()), ..when }
    }
}
