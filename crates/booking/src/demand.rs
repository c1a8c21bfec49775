//! Counts the parties that asked for a table and found no room, until the counts are stored.

use std::collections::BTreeMap;

use maitre_engine::{CallerId, Day, LocalTime, PartySize, Reason, Rid, Venue};
use maitre_runtime::{Actor, Maitre, Reader, Result, WriteContext};
use maitre_store::tables::reports;
use parking_lot::Mutex;
use quick_cache::sync::Cache;

const ASKS_REMEMBERED: usize = 50_000;

pub struct Demand {
    /// The requests that have been counted. Somebody who tries several times for one evening is one
    /// party.
    seen: Cache<(CallerId, Rid, Day, u16, i64), ()>,
    covers: Mutex<BTreeMap<(Rid, Day), i64>>,
}

impl Default for Demand {
    fn default() -> Demand {
        Demand { seen: Cache::new(ASKS_REMEMBERED), covers: Mutex::default() }
    }
}

/// Counts a party that found no room. A venue that is closed turns nobody away.
pub fn count_turned_away(
    reader: &Reader,
    venue: &Venue,
    at: LocalTime,
    party: PartySize,
    reason: Reason,
) {
    let (day, now) = (venue.service_day(at), reader.now);
    let ask = (reader.caller.id().clone(), venue.rid, day, party.get(), now.as_second() / 3600);
    if matches!(reason, Reason::Full | Reason::Covers | Reason::Pacing)
        && venue.window(now).contains(&day)
        && let Some(demand) = reader.core.feature::<Demand>()
        && demand.seen.get(&ask).is_none()
    {
        demand.seen.insert(ask, ());
        *demand.covers.lock().entry((venue.rid, day)).or_default() += i64::from(party);
    }
}

/// Adds the counts so far to the stored ones.
pub async fn store_demand(maitre: &Maitre) -> Result<()> {
    let Some(demand) = maitre.feature::<Demand>() else { return Ok(()) };
    let counts = std::mem::take(&mut *demand.covers.lock());
    if counts.is_empty() {
        return Ok(());
    }
    let add = move |ctx: &mut WriteContext| {
        Ok(counts.into_iter().try_for_each(|((rid, day), covers)| {
            reports::add_turned_away(ctx.tx, rid, day, covers)
        })?)
    };
    maitre.write(Actor::system(), add).await
}
