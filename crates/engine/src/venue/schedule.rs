//! When a venue seats parties, and for how long.

use std::ops::Range;

use jiff::Timestamp;
use maitre_seating::Span;

use super::{Covers, Shift, SpecialDay, Table, Venue, VenueFile};
use crate::{ClockTime, Day, LocalTime, Minute, Minutes, PartySize, minute_of};

const USUAL_TURN: Minutes = Minutes::of::<90>();

/// A time at which parties are seated.
#[derive(Clone, Copy, Debug)]
pub struct Seating {
    pub at: LocalTime,
    pub minute: Minute,
    /// The end of its pacing interval.
    pub until: Minute,
    /// Its place among the day's shifts.
    pub(crate) shift: usize,
}

impl Shift {
    /// The first and last seatings, in minutes on the wall clock since the day began.
    pub(crate) fn hours(&self) -> (i64, i64) {
        let (first, last) = (self.first_seating.minutes(), self.last_seating.minutes());
        (first, if last < first { last + 1440 } else { last })
    }

    pub fn turn(&self, party: PartySize) -> Minutes {
        let turns = self.turn_times.iter();
        let tightest = turns.clone().filter(|turn| party <= turn.up_to).min_by_key(|t| t.up_to);
        tightest.or(turns.max_by_key(|turn| turn.up_to)).map_or(USUAL_TURN, |turn| turn.minutes)
    }

    pub(crate) fn longest_turn(&self) -> i64 {
        self.turn_times.iter().map(|turn| turn.minutes).max().unwrap_or(USUAL_TURN).into()
    }

    /// How far outside the shift's seatings a time on the wall clock is.
    fn distance(&self, clock: i64) -> i64 {
        let (first, last) = self.hours();
        (first - clock).max(clock - last).max(0)
    }
}

impl VenueFile {
    pub fn special_day(&self, day: Day) -> Option<&SpecialDay> {
        self.special_days.iter().find(|special| special.date == day)
    }

    pub fn shifts_on(&self, day: Day) -> impl Iterator<Item = &Shift> + Clone {
        let special = self.special_day(day);
        let shifts: &[Shift] = match special {
            _ if self.archived_from.is_some_and(|from| from <= day) => &[],
            Some(special) => &special.shifts,
            None if self.closures.iter().any(|closure| closure.covers(day)) => &[],
            None => &self.shifts,
        };
        shifts.iter().filter(move |shift| special.is_some() || shift.days.contains(&day.weekday()))
    }
}

impl Venue {
    /// A service day's seatings, in order. The clocks may skip some or repeat them.
    pub fn seatings(&self, day: Day) -> Vec<Seating> {
        let next_day = self.file.shifts_on(day.plus(1)).map(|shift| shift.hours().0 + 1440);
        let starts = self.file.shifts_on(day).map(|shift| shift.hours().0).chain(next_day);
        let mut seatings = Vec::new();
        for (place, shift) in self.file.shifts_on(day).enumerate() {
            let (first, last) = shift.hours();
            let interval = i64::from(shift.interval_minutes);
            // Where one shift's last seating is the next one's first, the later shift has it.
            let next = starts.clone().filter(|&start| start > first).min().unwrap_or(i64::MAX);
            for clock in (first..=last.min(next - 1)).step_by(interval as usize) {
                let length = interval.min(next - clock);
                for (minute, at) in self.zone().readings(day.at(clock)) {
                    seatings.push(Seating { at, minute, until: minute + length, shift: place });
                }
            }
        }
        seatings.sort_by_key(|seating| seating.minute);
        seatings
    }

    /// A day's seatings, each with the most covers that may arrive in its interval.
    pub fn pacing(&self, day: Day) -> impl Iterator<Item = (Seating, Option<Covers>)> {
        let cap = move |seating: &Seating| {
            self.file.shifts_on(day).nth(seating.shift)?.max_covers_per_interval
        };
        self.seatings(day).into_iter().map(move |seating| (seating, cap(&seating)))
    }

    /// All the seats that are in season, for as long as a shift can have parties in them.
    pub fn seat_minutes(&self, day: Day) -> i64 {
        let mut spans: Vec<_> = self
            .file
            .shifts_on(day)
            .map(|shift| (shift.hours().0, shift.hours().1 + shift.longest_turn()))
            .collect();
        spans.sort_unstable();
        let (open, _) = spans.into_iter().fold((0, 0), |(open, until), (from, to)| {
            (open + (to - from.max(until)).max(0), to.max(until))
        });
        let is_in_season = |table: &&Table| {
            self.area_rules(table.area.as_ref()).is_none_or(|rules| rules.is_in_season(day))
        };
        open * self.tables.iter().filter(is_in_season).map(|it| i64::from(it.max)).sum::<i64>()
    }

