//! What one table is being used for at the moment that a service day was read.

use maitre_booking::{BlockView, Progress, ReservationView};
use maitre_engine::TableId;

use crate::service_day::ServiceView;

/// A table counts as taken from this long before its party is due.
pub const SOON_MINUTES: i64 = 45;

pub struct TableUse<'a> {
    /// The party that is seated at it, or else one that has arrived, is late or is due soon.
    pub party: Option<&'a ReservationView>,
    /// The block that is in force.
    pub block: Option<&'a BlockView>,
    /// The other parties that are expected at it, in order.
    pub later: Vec<&'a ReservationView>,
}

impl ServiceView {
    pub fn table_use(&self, table: &TableId) -> TableUse<'_> {
        let now = self.local_time;
        let parties = self.parties().filter(|party| party.tables.contains(table));
        let has_arrived = |party: &ReservationView| party.progress_at(now) == Progress::Arrived;
        let is_awaited = |party: &&ReservationView| {
            party.is_expected()
                && (has_arrived(party) || party.minutes_late(now) < party.duration_minutes.into())
        };
        let mut later: Vec<_> = parties.clone().filter(is_awaited).collect();
        let party = parties.clone().find(|party| party.is_seated()).or_else(|| {
            let next = later.first()?;
            (has_arrived(next) || next.minutes_late(now) > -SOON_MINUTES).then(|| later.remove(0))
        });
        let is_in_force = |block: &&BlockView| {
            let since_start = now.minutes_into(self.date) - block.date_time.minutes_into(self.date);
            block.tables.contains(table)
                && (0..block.duration_minutes.into()).contains(&since_start)
        };
        TableUse { party, block: self.blocks.iter().find(is_in_force), later }
    }
}
