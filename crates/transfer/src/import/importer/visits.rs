//! Guests' counts of visits. Each is read once and then kept in step, since counting again for each
//! of a regular's rows would be quadratic.

use std::collections::{HashMap, hash_map::Entry};

use jiff::Timestamp;
use maitre_engine::{Gpid, Guest, Reservation, State};
use maitre_runtime::Result;
use maitre_store::{Tx, tables::guests};

/// A smaller count is not kept from one batch to the next, since it is quick to read again.
const SMALLEST_KEPT: i64 = 50;

#[derive(Default)]
pub(crate) struct Visits(HashMap<Gpid, Count>);

struct Count {
    all: i64,
    /// When an earlier book stated the guest's visits, and how many there have been since.
    stated_at: Option<Timestamp>,
    since_stated: i64,
}

impl Visits {
    /// Whether the guest has at least this many visits, here or in an earlier book.
    pub(super) fn reach(&mut self, tx: &mut Tx, guest: &Guest, times: i64) -> Result<bool> {
        let (stated, stated_at) = guest.stated_visits.unzip();
        let stated = stated.unwrap_or(0);
        if stated >= times {
            return Ok(true);
        }
        let count = match self.0.entry(guest.gpid) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let all = guests::count_visits(tx, guest.gpid, None)?;
                new.insert(Count { all, stated_at: None, since_stated: 0 })
            }
        };
        if count.stated_at != stated_at {
            let since = stated_at.map(|at| guests::count_visits(tx, guest.gpid, Some(at)));
            (count.stated_at, count.since_stated) = (stated_at, since.transpose()?.unwrap_or(0));
        }
        Ok(count.all.max(stated + count.since_stated) >= times)
    }

    /// Call this when a guest's visits have just been stated anew.
    pub(super) fn restate(&mut self, gpid: Gpid, now: Timestamp) {
        if let Some(count) = self.0.get_mut(&gpid) {
            // The store keeps whole microseconds.
            count.stated_at = Timestamp::from_microsecond(now.as_microsecond()).ok();
            count.since_stated = 0;
        }
    }

    pub(super) fn add(&mut self, r: &Reservation) {
        self.change(r, 1);
    }

    pub(super) fn remove(&mut self, r: &Reservation) {
        self.change(r, -1);
    }

    fn change(&mut self, r: &Reservation, by: i64) {
        if matches!(r.state, State::Seated | State::Completed)
            && let Some(count) = r.gpid.and_then(|gpid| self.0.get_mut(&gpid))
        {
            count.all += by;
            if count.stated_at.is_some() && r.seated_at > count.stated_at {
                count.since_stated += by;
            }
        }
    }

    pub(super) fn forget_small_counts(&mut self) {
        self.0.retain(|_, count| count.all >= SMALLEST_KEPT);
    }
}
