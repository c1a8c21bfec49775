//! Counts the parties that asked for a table and found no room, until the counts are stored.

use std::collections::BTreeMap;

use jiff::Timestamp;
use maitre_engine::{CallerId, Day, LocalTime, PartySize, Rid, Venue};
use parking_lot::Mutex;
use quick_cache::sync::Cache;

use crate::Caller;

const ASKS_REMEMBERED: usize = 50_000;

pub(crate) struct Demand {
    /// Somebody who tries several times for one evening is one party. The number is the hour.
    seen: Cache<(CallerId, Rid, Day, u16, i64), ()>,
    covers: Mutex<BTreeMap<(Rid, Day), i64>>,
}

impl Demand {
    pub fn new() -> Demand {
        Demand { seen: Cache::new(ASKS_REMEMBERED), covers: Mutex::default() }
    }

    /// `reason` is a refusal's code. A venue that is closed turns nobody away.
    pub fn refused(
        &self,
        caller: &Caller,
        venue: &Venue,
        (at, party): (LocalTime, PartySize),
        reason: &str,
        now: Timestamp,
    ) {
        let day = venue.service_day(at);
        let ask = (caller.id().clone(), venue.rid, day, party.get(), now.as_second() / 3600);
        if ["full", "pacing"].contains(&reason)
            && venue.window(now).contains(&day)
            && self.seen.get(&ask).is_none()
        {
            self.seen.insert(ask, ());
            *self.covers.lock().entry((venue.rid, day)).or_default() += i64::from(party);
        }
    }

    pub(super) fn take(&self) -> BTreeMap<(Rid, Day), i64> {
        std::mem::take(&mut self.covers.lock())
    }
}
