//! Counts the parties that asked for a table and found no room, until the counts are stored.

use std::collections::BTreeMap;

use maitre_engine::{CallerId, Day, LocalTime, PartySize, Reason, Rid, Venue};
use maitre_runtime::{Actor, Maitre, Reader, Result, WriteContext, cache_of};
use maitre_store::tables::reports;
use parking_lot::Mutex;
use quick_cache::sync::Cache;

const ATTEMPTS_REMEMBERED: usize = 50_000;

/// Tries that agree in all of this count as one party.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Attempt {
    caller: CallerId,
    rid: Rid,
    day: Day,
    party_size: u16,
    /// When it was tried, in hours since 1970.
    hour: i64,
}

pub struct Demand {
    /// The requests that have been counted. Somebody who tries several times for one evening is one
    /// party.
    seen: Cache<Attempt, ()>,
    covers: Mutex<BTreeMap<(Rid, Day), i64>>,
}

impl Default for Demand {
    fn default() -> Demand {
        Demand { seen: cache_of(ATTEMPTS_REMEMBERED), covers: Mutex::default() }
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
    let attempt = Attempt {
        caller: reader.caller.id().clone(),
        rid: venue.rid,
        day,
        party_size: party.get(),
        hour: now.as_second() / 3600,
    };
    if reason.is_for_lack_of_room()
        && venue.window(now).contains(day)
        && let Some(demand) = reader.core.feature::<Demand>()
        && demand.seen.get(&attempt).is_none()
    {
        demand.seen.insert(attempt, ());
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
