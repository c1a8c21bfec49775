//! Searches across service days: the free times in a period, and those nearest to a time.

use std::{ops::RangeInclusive, sync::Arc};

use jiff::Timestamp;

use super::{Service, Solver, Unsolved, solver::Needs};
use crate::{
    ClockTime, Day, LocalTime, Minute, Minutes, PartySize, Pass, Reason, Seating, Sitting, Venue,
    Wishes, venue::ONLINE,
};

const ALTERNATIVES: usize = 5;
const ALTERNATIVES_ON_ANOTHER_DAY: usize = 2;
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

/// The times that can be booked, in order, or why there are none.
pub type Availability = Result<Vec<LocalTime>, Reason>;

/// A search by one party. `service` opens a day.
pub struct Search<'a, F> {
    pub venue: &'a Venue,
    pub now: Timestamp,
    pub ask: &'a Ask,
    pub pass: Pass,
    pub solver: &'a Solver<'a>,
    pub service: F,
}

impl<E: From<Unsolved>, F: FnMut(Day) -> Result<Arc<Service>, E>> Search<'_, F> {
    /// Both ends of `period` are included.
    pub fn times(&mut self, period: RangeInclusive<Minute>) -> Result<Availability, E> {
        let zone = self.venue.zone();
        let first = self.venue.service_day(zone.wall_clock(*period.start()));
        self.within(first..=zone.wall_clock(*period.end()).date(), period)
    }

    /// The times of one whole service day.
    fn day(&mut self, day: Day) -> Result<Availability, E> {
        self.within(day..=day, self.whole(day))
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
        let mut why = if self.is_past(*period.end()) { Reason::Past } else { Reason::Closed };
        let mut times = Vec::new();
        for day in (0..=days.end().days_since(*days.start())).map(|n| days.start().plus(n)) {
            if self.venue.file.shifts_on(day).next().is_none() {
                continue;
            }
            if !window.contains(day) {
                why = why.max(if day < window.first { Reason::Past } else { Reason::TooFar });
                continue;
            }
            let service = (self.service)(day)?;
            times.reserve(service.seatings.len());
            let (mut verdicts, mut solved) = (service.verdicts_for(self.ask), Ok(()));
            for (nth, seating) in seatings_in(&service, &period) {
                let verdict = match self.check_rules(day, seating, earliest) {
                    Ok(()) => verdicts.verdict(nth, self.solver, Needs::EveryVerdict),
                    refused => Ok(refused),
                };
                match verdict {
                    Ok(Ok(())) => times.push(seating.at),
                    Ok(Err(reason)) => why = why.max(reason),
                    Err(unsolved) => solved = Err(unsolved),
                }
            }
            solved?;
        }
        Ok(if times.is_empty() { Err(why) } else { Ok(times) })
    }

    /// A few times that would work, nearest first: on the same day, or else on the days around it.
    pub fn nearest(&mut self, wanted: LocalTime) -> Result<Vec<LocalTime>, E> {
        let venue = self.venue;
        let wanted_day = venue.service_day(wanted);
        let clock = wanted.minutes_into(wanted_day);
        let window = venue.window(self.now);
        let last = window.last();
        let first = venue.service_day(venue.zone().local(venue.earliest(self.now))).min(last);
        let centre = wanted_day.clamp(first, last);
        let outwards = (1..=last.days_since(first)).flat_map(|n| [centre.plus(n), centre.plus(-n)]);
        let days = [centre].into_iter().chain(outwards).filter(|day| {
            first <= *day && window.contains(*day) && venue.file.shifts_on(*day).next().is_some()
        });
        let mut nearest = Vec::new();
        for day in days.take(if self.could_seat() { DAYS_TRIED } else { 0 }) {
            let count = if day == wanted_day { ALTERNATIVES } else { ALTERNATIVES_ON_ANOTHER_DAY };
            let distance = |seating: &Seating| {
                (seating.at != wanted).then(|| (seating.at.minutes_into(day) - clock).abs())
            };
            nearest.extend(self.best_times(day, &self.whole(day), count, distance)?);
            if nearest.len() >= ALTERNATIVES || (day == wanted_day && !nearest.is_empty()) {
                break;
            }
        }
        nearest.truncate(ALTERNATIVES);
        Ok(nearest)
    }

    /// The time in `period` that is nearest to `wanted`, of those that one service day has.
    pub fn nearest_within(
        &mut self,
        day: Day,
        period: &RangeInclusive<Minute>,
        wanted: Minute,
    ) -> Result<Option<LocalTime>, E> {
        let distance = |seating: &Seating| Some((seating.minute - wanted).abs());
        Ok(self.best_times(day, period, 1, distance)?.pop())
    }

    /// Whether a service day has any time.
    pub fn has_time(&mut self, day: Day) -> Result<bool, E> {
        let period = self.whole(day);
        if self.has_plain_time(day, &period)? {
            return Ok(true);
        }
        // A night's first and last seatings are the likeliest to have room.
        let hours = self.venue.file.shifts_on(day).map(|shift| shift.hours());
        let edges: Vec<i64> = hours.flat_map(|(first, last)| [first, last]).collect();
        let distance = |seating: &Seating| {
            edges.iter().map(|edge| (seating.at.minutes_into(day) - edge).abs()).min()
        };
        Ok(!self.best_times(day, &period, 1, distance)?.is_empty())
    }

    /// Whether a service day has a time in `period` that takes no search to find.
    pub fn has_plain_time(&mut self, day: Day, period: &RangeInclusive<Minute>) -> Result<bool, E> {
        let Some(service) = self.bookable_service(day)? else { return Ok(false) };
        let verdicts = service.verdicts_for(self.ask);
        Ok(self.allowed(&service, day, period).any(|(nth, _)| verdicts.is_plainly_free(nth)))
    }

    /// The `count` times with the lowest rank, in that order. A seating with no rank is left out.
    /// The solver is asked about no more seatings than it takes to find them.
    fn best_times(
        &mut self,
        day: Day,
        period: &RangeInclusive<Minute>,
        count: usize,
        rank: impl Fn(&Seating) -> Option<i64>,
    ) -> Result<Vec<LocalTime>, E> {
        let Some(service) = self.bookable_service(day)? else { return Ok(Vec::new()) };
        let allowed = self.allowed(&service, day, period);
        let mut ranked: Vec<_> = allowed.filter_map(|(nth, it)| Some((rank(it)?, nth))).collect();
        ranked.sort_unstable();
        let (mut verdicts, mut times, mut solved) =
            (service.verdicts_for(self.ask), Vec::new(), Ok(()));
        for (_, nth) in ranked {
            match verdicts.verdict(nth, self.solver, Needs::FirstFit) {
                Ok(verdict) => times.extend(verdict.is_ok().then_some(service.seatings[nth].at)),
                Err(unsolved) => solved = Err(unsolved),
            }
            if times.len() == count {
                break;
            }
        }
        Ok(solved.map(|()| times)?)
    }

    /// None if the party can book no time on that day, however empty it is.
    fn bookable_service(&mut self, day: Day) -> Result<Option<Arc<Service>>, E> {
        let is_open = self.venue.file.shifts_on(day).next().is_some();
        let is_bookable = is_open && self.venue.window(self.now).contains(day);
        (is_bookable && self.could_seat()).then(|| (self.service)(day)).transpose()
    }

    /// The seatings in `period` that pass `check_rules`, each with its number.
    fn allowed<'s>(
        &self,
        service: &'s Service,
        day: Day,
        period: &RangeInclusive<Minute>,
    ) -> impl Iterator<Item = (usize, &'s Seating)> {
        let earliest = self.venue.earliest(self.now);
        seatings_in(service, period)
            .filter(move |(_, seating)| self.check_rules(day, seating, earliest).is_ok())
    }

    /// The rules that do not depend on who else has booked.
    fn check_rules(&self, day: Day, seating: &Seating, earliest: Minute) -> Result<(), Reason> {
        if self.is_past(seating.minute) {
            Err(Reason::Past)
        } else if seating.minute < earliest {
            Err(Reason::TooSoon)
        } else {
            if !self.pass.is_staff {
                self.venue.check_online(day, seating.at, self.now)?;
            }
            self.venue.check_area(&self.ask.wishes, (day, seating.at), self.pass.by_request)?;
            self.venue.admits(&self.pass, day, seating.at, self.ask.party)
        }
    }

    fn is_past(&self, minute: Minute) -> bool {
        minute * 60 < self.now.as_second()
    }

    /// A period that includes all of a service day's seatings.
    fn whole(&self, day: Day) -> RangeInclusive<Minute> {
        self.venue.zone().start_of(day)..=self.venue.zone().start_of(day.plus(2))
    }

    fn could_seat(&self) -> bool {
        let needs = self.venue.usual_needs(&self.ask.wishes).in_tier(ONLINE);
        self.venue.floor_plan.could_seat(self.ask.party, needs)
    }
}

/// The seatings in `period`, each with its number among the service's.
fn seatings_in<'s>(
    service: &'s Service,
    period: &RangeInclusive<Minute>,
) -> impl Iterator<Item = (usize, &'s Seating)> {
    service.seatings.iter().enumerate().filter(|(_, seating)| period.contains(&seating.minute))
}
