//! What one table is being used for at the moment that a service day was read.

use maitre_booking::{BlockView, Progress, ReservationView};
use maitre_engine::{LocalTime, TableId};

use crate::service_day::ServiceView;

/// A table counts as taken from this long before its party is due.
const SOON_MINUTES: i64 = 45;

/// `next` is the time of the next party that is expected at the table.
pub enum TableUse<'a> {
    /// A party is seated at it, is late for it, or is due soon.
    Taken(&'a ReservationView),
    Blocked {
        next: Option<LocalTime>,
    },
    Free {
        next: Option<LocalTime>,
    },
}

impl ServiceView {
    pub fn table_use(&self, table: &TableId) -> TableUse<'_> {
        let now = self.local_time;
        let parties = || self.reservations.iter().filter(|party| party.tables.contains(table));
        let seated = parties().find(|party| {
            matches!(party.progress_at(now), Progress::Seated | Progress::Overstaying)
        });
        let next = parties().find(|party| {
            matches!(party.progress_at(now), Progress::Due | Progress::Late)
                && party.minutes_late(now) < party.duration_minutes.into()
        });
        if let Some(party) = seated.or(next.filter(|next| next.minutes_late(now) > -SOON_MINUTES)) {
            return TableUse::Taken(party);
        }
        let is_in_force = |block: &BlockView| {
            let since_start = now.minutes_into(self.date) - block.date_time.minutes_into(self.date);
            block.tables.contains(table)
                && (0..block.duration_minutes.into()).contains(&since_start)
        };
        let next = next.map(|party| party.date_time);
        if self.blocks.iter().any(is_in_force) {
            TableUse::Blocked { next }
        } else {
            TableUse::Free { next }
        }
    }
}
