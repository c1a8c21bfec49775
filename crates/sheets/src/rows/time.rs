//! When a row's party comes.

use jiff::Timestamp;
use maitre_engine::LocalTime;

use super::{Reading, Row};
use crate::{Field, dates::When};

impl Row<'_> {
    pub(super) fn date_time(&mut self) -> Reading<LocalTime> {
        let when = When::read(self.get(Field::Date).unwrap_or_default());
        let (when, apart) = match self.get(Field::Time).map(When::read_time) {
            // A whole timestamp may be of another day in its own zone.
            Some(stamp) if stamp.date.is_some() && !stamp.offset.is_empty() => (stamp, None),
            apart => (when, apart),
        };
        let day = when.date.and_then(|date| date.day(self.order));
        let day =
            day.ok_or_else(|| self.wrong(Field::Date, "must be a real date, with its year"))?;
        // Beside a column of times that is blank, the midnight of a date says nothing.
        let is_timed = !self.layout.has(Field::Time)
            || self.get(Field::Time).is_some()
            || when.time.is_some_and(|time| time.minutes() > 0);
        let time = apart.as_ref().map_or(when.time.filter(|_| is_timed), |apart| apart.time);
        let time = time
            .ok_or_else(|| self.wrong(Field::Time, "must be a time, such as 19:30 or 7:30 PM"))?;
        let offset = match (&apart, &*when.offset) {
            (None, "") if self.layout.is_in_utc(Field::Date) => "Z",
            (None, offset) => offset,
            (Some(_), _) if self.layout.is_in_utc(Field::Time) => "Z",
            (Some(_), _) => "",
        };
        let mut at = LocalTime::on(day, time);
        if offset.is_empty() {
            // A book that names shifts gives the day on which the shift began.
            if apart.is_some() && self.layout.has(Field::Shift) {
                at = self.venue.time_on(day, time);
            }
            if !self.is_own && !apart.as_ref().unwrap_or(&when).is_sure {
                at = self.in_the_evening(at);
            }
            if apart.is_some() && self.venue.service_day(at) != day {
                let words = "The time is after midnight, so it counts as the night before its date";
                self.remarks.push(words.into());
            }
        }
        let given = format!("{at}{offset}");
        let resolved = given.parse().and_then(|given| self.venue.zone().resolve(given));
        resolved.map_err(|problem| self.wrong(Field::Date, problem))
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
