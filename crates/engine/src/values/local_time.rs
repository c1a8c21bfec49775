//! Local time, which is what a restaurant promises, and the zone that turns it into an instant.

use std::{fmt, str::FromStr};

use jiff::{
    Timestamp,
    civil::DateTime,
    fmt::temporal::Pieces,
    tz::{AmbiguousOffset, Offset, TimeZone},
};

use super::{
    ClockTime, Day, Instant, Minute, Problem, calendar::restore_plus, text::with_ascii_digits,
};
use crate::string_value;

/// A time on the venue's wall clock. It has an offset only where the clock shows it twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    civil: DateTime,
    offset: Option<Offset>,
}

/// A time as a caller wrote it, which may be in another zone, or never happen at the venue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenTime(LocalTime);

string_value!([] LocalTime, {"type": "string", "examples": ["2026-11-14T19:00"]});
string_value!([] GivenTime, {"type": "string", "examples": ["2026-11-14T19:00"]});

impl LocalTime {
    pub fn on(day: Day, time: ClockTime) -> LocalTime {
        LocalTime { civil: day.at(time.minutes()), offset: None }
    }

    /// The calendar date, which after midnight is not the service day.
    pub fn date(self) -> Day {
        Day(self.civil.date())
    }

    pub fn wall_clock(self) -> (Day, jiff::civil::Time) {
        (self.date(), self.civil.time())
    }

    /// Such as "19:00".
    pub fn clock(self) -> String {
        self.civil.strftime("%H:%M").to_string()
    }

    /// The wall clock so many minutes after the start of `day`.
    pub fn after(day: Day, minutes: i64) -> LocalTime {
        LocalTime { civil: day.at(minutes), offset: None }
    }

    /// Minutes on the wall clock since the start of `day`.
    pub fn minutes_into(self, day: Day) -> i64 {
        self.civil.duration_since(day.at(0)).as_mins()
    }
}

impl fmt::Display for LocalTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Searches print little else, and this is several times quicker than `write!`.
        let at = self.civil;
        let (century, year) = ((at.year() / 100) as i8, (at.year() % 100) as i8);
        let pairs = [century, year, at.month(), at.day(), at.hour(), at.minute()];
        let mut text = *b"0000-00-00T00:00";
        for (place, pair) in [0, 2, 5, 8, 11, 14].into_iter().zip(pairs) {
            text[place] += pair as u8 / 10;
            text[place + 1] += pair as u8 % 10;
        }
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)?;
        let Some(minutes) = self.offset.map(|offset| offset.seconds() / 60) else { return Ok(()) };
        let sign = if minutes < 0 { '-' } else { '+' };
        write!(f, "{sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60)
    }
}

impl FromStr for LocalTime {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = with_ascii_digits(text);
        let text = restore_plus(&text);
        let pieces = Pieces::parse(text.as_bytes()).map_err(|_| Problem::NotDateTime)?;
        let time = pieces.time().ok_or(Problem::NotDateTime)?;
        if pieces.time_zone_annotation().is_some() && pieces.offset().is_none() {
            return Err(Problem::ZoneWithoutOffset);
        }
        let civil = Day::checked(pieces.date())?.0.at(time.hour(), time.minute(), 0, 0);
        Ok(LocalTime { civil, offset: pieces.to_numeric_offset() })
    }
}

impl fmt::Display for GivenTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<LocalTime> for GivenTime {
    fn from(time: LocalTime) -> GivenTime {
        GivenTime(time)
    }
}

impl FromStr for GivenTime {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        // Well inside what can be stored, whatever an offset or a service day makes of it.
        let (first, last) = (1980, 2199);
        let time =
            Some(text.parse::<LocalTime>()?).filter(|t| (first..=last).contains(&t.civil.year()));
        time.map(GivenTime).ok_or(Problem::YearOutOfRange { first, last })
    }
}

/// An IANA time zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

string_value!([] Zone, {"type": "string", "examples": ["America/New_York"]});

impl Zone {
    pub const UTC: Zone = Zone(TimeZone::UTC);

