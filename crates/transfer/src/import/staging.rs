//! Reads a file, and stores its rows in batches. One thread reads while another packs and stores.

use std::{
    mem::take,
    sync::mpsc::{Receiver, sync_channel},
    thread,
};

use maitre_engine::Day;
use maitre_runtime::{Error, Result};
use maitre_sheets::{File, Record, Report, Sheet};
use maitre_store::tables::imports;

use crate::import::{
    Job,
    batches::{StoredRows, pack},
    touch,
};

/// What the rows of a batch need from the database is read at once.
const BATCH_ROWS: usize = 500;
/// Several batches are in memory at a time, so one of long rows ends sooner.
const BATCH_BYTES: usize = 512 << 10;
const BATCHES_IN_A_WRITE: usize = 16;
/// The reading thread hands rows over in groups of this many, and may be some groups ahead.
const GROUP_ROWS: usize = 100;
const GROUPS_WAITING: usize = 16;

impl Job<'_> {
    pub(super) fn store_rows(
        &self,
        import: i64,
        sheet: Sheet<impl File>,
        mut progress: impl FnMut(u64),
    ) -> Result<(Report, StoredRows)> {
        thread::scope(|scope| {
            let (sender, groups) = sync_channel(GROUPS_WAITING);
            let storing = scope.spawn(move || self.store_groups(import, groups));
            let (mut group, mut rows) = (Vec::new(), 0);
            let mut hand_over = move |group: Vec<Record>| {
                rows += group.len() as u64;
                progress(rows);
                sender.send(group).map_err(Error::internal)
            };
            let report = sheet.read(|record| {
                group.push(record);
                if group.len() < GROUP_ROWS { Ok(()) } else { hand_over(take(&mut group)) }
            });
            let report = report.and_then(|report| hand_over(group).map(|()| report));
            drop(hand_over);
            // If storing has failed, that is why reading has.
            let stored = storing.join().map_err(|_| Error::internal("storing rows panicked"))??;
            Ok((report?, stored))
        })
    }

    fn store_groups(&self, import: i64, groups: Receiver<Vec<Record>>) -> Result<StoredRows> {
        let mut stored = StoredRows { import, batches: 0, days: None };
        let (mut json, mut rows, mut packed) = (Vec::new(), 0, Vec::new());
        for record in groups.into_iter().flatten() {
            if let Some(day) = record.party.as_ref().map(|party| self.venue.service_day(party.at)) {
                let (first, last): (Day, Day) = stored.days.unwrap_or((day, day));
                stored.days = Some((first.min(day), last.max(day)));
            }
            json.extend((rows > 0).then_some(b','));
            serde_json::to_writer(&mut json, &record).map_err(Error::internal)?;
            rows += 1;
            if rows == BATCH_ROWS || json.len() >= BATCH_BYTES {
                packed.push(pack(&json)?);
                json.clear();
                rows = 0;
            }
            if packed.len() == BATCHES_IN_A_WRITE {
                self.store_batches(&mut stored, take(&mut packed))?;
            }
        }
        packed.push(pack(&json)?);
        self.store_batches(&mut stored, packed).map(|()| stored)
    }

    fn store_batches(&self, stored: &mut StoredRows, packed: Vec<Vec<u8>>) -> Result<()> {
        let (import, first) = (stored.import, stored.batches);
        stored.batches += packed.len() as i64;
        self.write(move |ctx| {
            touch(ctx, import, None)?;
            let insert = |(n, records)| imports::insert_batch(ctx.tx, import, n, records);
            Ok((first..).zip(packed).try_for_each(insert)?)
        })
    }
}
