//! One transaction of an import. It adds batches to the book until its time is up, so that other
//! writes wait for no longer than that, whatever the rows are like.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use maitre_engine::Venue;
use maitre_runtime::{Error, Result, WriteContext};
use maitre_sheets::{Record, Report};
use maitre_store::{Batch, Import, tables::imports};

use crate::import::{
    batches::unpack,
    importer::{Added, Memory, import_records},
};

/// After this long, a step starts no other batch.
pub(crate) const STEP_TIME: Duration = Duration::from_millis(36);
/// After this long, a step ends in the middle of a batch.
const LONGEST_STEP: Duration = Duration::from_millis(50);
pub(crate) const BATCHES_IN_A_STEP: i64 = 10;

/// What one step of an import hands to the next.
#[derive(Default)]
pub(crate) struct Position {
    /// The first batch that may have rows left to add.
    pub batch: i64,
    /// The records of that batch and of some after it.
    pub unpacked: BTreeMap<i64, Vec<Record>>,
    pub memory: Memory,
}

impl Position {
    pub(crate) fn keep_unpacked(&mut self, mut batches: BTreeMap<i64, Vec<Record>>) {
        self.unpacked.extend(batches.split_off(&self.batch));
    }
}

/// Gives the position after the step, and the report on the batches that are now done.
pub(crate) fn add_batches(
    ctx: &mut WriteContext,
    import: Import,
    mut position: Position,
) -> Result<(Position, Report)> {
    let venue = ctx.lock_own_venue(import.rid)?;
    let (began, mut report) = (Instant::now(), Report::default());
    ctx.tx.prefer_indexes()?;
    imports::touch(ctx.tx, import.id, import.batches, ctx.now)?;
    let end = import.batches.unwrap_or(0).min(position.batch + BATCHES_IN_A_STEP);
    while position.batch < end {
        let Some(done) = add_batch(ctx, &venue, import.id, &mut position, began + LONGEST_STEP)?
        else {
            break;
        };
        report.extend(done);
        position.batch += 1;
        if began.elapsed() > STEP_TIME {
            break;
        }
    }
    Ok((position, report))
}

/// Adds the rows of the next batch that are not in the book yet, until the deadline. Gives the
/// batch's report if none is left.
fn add_batch(
    ctx: &mut WriteContext,
    venue: &Venue,
    import: i64,
    Position { batch: n, unpacked, memory }: &mut Position,
    deadline: Instant,
) -> Result<Option<Report>> {
    let ready = unpacked.remove(n);
    let Some(Batch { records, report }) = imports::batch(ctx.tx, import, *n)? else {
        return Ok(Some(Report::default()));
    };
    let report = report.map(|json| serde_json::from_str::<Report>(&json)).transpose();
    let mut report = report.map_err(Error::internal)?.unwrap_or_default();
    let Some(packed) = records else { return Ok(Some(report)) };
    let mut records = ready.map_or_else(|| unpack(&packed), Ok)?;
    let row_count = records.len() as u64;
    records.drain(..report.rows() as usize);
    let Added { report: more, rows } = import_records(ctx, venue, memory, records, deadline)?;
    report.extend(more);
    let json = serde_json::to_string(&report).map_err(Error::internal)?;
    let is_done = report.rows() == row_count;
    imports::advance_batch(ctx.tx, import, *n, is_done, &json, &rows)?;
    Ok(is_done.then_some(report))
}