    /// The local time that a booking asks for. One that is skipped or repeated is not guessed at.
    pub fn resolve(&self, GivenTime(given): GivenTime) -> Result<LocalTime, Problem> {
        if given.offset.is_some() {
            return Ok(self.local(self.roughly(GivenTime(given))));
        }
        match self.readings(given.civil)[..] {
            [(_, only)] => Ok(only),
            [(_, first), (_, second)] => Err(Problem::RepeatedTime { first, second }),
            _ => Err(Problem::SkippedTime),
        }
    }

    /// As `resolve`, but guesses at a skipped or repeated time. That is good enough for a search.
    pub fn roughly(&self, GivenTime(given): GivenTime) -> Minute {
        match (given.offset, self.0.to_ambiguous_timestamp(given.civil).offset()) {
            (Some(offset), _) | (None, AmbiguousOffset::Unambiguous { offset }) => {
                shifted(given.civil, offset)
            }
            // A time that is skipped counts as the moment at which the clocks jump.
            (None, AmbiguousOffset::Gap { after, .. }) => {
                let jump = self.0.following(timestamp(shifted(given.civil, after))).next();
                jump.map_or_else(|| self.minute(given), |jump| super::minute_of(jump.timestamp()))
            }
            _ => self.minute(given),
        }
    }

    /// The instant of a promised time. It follows the zone, should the zone be corrected.
    pub fn minute(&self, time: LocalTime) -> Minute {
        let offset = match self.0.to_ambiguous_timestamp(time.civil).offset() {
            AmbiguousOffset::Unambiguous { offset } => offset,
            AmbiguousOffset::Fold { after, .. } if time.offset == Some(after) => after,
            AmbiguousOffset::Fold { before, .. } | AmbiguousOffset::Gap { before, .. } => before,
        };
        shifted(time.civil, offset)
    }

    pub fn instant(&self, time: LocalTime) -> Instant {
        Instant(timestamp(self.minute(time)))
    }

    pub fn local(&self, minute: Minute) -> LocalTime {
        let offset = self.0.to_offset(timestamp(minute));
        let civil = offset.to_datetime(timestamp(minute));
        let twice = self.0.to_ambiguous_timestamp(civil).is_ambiguous();
        LocalTime { civil, offset: twice.then_some(offset) }
    }

    /// As `local`, but without finding out whether the clock shows that time twice. It is enough
    /// to tell the date and the service day.
    pub(crate) fn wall_clock(&self, minute: Minute) -> LocalTime {
        LocalTime { civil: self.0.to_datetime(timestamp(minute)), offset: None }
    }

    /// Such as 2026-11-12T18:20:00-05:00.
    pub fn show(&self, instant: Timestamp) -> String {
        instant.display_with_offset(self.0.to_offset(instant)).to_string()
    }

    pub fn start_of(&self, day: Day) -> Minute {
        self.minute(LocalTime { civil: day.at(0), offset: None })
    }

    /// Each instant at which the wall clock shows `civil`: none, one or two.
    pub(crate) fn readings(&self, civil: DateTime) -> smallvec::SmallVec<[(Minute, LocalTime); 2]> {
        let reading = |offset, twice: bool| {
            (shifted(civil, offset), LocalTime { civil, offset: twice.then_some(offset) })
        };
        match self.0.to_ambiguous_timestamp(civil).offset() {
            AmbiguousOffset::Unambiguous { offset } => smallvec::smallvec![reading(offset, false)],
            AmbiguousOffset::Fold { before, after } => {
                [reading(before, true), reading(after, true)].into()
            }
            AmbiguousOffset::Gap { .. } => Default::default(),
        }
    }
}

fn shifted(civil: DateTime, offset: Offset) -> Minute {
    const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);
    civil.duration_since(EPOCH).as_mins() - i64::from(offset.seconds() / 60)
}

pub(crate) fn timestamp(minute: Minute) -> Timestamp {
    Timestamp::from_second(minute * 60).unwrap_or(Timestamp::MAX)
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.iana_name().unwrap_or("UTC"))
    }
}

impl FromStr for Zone {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let zone = TimeZone::get(text.trim()).ok().filter(|zone| !zone.is_unknown());
        zone.map(Zone).ok_or(Problem::NotTimeZone)
    }
}
