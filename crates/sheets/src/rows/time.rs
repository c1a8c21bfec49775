//! When a row's party comes.

use jiff::Timestamp;
use maitre_engine::LocalTime;

use super::{Row, RowResult};
use crate::{Field, dates::When};

impl Row<'_> {
    pub(super) fn date_time(&mut self) -> RowResult<LocalTime> {
        let when = When::read(self.get(Field::Date).unwrap_or_default());
        let (when, time_cell) = match self.get(Field::Time).map(When::read_time) {
            // A whole timestamp may be of another day in its own zone.
            Some(stamp) if stamp.date.is_some() && !stamp.offset.is_empty() => (stamp, None),
            time_cell => (when, time_cell),
        };
        let day = when.date.and_then(|date| date.day(self.order));
        let day = day
            .ok_or_else(|| self.problem_with(Field::Date, "must be a real date, with its year"))?;
        // If the row's time cell is blank, a time of 00:00 in its date cell is not a real time.
        let is_timed = !self.layout.has(Field::Time)
            || self.get(Field::Time).is_some()
            || when.time.is_some_and(|time| time.minutes() > 0);
        let time =
            time_cell.as_ref().map_or(when.time.filter(|_| is_timed), |time_cell| time_cell.time);
        let time = time.ok_or_else(|| {
            self.problem_with(Field::Time, "must be a time, such as 19:30 or 7:30 PM")
        })?;
        let offset = match (&time_cell, &*when.offset) {
            (None, "") if self.layout.is_in_utc(Field::Date) => "Z",
            (None, offset) => offset,
            (Some(_), _) if self.layout.is_in_utc(Field::Time) => "Z",
            (Some(_), _) => "",
        };
        let mut at = LocalTime::on(day, time);
        if offset.is_empty() {
            // A file with a shift column dates each row by the day on which its shift began.
            if time_cell.is_some() && self.layout.has(Field::Shift) {
                at = self.venue.time_on(day, time);
            }
            if !self.is_maitre_export && !time_cell.as_ref().unwrap_or(&when).has_half_of_day {
                at = self.in_the_evening(at);
            }
            if time_cell.is_some() && self.venue.service_day(at) != day {
                let words = "The time is after midnight, so it counts as the night before its date";
                self.remarks.push(words.into());
            }
        }
        let given = format!("{at}{offset}");
        let resolved = given.parse().and_then(|given| self.venue.zone().resolve(given));
        resolved.map_err(|problem| self.problem_with(Field::Date, problem))
    }

    fn in_the_evening(&mut self, at: LocalTime) -> LocalTime {
        let Some(evening) = self.venue.in_the_evening(at) else { return at };
        let words = "The time has no AM or PM, and is taken for PM, when the venue is open";
        self.remarks.push(words.into());
        evening
    }

    pub(super) fn created_at(&mut self) -> Option<Timestamp> {
        let (order, zone) = (self.order, self.venue.zone());
        let is_in_utc = self.layout.is_in_utc(Field::Created);
        self.optional(Field::Created, |cell| {
            cell.parse().ok().or_else(|| {
                let when = When::read(cell);
                let at = LocalTime::on(when.date?.day(order)?, when.time.or("12:00".parse().ok())?);
                let offset = if is_in_utc && when.offset.is_empty() { "Z" } else { &when.offset };
                format!("{at}{offset}").parse().ok().or(Some(zone.instant(at).0))
            })
        })
    }
}
