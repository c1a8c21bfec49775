//! Imports a file of reservations or guests.
//!
//! An import first stores all its rows in short transactions, then marks them complete in one, then
//! adds them to the book in batches. Until the rows are marked complete, nothing shows. After that
//! nothing can refuse the import, and a crash only delays it.

pub(crate) mod apply;
pub(crate) mod batches;
pub(crate) mod corrected_rows;
pub(crate) mod importer;
pub(crate) mod known_rows;
pub(crate) mod row_matching;
pub(crate) mod unclaimed;

use maitre_engine::{Day, Rid, Slug, Venue};
use maitre_runtime::{Actor, Code, Error, Maitre, Reader, Result, VenueRef, WriteContext};
use maitre_sheets::{File, Options, Outcome, Report, Sheet};
use maitre_store::{Import, ImportedRow, tables::imports};
use tokio::runtime::Handle;

use crate::import::{
    apply::{apply_import, drop_import},
    batches::{StoredRows, pack},
};

/// Rows in a batch. They are few enough that a booking waits for a fraction of a second at most.
const BATCH_ROWS: usize = 2000;
/// A batch is held in memory several times over, so one of long rows ends sooner.
const BATCH_BYTES: usize = 4 << 20;
/// How many rows a party that needs a table counts as, since seating it takes longer.
const SEATING_WEIGHT: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    pub reading: Options,
    /// Imports into a temporary copy of the venue's book, so that nothing changes.
    pub dry_run: bool,
    pub skip_bad_rows: bool,
}

pub struct Imported {
    /// False if unreadable rows stopped the import. The report then lists only those rows.
    pub is_whole: bool,
    pub report: Report,
}

pub struct Progress {
    pub step: &'static str,
    pub done: u64,
    pub rows: u64,
}

struct Job<'a> {
    maitre: &'a Maitre,
    runtime: Handle,
    actor: &'a Actor,
    venue: &'a Venue,
}

