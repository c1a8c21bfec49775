//! What a write will lock and read. On PostgreSQL, only writes that say this can share a
//! transaction: their locks are taken first, so that two batches cannot deadlock.

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use maitre_engine::{Day, Digest, Rid, Venue};
use maitre_store::{
    Tx,
    tables::{books, day_books, replies},
};

use crate::{
    draft::{Draft, Drafts},
    error::Result,
    maitre::Core,
    venue_ref::VenueRef,
};

/// A write with a plan must lock nothing but its venue and its idempotency key. The rest of the
/// plan is only a guess, which costs time if it is wrong.
pub struct WritePlan {
    /// The venue as this node last saw it.
    pub venue: Arc<Venue>,
    /// The service day that the write decides on.
    pub day: Option<Day>,
    pub makes_booking: bool,
    /// Makes the queries that the write will make. See [`Tx::read_ahead`].
    pub reads: Option<Reads>,
    pub(crate) idempotency_key: Option<Digest>,
}

type Reads = Box<dyn Fn(&mut Tx) -> Result<()> + Send>;

impl Core {
    /// An empty plan for a write at a venue. None if the venue is not in memory, or on SQLite,
    /// where all writes can share a transaction.
    pub fn plan_write(&self, name: &VenueRef) -> Option<WritePlan> {
        let venue = self.store.is_server().then(|| self.cache.named_venue(name))??;
        Some(WritePlan {
            venue,
            day: None,
            makes_booking: false,
            reads: None,
            idempotency_key: None,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Locking {
    /// Leaves out a venue that another transaction has locked, so that it holds up no other.
    SkipsBusy,
    /// Waits for the lock. All the plans must be for one venue.
    Waits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readiness {
    Ready,
    /// Another transaction has the write's venue.
    VenueIsBusy,
    /// Another call with the write's idempotency key is running.
    KeyIsBusy,
}

/// Takes the plans' locks and makes their reads, in one round trip. Gives a draft for each venue
/// that is now locked, and says which of the writes can run.
pub(super) fn carry_out(
    core: &Core,
    tx: &mut Tx,
    plans: &[&WritePlan],
    locking: Locking,
) -> Result<(Drafts, Vec<Readiness>)> {
    let venues: BTreeMap<Rid, &Venue> = plans.iter().map(|it| (it.venue.rid, &*it.venue)).collect();
    let mut unloaded: Vec<(Rid, Day)> =
        plans.iter().filter_map(|plan| Some((plan.venue.rid, plan.day?))).collect();
    unloaded.sort_unstable();
    unloaded.dedup();
    unloaded.retain(|&(rid, day)| !core.cache.has_day_books_around(rid, day));
    // A lone booking takes its ids when it needs them, so that a refusal leaves no gap in the numbers.
    let bookings = Some(plans.iter().filter(|plan| plan.makes_booking).count()).filter(|&n| n > 1);
    let now = core.clock.now();

    let take_locks = |tx: &mut Tx| -> Result<_> {
        let has_key =
            |plan: &&WritePlan| plan.idempotency_key.map_or(Ok(true), |key| tx.try_lock(&key));
        let has_keys = plans.iter().map(has_key).collect::<Result<Vec<bool>, _>>()?;
        let lock = if locking == Locking::Waits { books::lock } else { books::try_lock };
        let mut locked = BTreeMap::new();
        for &rid in venues.keys() {
            locked.extend(lock(tx, rid)?.map(|book| (rid, book)));
        }
        bookings.map_or(Ok(()), |count| tx.top_up_ids(count, count))?;
        Ok((has_keys, locked))
    };
    tx.read_ahead(|tx| -> Result<()> {
        take_locks(tx)?;
        for &(rid, day) in &unloaded {
            day_books::around(tx, venues[&rid], day, now)?;
        }
        for plan in plans {
            plan.idempotency_key.map(|key| replies::get(tx, &key)).transpose()?;
            plan.reads.as_ref().map_or(Ok(()), |reads| reads(tx))?;
        }
        Ok(())
    })?;

    let (has_keys, locked) = take_locks(tx)?;
    let mut drafts = Drafts::new();
    for (rid, book) in locked {
        let venue = core.cache.venue_at(tx, rid, book.stamp)?;
        let mut loaded = Vec::new();
        for &(_, day) in unloaded.iter().filter(|(of, _)| *of == rid) {
            let around = day_books::around(tx, &venue, day, now)?;
            loaded.extend((-1..).map(|n| day.plus(n)).zip(around.map(Arc::new)));
        }
        core.cache.put_read(venue.clone(), &book, Instant::now(), loaded.into_iter());
        drafts.insert(rid, Draft::after(venue, book));
    }
    let readiness = plans.iter().zip(has_keys).map(|(plan, has_key)| match has_key {
        false => Readiness::KeyIsBusy,
        true if drafts.contains_key(&plan.venue.rid) => Readiness::Ready,
        true => Readiness::VenueIsBusy,
    });
    let readiness = readiness.collect();
    Ok((drafts, readiness))
}
