//! How far a party has got through its visit, as its host sees it.

use std::ops::Range;

use maitre_engine::{Alert, Instant, LocalTime, State, Visit, minute_of};

use crate::views::reservation::ReservationView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is expected, and its time has not passed.
    Due,
    Late,
    /// It has come, and waits to be seated.
    Arrived,
    Seated,
    /// It has paid, and has yet to leave.
    BillPaid,
    /// It is still seated after the end of its turn.
    Overstaying,
    /// It has finished, cancelled or not come.
    Ended,
}

impl ReservationView {
    /// Its turn, in minutes on the wall clock from the start of its service day.
    pub fn minutes(&self) -> Range<i64> {
        let start = self.date_time.minutes_into(self.service_day);
        start..start + i64::from(self.duration_minutes)
    }

    /// When it is at its table, in the same minutes. That is from when it sat down, if it has, and
    /// until it left, or is now expected to.
    pub fn stay(&self, now: LocalTime) -> Range<i64> {
        let (booked, staff) = (self.minutes(), self.staff.as_ref());
        let minute = |at: Instant| booked.start + minute_of(at.0) - minute_of(self.starts_at.0);
        let start = staff.and_then(|staff| staff.seated_at).map_or(booked.start, minute);
        let end = match (staff.and_then(|staff| staff.turn_ends), self.visit().finished_at) {
            (Some(end), _) => {
                end.minutes_into(self.service_day).max(now.minutes_into(self.service_day))
            }
            (None, Some(left)) => minute(left),
            (None, None) => booked.end,
        };
        start..end.max(start)
    }

    pub fn visit(&self) -> Visit {
        self.staff.as_ref().map(|staff| staff.visit).unwrap_or_default()
    }

    pub fn is_seated(&self) -> bool {
        self.state.known() == Some(State::Seated)
    }

    /// Negative before its time.
    pub fn minutes_late(&self, now: LocalTime) -> i64 {
        now.minutes_into(self.service_day) - self.minutes().start
    }

    pub fn progress_at(&self, now: LocalTime) -> Progress {
        let alert = self.staff.as_ref().and_then(|staff| staff.alert);
        let Visit { arrived_at, bill_paid_at, .. } = self.visit();
        match self.state.known() {
            Some(State::Seated) if bill_paid_at.is_some() => Progress::BillPaid,
            Some(State::Seated) if alert == Some(Alert::Overstay) => Progress::Overstaying,
            Some(State::Seated) => Progress::Seated,
            Some(State::Completed | State::Cancelled | State::NoShow) => Progress::Ended,
            _ if arrived_at.is_some() => Progress::Arrived,
            _ if self.minutes_late(now) > 0 => Progress::Late,
            _ => Progress::Due,
        }
    }

    /// Whether it counts towards its day's covers: it has a table, or has finished its meal.
    pub fn is_dining(&self) -> bool {
        self.state.known().is_some_and(|state| state.has_table() || state == State::Completed)
    }
}
