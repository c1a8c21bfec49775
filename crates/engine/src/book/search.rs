//! Searches across service days: the free times in a period, and those nearest to a time.

use std::ops::RangeInclusive;

use jiff::Timestamp;

use crate::{
    ClockTime, Day, LocalTime, Minute, Minutes, PartySize, Pass, Reason, Sitting, Venue, Wishes,
    venue::ONLINE,
};

const ALTERNATIVES: usize = 5;
const AROUND_MINUTES: Minute = 120;

/// How many open days a search for alternatives tries before it gives up.
const DAYS_TRIED: usize = 15;

/// What finding a table needs to know about a party.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ask {
    pub party: PartySize,
    pub wishes: Wishes,
    /// A length that a host chose, in place of the shift's turn.
    pub minutes: Option<Minutes>,
}

impl Ask {
    pub fn new(party: PartySize) -> Ask {
        Ask { party, wishes: Wishes::default(), minutes: None }
    }

    pub fn of(sitting: &Sitting) -> Ask {
        let minutes = sitting.custom_minutes.then_some(sitting.minutes);
        Ask { party: sitting.party, wishes: sitting.wishes.clone(), minutes }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub at: LocalTime,
    pub minute: Minute,
    pub verdict: Result<(), Reason>,
}

/// The times that can be booked, in order, or why there are none.
pub type Availability = Result<Vec<LocalTime>, Reason>;

/// A search by one party. `offers` gives a day's verdicts within a period.
pub struct Search<'a, F> {
    pub venue: &'a Venue,
    pub now: Timestamp,
    pub ask: &'a Ask,
    pub pass: Pass,
    pub offers: F,
}

impl<E, F: FnMut(Day, &RangeInclusive<Minute>) -> Result<Vec<Offer>, E>> Search<'_, F> {
    /// Both ends of `period` are included.
    pub fn times(&mut self, period: RangeInclusive<Minute>) -> Result<Availability, E> {
        let zone = self.venue.zone();
        let first = self.venue.service_day(zone.local(*period.start()));
        self.within(first..=zone.local(*period.end()).date(), period)
    }

    /// The times of one whole service day.
    pub fn day(&mut self, day: Day) -> Result<Availability, E> {
        let zone = self.venue.zone();
        self.within(day..=day, zone.start_of(day)..=zone.start_of(day.plus(2)))
    }

    /// The times of a service day, or only those within two hours of `time`.
    pub fn around(&mut self, day: Day, time: Option<ClockTime>) -> Result<Availability, E> {
        let Some(time) = time else { return self.day(day) };
        let wanted = self.venue.zone().minute(self.venue.time_on(day, time));
        self.within(day..=day, wanted - AROUND_MINUTES..=wanted + AROUND_MINUTES)
    }

    fn within(
        &mut self,
        days: RangeInclusive<Day>,
        period: RangeInclusive<Minute>,
    ) -> Result<Availability, E> {
        if !self.could_seat() {
            return Ok(Err(Reason::PartySize));
        }
        let (window, earliest) = (self.venue.window(self.now), self.venue.earliest(self.now));
        let is_past = |minute: Minute| minute * 60 < self.now.as_second();
        let mut why = if is_past(*period.end()) { Reason::Past } else { Reason::Closed };
        let mut times = Vec::new();
        for day in (0..=days.end().days_since(*days.start())).map(|n| days.start().plus(n)) {
            if self.venue.file.shifts_on(day).next().is_none() {
                continue;
            }
            if !window.contains(&day) {
                why = why.max(if day < *window.start() { Reason::Past } else { Reason::TooFar });
                continue;
            }
            for offer in (self.offers)(day, &period)? {
                let admitted = self.venue.admits(&self.pass, day, offer.at, self.ask.party);
                match admitted.and(offer.verdict) {
                    _ if is_past(offer.minute) => why = why.max(Reason::Past),
                    _ if offer.minute < earliest => why = why.max(Reason::TooSoon),
                    Ok(()) => times.push(offer.at),
                    Err(reason) => why = why.max(reason),
                }
            }
        }
        Ok(if times.is_empty() { Err(why) } else { Ok(times) })
    }

    /// A few times that would work, nearest first: on the same day, or else on the days around it.
    pub fn nearest(&mut self, wanted: LocalTime) -> Result<Vec<LocalTime>, E> {
        let venue = self.venue;
        let wanted_day = venue.service_day(wanted);
        let clock = wanted.minutes_into(wanted_day);
        let last = *venue.window(self.now).end();
        let first = venue.service_day(venue.zone().local(venue.earliest(self.now))).min(last);
        let centre = wanted_day.clamp(first, last);
        let outwards = (1..=last.days_since(first)).flat_map(|n| [centre.plus(n), centre.plus(-n)]);
        let days = [centre].into_iter().chain(outwards).filter(|day| {
            (first..=last).contains(day) && venue.file.shifts_on(*day).next().is_some()
        });
        let mut nearest = Vec::new();
        for day in days.take(if self.could_seat() { DAYS_TRIED } else { 0 }) {
            let mut times = self.day(day)?.unwrap_or_default();
            times.retain(|&time| time != wanted);
            times.sort_by_key(|time| (time.minutes_into(day) - clock).abs());
            nearest.extend(times.into_iter().take(if day == wanted_day {
                ALTERNATIVES
            } else {
                2
            }));
            if nearest.len() >= ALTERNATIVES || (day == wanted_day && !nearest.is_empty()) {
                break;
            }
        }
        nearest.truncate(ALTERNATIVES);
        Ok(nearest)
    }

    fn could_seat(&self) -> bool {
        let floor_plan = &self.venue.floor_plan;
        floor_plan.could_seat(self.ask.party, floor_plan.traits(&self.ask.wishes) | ONLINE)
    }
}
