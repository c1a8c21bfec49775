//! Adds a complete import's batches to the book, and finishes imports that a crash cut short.

use std::time::Duration;

use jiff::SignedDuration;
use maitre_runtime::{Actor, Error, Maitre, Result, WriteContext};
use maitre_sheets::{Lines, Record, Report};
use maitre_store::{Batch, Import, tables::imports};

use crate::import::{batches::unpack, importer::import_records};

/// SQLite has no queue for writers, so another process needs a gap to get in.
const PAUSE_BETWEEN_BATCHES: Duration = Duration::from_millis(2);
/// If a complete import has not been touched for this long, another process takes it over.
const LEASE: SignedDuration = SignedDuration::from_secs(3);
/// If an incomplete import has not been touched for this long, it is deleted.
const INCOMPLETE_LIFE: SignedDuration = SignedDuration::from_mins(10);

/// Finishes the imports that a crash cut short. False while another process is at work on one.
pub async fn finish_imports(maitre: &Maitre) -> Result<bool> {
    let mut is_finished = true;
    for import in maitre.read(imports::list).await? {
        match (import.batches, maitre.now() - import.touched_at) {
            (Some(_), idle) if idle > LEASE => drop(apply_import(maitre, import, |_| ()).await?),
            (None, idle) if idle > INCOMPLETE_LIFE => drop_import(maitre, import.id).await?,
            (batches, _) => is_finished &= batches.is_none(),
        }
    }
    Ok(is_finished)
}

pub(crate) async fn apply_import(
    maitre: &Maitre,
    import: Import,
    mut progress: impl FnMut(u64),
) -> Result<Report> {
    let (mut report, mut ready) = (Report::default(), None);
    for n in 0..import.batches.unwrap_or(0) {
        // While this batch is written, the next is unpacked and SQLite's log is checkpointed.
        let unpacking = maitre.blocking(move |core| {
            match core.store.read(|tx| imports::batch(tx, import.id, n + 1))? {
                Some(Batch::Waiting(packed)) => unpack(&packed).map(Some),
                _ => Ok(None),
            }
        });
        let (applied, next, ()) = tokio::join!(
            apply_batch_with_retries(maitre, import, n, ready),
            unpacking,
            maitre.checkpoint()
        );
        report.extend(applied?);
        ready = next.ok().flatten();
        progress(report.outcomes.values().map(Lines::count).sum());
        tokio::time::sleep(PAUSE_BETWEEN_BATCHES).await;
    }
    drop_import(maitre, import.id).await.map(|()| report)
}

async fn apply_batch_with_retries(
    maitre: &Maitre,
    import: Import,
    n: i64,
    mut ready: Option<Vec<Record>>,
) -> Result<Report> {
    let mut outcome = Err(Error::unavailable(""));
    for _ in 0..5 {
        let ready = ready.take();
        outcome =
            maitre.write(Actor::system(), move |ctx| apply_batch(ctx, import, n, ready)).await;
        if !outcome.as_ref().is_err_and(|error| error.retryable) {
            break;
        }
    }
    outcome
}

pub(crate) async fn drop_import(maitre: &Maitre, id: i64) -> Result<()> {
    while !maitre.write(Actor::system(), move |ctx| Ok(imports::delete(ctx.tx, id)?)).await? {}
    Ok(())
}

/// Adds batch `n` to the book, unless that is done already. `ready` holds its records, if they have
/// been unpacked.
fn apply_batch(
    ctx: &mut WriteContext,
    Import { id, rid, batches, .. }: Import,
    n: i64,
    ready: Option<Vec<Record>>,
) -> Result<Report> {
    let venue = ctx.lock_own_venue(rid)?;
    imports::touch(ctx.tx, id, batches, ctx.now)?;
    let records = match imports::batch(ctx.tx, id, n)? {
        Some(Batch::Waiting(packed)) => ready.map_or_else(|| unpack(&packed), Ok)?,
        Some(Batch::Applied(report)) => {
            return serde_json::from_str(&report).map_err(Error::internal);
        }
        None => return Ok(Report::default()),
    };
    let report = import_records(ctx, &venue, records)?;
    imports::end_batch(ctx.tx, id, n, &serde_json::to_string(&report).map_err(Error::internal)?)?;
    Ok(report)
}
