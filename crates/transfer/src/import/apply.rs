//! Adds a complete import to the book in short steps, and finishes imports that a crash cut short.
//!
//! The rows go in first, in the file's order. Their fingerprints follow, sorted: they are hashes,
//! so in the file's order each would change another page of the database. Until they are stored,
//! another import would not know these rows, so a venue has one complete import at a time.

use std::{
    ops::Range,
    sync::Arc,
    time::{Duration, Instant},
};

use jiff::SignedDuration;
use maitre_engine::Rid;
use maitre_runtime::{Maitre, Result, WriteContext};
use maitre_sheets::Report;
use maitre_store::{Import, ImportedRow, tables::imports};

use crate::import::{
    batches::unpack_waiting,
    step::{BATCHES_IN_A_STEP, Position, STEP_TIME, add_batches},
};

/// SQLite has no queue for writers, so another process needs a gap to get in.
const PAUSE_BETWEEN_STEPS: Duration = Duration::from_millis(2);
const ATTEMPTS_AT_A_STEP: usize = 5;
/// The clock is read after storing this many fingerprints.
const FINGERPRINTS_AT_ONCE: usize = 1000;
/// If a complete import has not been touched for this long, another process takes it over.
const LEASE: SignedDuration = SignedDuration::from_secs(3);
/// If an incomplete import has not been touched for this long, it is deleted.
const INCOMPLETE_LIFE: SignedDuration = SignedDuration::from_mins(10);
pub(crate) const WAIT_FOR_OTHERS: Duration = Duration::from_millis(200);

/// Finishes the imports that a crash cut short. False while another process is at work on one.
pub async fn finish_imports(maitre: &Maitre) -> Result<bool> {
    finish_imports_at(maitre, |_| true).await
}

pub(crate) async fn finish_imports_at(
    maitre: &Maitre,
    is_at: impl Fn(Rid) -> bool,
) -> Result<bool> {
    let mut is_finished = true;
    for import in maitre.read(imports::list).await? {
        match (import.batches, maitre.now() - import.touched_at) {
            _ if !is_at(import.rid) => {}
            (Some(_), idle) if idle > LEASE => {
                add_rows(maitre, import, |_| ()).await?;
                end_import(maitre, import).await?;
            }
            (None, idle) if idle > INCOMPLETE_LIFE => drop_import(maitre, import.id).await?,
            (batches, _) => is_finished &= batches.is_none(),
        }
    }
    Ok(is_finished)
}

/// Returns once no import is being added to the book of any of these venues.
pub(crate) async fn wait_for_imports(maitre: &Maitre, venues: &[Rid]) -> Result<()> {
    while !finish_imports_at(maitre, |rid| venues.contains(&rid)).await? {
        tokio::time::sleep(WAIT_FOR_OTHERS).await;
    }
    Ok(())
}

pub(crate) async fn add_rows(
    maitre: &Maitre,
    import: Import,
    mut progress: impl FnMut(u64),
) -> Result<Report> {
    let (mut report, mut rows, mut position) = (Report::default(), 0, Position::default());
    let batches = import.batches.unwrap_or(0);
    while position.batch < batches {
        // While this step is written, the batches of the next are unpacked.
        let (batch, unpacked) = (position.batch, position.unpacked.len() as i64);
        let ahead = batch + unpacked..batches.min(batch + 2 * BATCHES_IN_A_STEP);
        let unpacking = maitre.blocking(move |core| unpack_waiting(&core.store, import.id, ahead));
        let mut first_attempt = Some(position);
        let step = run_step(maitre, || {
            let from = first_attempt.take().unwrap_or(Position { batch, ..Position::default() });
            move |ctx: &mut WriteContext| add_batches(ctx, import, from)
        });
        let (step, unpacked) = tokio::join!(step, unpacking);
        let added;
        (position, added) = step?;
        // A step unpacks for itself what it does not find here.
        position.keep_unpacked(unpacked.unwrap_or_default());
        rows += added.rows();
        report.extend(added);
        progress(rows);
    }
    Ok(report)
}

/// Stores the fingerprints of an import whose rows are all in the book, and deletes the import.
pub(crate) async fn end_import(maitre: &Maitre, import: Import) -> Result<()> {
    let sorted = maitre.blocking(move |core| {
        let mut rows = core.store.read(|tx| imports::added_rows(tx, import.id))?;
        rows.sort_unstable_by_key(|row| row.fingerprint);
        rows.dedup_by_key(|row| row.fingerprint);
        Ok(Arc::new(rows))
    });
    let rows = sorted.await?;
    let mut left = 0..rows.len();
    loop {
        let step = || {
            let (rows, left) = (rows.clone(), left.clone());
            move |ctx: &mut WriteContext| store_fingerprints(ctx, import, &rows, left)
        };
        left = run_step(maitre, step).await?;
        if left.is_empty() {
            return drop_import(maitre, import.id).await;
        }
    }
}

/// Stores some of the rows that are `left`, and gives the rest.
fn store_fingerprints(
    ctx: &mut WriteContext,
    import: Import,
    rows: &[ImportedRow],
    mut left: Range<usize>,
) -> Result<Range<usize>> {
    if left.start == 0 {
        // The rows of past days went to the database only.
        ctx.forget_day_books(import.rid)?;
    }
    if !imports::touch(ctx.tx, import.id, import.batches, ctx.now)? {
        // Another process has finished the import.
        return Ok(0..0);
    }
    let began = Instant::now();
    while !left.is_empty() && began.elapsed() < STEP_TIME {
        let some = left.by_ref().take(FINGERPRINTS_AT_ONCE).map(|index| rows[index]);
        imports::put_rows(ctx.tx, import.rid, some)?;
    }
    Ok(left)
}

pub(crate) async fn drop_import(maitre: &Maitre, id: i64) -> Result<()> {
    let step = || move |ctx: &mut WriteContext| Ok(imports::delete(ctx.tx, id)?);
    while !run_step(maitre, step).await? {}
    Ok(())
}

/// Runs the write that `step` gives, again if the database is busy, and then lets other writers in.
/// SQLite's log is checkpointed meanwhile.
pub(crate) async fn run_step<T: Send + 'static, W>(
    maitre: &Maitre,
    mut step: impl FnMut() -> W,
) -> Result<T>
where
    W: FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
{
    let mut attempts = 0;
    loop {
        let (outcome, ()) = tokio::join!(maitre.write_alone(step()), maitre.checkpoint());
        attempts += 1;
        tokio::time::sleep(PAUSE_BETWEEN_STEPS).await;
        if attempts == ATTEMPTS_AT_A_STEP || !outcome.as_ref().is_err_and(|error| error.retryable) {
            return outcome;
        }
    }
}
