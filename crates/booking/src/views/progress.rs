//! How far a party has got through its visit, as its host sees it.

use std::ops::Range;

use maitre_engine::{Alert, LocalTime, State};

use crate::views::reservation::ReservationView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is expected, and its time has not passed.
    Due,
    Late,
    Seated,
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

    /// Negative before its time.
    pub fn minutes_late(&self, now: LocalTime) -> i64 {
        now.minutes_into(self.service_day) - self.minutes().start
    }

    pub fn progress_at(&self, now: LocalTime) -> Progress {
        let alert = self.staff.as_ref().and_then(|staff| staff.alert);
        match self.state.known() {
            Some(State::Seated) if alert == Some(Alert::Overstay) => Progress::Overstaying,
            Some(State::Seated) => Progress::Seated,
            Some(State::Completed | State::Cancelled | State::NoShow) => Progress::Ended,
            _ if self.minutes_late(now) > 0 => Progress::Late,
            _ => Progress::Due,
        }
    }

    /// Whether it counts towards its day's covers: it has a table, or has finished its meal.
    pub fn is_dining(&self) -> bool {
        self.state.known().is_some_and(|state| state.has_table() || state == State::Completed)
    }
}
