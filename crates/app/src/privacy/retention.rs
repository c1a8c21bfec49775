//! How long records are kept. With no period set, they are kept for ever.

use std::{num::NonZeroU16, time::Duration};

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{Day, Rid, Zone, minute_of};
use maitre_runtime::{Actor, Maitre, Result, WriteContext};
use maitre_store::{
    VenueFilter,
    tables::{retention, venues},
};

/// The time between two batches of a purge, in which other writes have the database.
const PAUSE: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, Debug, Default)]
pub struct Retention {
    /// Days for which a reservation is kept after its own day. A guest is deleted once they have no
    /// reservation left and their record is as old.
    pub reservation_days: Option<NonZeroU16>,
    pub audit_days: Option<NonZeroU16>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Purged {
    pub reservations: usize,
    pub guests: usize,
    pub audit_entries: usize,
}

pub async fn purge_old(maitre: &Maitre, retention: Retention) -> Result<Purged> {
    let ago =
        |days: NonZeroU16| maitre.now() - SignedDuration::from_hours(24 * i64::from(days.get()));
    let mut purged = Purged::default();
    if let Some(since) = retention.reservation_days.map(ago) {
        // One more day is kept, so that no record is deleted early in any time zone.
        let (before, core) = (Zone::UTC.local(minute_of(since)).date().plus(-1), maitre.clone());
        let all = move || {
            core.store.read(|tx| venues::find(tx, &VenueFilter::default(), i32::MAX as usize))
        };
        for rid in maitre.long_job(move || Ok(all()?)).await? {
            purged.reservations += purge_reservations(maitre, rid, before).await?;
            purged.guests += purge_guests(maitre, rid, since).await?;
        }
    }
    if let Some(since) = retention.audit_days.map(ago) {
        purged.audit_entries =
            repeat_write(maitre, move |ctx| Ok(retention::purge_audit(ctx.tx, since)?)).await?;
    }
    Ok(purged)
}

async fn purge_reservations(maitre: &Maitre, rid: Rid, before: Day) -> Result<usize> {
    if !maitre.read(move |tx| retention::has_old_records(tx, rid, before)).await? {
        return Ok(0);
    }
    let enquiries = move |ctx: &mut WriteContext| {
        ctx.lock_any_venue(rid)?;
        retention::purge_shift_plans(ctx.tx, rid, before)?;
        Ok(retention::purge_enquiries(ctx.tx, rid, before)?)
    };
    repeat_write(maitre, enquiries).await?;
    let reservations = move |ctx: &mut WriteContext| {
        ctx.forget_day_books(rid)?;
        Ok(retention::purge_reservations(ctx.tx, rid, before)?)
    };
    repeat_write(maitre, reservations).await
}

async fn purge_guests(maitre: &Maitre, rid: Rid, since: Timestamp) -> Result<usize> {
    let core = maitre.clone();
    let find = move || Ok(core.store.read(|tx| retention::old_guests(tx, rid, since))?);
    let mut total = 0;
    for batch in maitre.long_job(find).await? {
        let purge = move |ctx: &mut WriteContext| {
            ctx.lock_any_venue(rid)?;
            Ok(retention::purge_guests(ctx.tx, &batch, since)?)
        };
        total += maitre.write(Actor::system(), purge).await?;
        tokio::time::sleep(PAUSE).await;
    }
    Ok(total)
}

/// Repeats a deleting write until it deletes nothing, and returns how many rows it deleted in all.
async fn repeat_write(
    maitre: &Maitre,
    some: impl Fn(&mut WriteContext) -> Result<usize> + Copy + Send + 'static,
) -> Result<usize> {
    let mut total = 0;
    while let count @ 1.. = maitre.write(Actor::system(), some).await? {
        total += count;
        tokio::time::sleep(PAUSE).await;
    }
    Ok(total)
}
