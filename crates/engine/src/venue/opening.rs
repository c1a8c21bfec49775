//! When the book opens for a day, and when it is closed to online bookings.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Shift, SpecialDay, Venue, VenueFile};
use crate::{ClockTime, Day, LocalTime, Minute, Reason, minute_of};

/// The staff have stopped online bookings for a service day, or for one of its shifts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnlineStop {
    pub date: Day,
    /// The shift's first seating. If the hours change, the nearest shift stays stopped.
    pub shift: Option<ClockTime>,
}

impl VenueFile {
    pub fn is_stopped(&self, day: Day, shift: &Shift) -> bool {
        let is_nearest = |time: ClockTime| {
            let gap = |it: &&Shift| (it.first_seating.minutes() - time.minutes()).abs();
            self.shifts_on(day).min_by_key(gap) == Some(shift)
        };
        self.online_stops.iter().any(|stop| stop.date == day && stop.shift.is_none_or(is_nearest))
    }

    /// Stops or resumes online bookings for one shift, or with None for the whole day.
    pub fn set_stopped(&mut self, date: Day, shift: Option<&Shift>, is_stopped: bool) {
        let stopped = self.shifts_on(date).filter(|own| match shift {
            Some(shift) if shift != *own => self.is_stopped(date, own),
            _ => is_stopped,
        });
        let mut shifts: Vec<_> = stopped.map(|shift| Some(shift.first_seating)).collect();
        if is_stopped && shift.is_none() {
            shifts = vec![None];
        }
        self.online_stops.retain(|stop| stop.date != date);
        self.online_stops.extend(shifts.into_iter().map(|shift| OnlineStop { date, shift }));
    }
}

/// The service days that can be booked at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Window<'a> {
    venue: &'a Venue,
    now: Minute,
    pub first: Day,
    usual_last: Day,
}

impl Window<'_> {
    pub fn contains(&self, day: Day) -> bool {
        self.first <= day && !self.is_too_far(day)
    }

    /// Whether a day has yet to go on sale.
    pub fn is_too_far(&self, day: Day) -> bool {
        let own_date = self.venue.file.special_day(day).and_then(|it| self.venue.on_sale_at(it));
        own_date.map_or(day > self.usual_last, |at| self.now < self.venue.zone().minute(at))
    }

    /// Not every day before it need be on sale, since a special day may go on sale early.
    pub fn last(&self) -> Day {
        let special = self.venue.file.special_days.iter().filter(|it| it.on_sale.is_some());
        let beyond = special.map(|it| it.date).filter(|&day| day > self.usual_last);
        beyond.filter(|&day| !self.is_too_far(day)).max().unwrap_or(self.usual_last)
    }
}

impl Venue {
    /// Whether only staff can now change the time, the size or the upgrades of a booking.
    pub fn is_past_cut_off(&self, starts_at: Timestamp, now: Timestamp) -> bool {
        let hours = self.file.booking.change_until_hours.map_or(0, |hours| hours.get());
        hours > 0 && starts_at - now < jiff::SignedDuration::from_hours(hours.into())
    }

    pub fn window(&self, now: Timestamp) -> Window<'_> {
        let (rules, now) = (&self.file.booking, minute_of(now));
        let local = self.zone().wall_clock(now);
        let last = local.date().plus(rules.window_days.into());
        let is_released =
            rules.release_time.is_none() || self.zone().minute(self.usual_release(last)) <= now;
        let usual_last = if is_released { last } else { last.plus(-1) };
        Window { venue: self, now, first: self.service_day(local), usual_last }
    }

    /// If a time was refused for being too far ahead, when its day enters the window.
    pub fn opens_at(&self, at: LocalTime, why: Reason) -> Option<LocalTime> {
        (why == Reason::TooFar).then(|| self.release_of(self.service_day(at)))
    }

    /// When a day can first be booked, on the venue's clock.
    pub fn release_of(&self, day: Day) -> LocalTime {
        let own = self.file.special_day(day).and_then(|special| self.on_sale_at(special));
        self.zone().local(self.zone().minute(own.unwrap_or_else(|| self.usual_release(day))))
    }

    fn on_sale_at(&self, special: &SpecialDay) -> Option<LocalTime> {
        let clock = special.on_sale_time.or(self.file.booking.release_time);
        Some(LocalTime::after(special.on_sale?, clock.map_or(0, ClockTime::minutes)))
    }

    fn usual_release(&self, day: Day) -> LocalTime {
        let rules = &self.file.booking;
        let first = day.plus(-i64::from(rules.window_days));
        LocalTime::after(first, rules.release_time.map_or(0, ClockTime::minutes))
    }

    /// Whether a day has a seating that could be booked online at `now`, were it free.
    pub fn takes_bookings(&self, day: Day, now: Timestamp) -> bool {
        let is_bookable =
            |at, minute| minute >= self.earliest(now) && self.check_online(day, at, now).is_ok();
        self.window(now).contains(day)
            && self.party_sizes().is_some()
            && self
                .seatings(day)
                .iter()
                .rev()
                .any(|seating| is_bookable(seating.at, seating.minute))
    }

    /// The rules that close a time to guests and their agents, and never to the staff.
    pub(crate) fn check_online(
        &self,
        day: Day,
        at: LocalTime,
        now: Timestamp,
    ) -> Result<(), Reason> {
        if !self.file.booking.same_day && self.zone().start_of(day) <= minute_of(now) {
            Err(Reason::SameDay)
        } else if self.is_stopped_at(day, at) {
            Err(Reason::Stopped)
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_stopped_at(&self, day: Day, at: LocalTime) -> bool {
        !self.file.online_stops.is_empty()
            && self.shift_at(day, at).is_some_and(|shift| self.file.is_stopped(day, shift))
    }
}