pub async fn import_file(
    maitre: &Maitre,
    actor: Actor,
    (venue, file): (Slug, impl File + Send + 'static),
    options: ImportOptions,
    mut progress: impl FnMut(Progress) + Send + 'static,
) -> Result<Imported> {
    if !actor.caller.is_manager() || actor.caller.is_read_only() {
        return Err(Error::new(Code::Forbidden, "Only a manager or an owner can import."));
    }
    let find = move |reader: &mut Reader| reader.own_venue(&VenueRef::Key(venue.clone()));
    let (venue, shared) = (maitre.query(&actor.caller.as_manager(), find).await?, maitre.clone());
    maitre
        .long_job(move || {
            let sheet = Sheet::open(file, &venue, &options.reading)?;
            let copy =
                options.dry_run.then(|| shared.store.copy_for_dry_run(venue.rid)).transpose()?;
            let maitre = copy.map_or(shared.clone(), |store| shared.on_copy(store));
            let job =
                Job { maitre: &maitre, runtime: Handle::current(), actor: &actor, venue: &venue };
            job.run(sheet, options.skip_bad_rows, &mut progress)
        })
        .await
}

impl Job<'_> {
    fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut WriteContext) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.runtime.block_on(self.maitre.write(Actor::system(), work))
    }

    fn run(
        &self,
        sheet: Sheet<impl File>,
        skips_bad_rows: bool,
        progress: &mut impl FnMut(Progress),
    ) -> Result<Imported> {
        let (rid, rows): (Rid, _) = (self.venue.rid, sheet.rows);
        let id = self.write(move |ctx| Ok(imports::insert(ctx.tx, rid, ctx.now)?))?;
        let stored_rows =
            self.store_rows(id, sheet, |done| progress(Progress { step: "Checking", done, rows }));
        let stored_rows = stored_rows.and_then(|(report, stored_rows)| {
            let goes_on = skips_bad_rows || report.count(Outcome::Bad) == 0;
            goes_on.then(|| self.link_corrected_rows(&stored_rows)).transpose()?;
            Ok((report, goes_on.then_some(stored_rows.batches)))
        });
        let (mut report, batches) = match stored_rows {
            Ok((report, batches @ Some(_))) => (report, batches),
            stopped => {
                self.runtime.block_on(drop_import(self.maitre, id))?;
                return stopped.map(|(report, _)| Imported { is_whole: false, report });
            }
        };
        let mark_complete = move |ctx: &mut WriteContext| {
            ctx.audit.rid = Some(rid);
            touch(ctx, id, batches).map(|()| ctx.now)
        };
        let touched_at =
            self.runtime.block_on(self.maitre.perform(self.actor, "import", mark_complete))?;
        let progress =
            |done: u64| progress(Progress { step: "Adding", done: done.min(rows), rows });
        let applied = apply_import(self.maitre, Import { id, rid, batches, touched_at }, progress);
        report.extend(self.runtime.block_on(applied).map_err(|mut error| {
            error.message =
                "The import was cut short. The server finishes it, or run it again.".into();
            error
        })?);
        Ok(Imported { is_whole: true, report })
    }

    fn store_rows(
        &self,
        id: i64,
        sheet: Sheet<impl File>,
        mut progress: impl FnMut(u64),
    ) -> Result<(Report, StoredRows)> {
        let (mut json, mut batches, mut rows, mut weight) = (Vec::new(), 0, 0, 0);
        let mut put = |json: &mut Vec<u8>, rows: u64| {
            let (packed, n) = (pack(&std::mem::take(json)).map_err(Error::internal)?, batches);
            self.write(move |ctx| {
                Ok(touch(ctx, id, None)
                    .map(|()| imports::insert_batch(ctx.tx, id, n, packed))??)
            })?;
            batches += 1;
            progress(rows);
            Ok::<_, Error>(())
        };
        let mut days: Option<(Day, Day)> = None;
        let report = sheet.read(|record| {
            if let Some(day) = record.party.as_ref().map(|party| self.venue.service_day(party.at)) {
                days =
                    Some(days.map_or((day, day), |(first, last)| (first.min(day), last.max(day))));
            }
            let needs_table = record.party.as_ref().is_some_and(|party| party.state.has_table());
            (rows, weight) = (rows + 1, weight + if needs_table { SEATING_WEIGHT } else { 1 });
            json.extend((!json.is_empty()).then_some(b','));
            serde_json::to_writer(&mut json, &record).map_err(Error::internal)?;
            if weight < BATCH_ROWS && json.len() < BATCH_BYTES {
                return Ok(());
            }
            weight = 0;
            put(&mut json, rows)
        })?;
        put(&mut json, rows)?;
        Ok((report, StoredRows { import: id, batches, days }))
    }

    /// Points each corrected row's fingerprint at its reservation. That alone changes nothing in
    /// the book.
    fn link_corrected_rows(&self, stored_rows: &StoredRows) -> Result<()> {
        let links = self.maitre.store.read(|tx| stored_rows.find_links(tx, self.venue))?;
        for links in links.chunks(BATCH_ROWS).map(<[_]>::to_vec) {
            let rid = self.venue.rid;
            self.write(move |ctx| {
                let link = |(fingerprint, number)| match number {
                    // No row has this content, so the row will count as changed.
                    Some(number) => {
                        let same = imports::fingerprint(ctx.tx, fingerprint)?
                            .filter(|row| row.number == number);
                        let sheet = same.and_then(|row| row.sheet);
                        let row = ImportedRow { number, content: Some(0), sheet };
                        imports::put_fingerprint(ctx.tx, rid, fingerprint, row)
                    }
                    None => imports::delete_fingerprint(ctx.tx, fingerprint),
                };
                Ok(links.into_iter().try_for_each(link)?)
            })?;
        }
        Ok(())
    }
}

fn touch(ctx: &mut WriteContext, id: i64, batches: Option<i64>) -> Result<()> {
    let is_there = imports::touch(ctx.tx, id, batches, ctx.now)?;
    is_there.then_some(()).ok_or_else(|| Error::unavailable("an import lay idle and was dropped"))
}