    /// From a day's first seating to the end of its last turn and reset. None if it is closed.
    pub fn service_hours(&self, day: Day) -> Option<Range<Minute>> {
        let shifts = self.file.shifts_on(day);
        let first = shifts.clone().map(|shift| shift.hours().0).min()?;
        let last = shifts.map(|shift| shift.hours().1 + shift.longest_turn()).max()?;
        let minute = |clock| self.zone().minute(LocalTime::after(day, clock));
        Some(minute(first)..minute(last) + self.reset_minutes())
    }

    /// The shift of a service day that is nearest to a time, which need not be a seating.
    pub fn shift_near(&self, day: Day, at: LocalTime) -> Option<&Shift> {
        let distance = |shift: &&Shift| (shift.distance(at.minutes_into(day)), -shift.hours().0);
        self.file.shifts_on(day).min_by_key(distance)
    }

    /// The pacing interval and the shift that a time falls in, each with its cap on covers.
    pub fn caps_at(&self, at: LocalTime) -> Vec<(Range<Minute>, Option<Covers>)> {
        let (day, minute) = (self.service_day(at), self.zone().minute(at));
        let seatings = self.seatings(day);
        let found =
            seatings.iter().find(|seating| (seating.minute..seating.until).contains(&minute));
        let caps = found.and_then(|seating| {
            let (shift, mut own) = (
                self.file.shifts_on(day).nth(seating.shift)?,
                seatings.iter().filter(|other| other.shift == seating.shift),
            );
            let whole = own.clone().next()?.minute..own.next_back()?.until;
            Some(vec![
                (seating.minute..seating.until, shift.max_covers_per_interval),
                (whole, shift.max_covers),
            ])
        });
        caps.unwrap_or_default()
    }

    /// The day whose service a time belongs to. A shift belongs to the day on which it started.
    pub fn service_day(&self, at: LocalTime) -> Day {
        let (today, time) = at.wall_clock();
        let clock = ClockTime::from(time).minutes();
        if self.file.shifts_on(today).any(|shift| shift.hours().0 <= clock) {
            return today;
        }
        let yesterday = today.plus(-1);
        let lingers = |shift: &Shift| clock + 1440 < shift.hours().1 + shift.longest_turn();
        if self.file.shifts_on(yesterday).any(lingers) { yesterday } else { today }
    }

    /// A time of day within a service day: 00:30 on a Friday that runs late is on Saturday's date.
    pub fn time_on(&self, day: Day, time: ClockTime) -> LocalTime {
        let late = LocalTime::on(day.plus(1), time);
        if self.service_day(late) == day { late } else { LocalTime::on(day, time) }
    }

    pub fn today(&self, now: Timestamp) -> Day {
        self.service_day(self.zone().wall_clock(minute_of(now)))
    }

    /// How long a table stays empty after a turn.
    pub(crate) fn reset_minutes(&self) -> Minute {
        self.file.booking.reset_minutes.map_or(0, i64::from)
    }

    /// The time for which a party takes its table: its turn, and the table's reset.
    pub(crate) fn table_span(&self, start: Minute, turn: Minutes) -> Span {
        Span { start, end: start + i64::from(turn) + self.reset_minutes() }
    }

    /// Whether a time lies between the first and last seatings of a shift.
    pub fn is_open(&self, at: LocalTime) -> bool {
        let day = self.service_day(at);
        self.file.shifts_on(day).any(|shift| shift.distance(at.minutes_into(day)) == 0)
    }

    /// For a time with no am or pm: twelve hours on, if only that is within the venue's hours.
    pub fn in_the_evening(&self, at: LocalTime) -> Option<LocalTime> {
        let minutes = at.minutes_into(at.date());
        let later = LocalTime::after(at.date(), minutes + 12 * 60);
        ((60..12 * 60).contains(&minutes) && !self.is_open(at) && self.is_open(later))
            .then_some(later)
    }

    /// A party's turn by the shift nearest to a time, which need not be a seating.
    pub fn turn_near(&self, day: Day, at: LocalTime, party: PartySize) -> Minutes {
        let distance = |shift: &&Shift| shift.distance(at.minutes_into(day));
        let usual = || self.file.shifts.iter().min_by_key(distance);
        let shift = self.file.shifts_on(day).min_by_key(distance).or_else(usual);
        shift.map_or(USUAL_TURN, |shift| shift.turn(party))
    }
}
