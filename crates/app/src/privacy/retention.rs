//! How long records are kept. With no period set, they are kept for ever.

use std::num::NonZeroU16;

use jiff::SignedDuration;
use maitre_engine::{Zone, minute_of};
use maitre_runtime::{Actor, Maitre, Result, WriteContext};
use maitre_store::{
    VenueFilter,
    tables::{retention, venues},
};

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
        let find = move |tx: &mut maitre_store::Tx| {
            let mut due = Vec::new();
            for rid in venues::find(tx, &VenueFilter::default(), i32::MAX as usize)? {
                due.extend(retention::has_old_records(tx, rid, before, since)?.then_some(rid));
            }
            Ok(due)
        };
        let due = maitre.long_job(move || core.store.read(find)).await?;
        for &rid in &due {
            let some = move |ctx: &mut WriteContext| {
                ctx.forget_day_books(rid)?;
                Ok(retention::purge_reservations(ctx.tx, rid, before)?)
            };
            purged.reservations += repeat_write(maitre, some).await?;
            let some = move |ctx: &mut WriteContext| {
                Ok(ctx
                    .lock_any_venue(rid)
                    .map(|_| retention::purge_guests(ctx.tx, rid, since))??)
            };
            purged.guests += repeat_write(maitre, some).await?;
        }
    }
    if let Some(since) = retention.audit_days.map(ago) {
        purged.audit_entries =
            repeat_write(maitre, move |ctx| Ok(retention::purge_audit(ctx.tx, since)?)).await?;
    }
    Ok(purged)
}

/// Repeats a deleting write until it deletes nothing, and returns how many rows it deleted in all.
async fn repeat_write(
    maitre: &Maitre,
    some: impl Fn(&mut WriteContext) -> Result<usize> + Copy + Send + 'static,
) -> Result<usize> {
    let mut total = 0;
    while let count @ 1.. = maitre.write(Actor::system(), some).await? {
        total += count;
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
    }
    Ok(total)
}
