//! An import is staged in short transactions, published in one, and then applied in short ones.
//! Before it is published nothing shows. After that nothing can refuse it, and a crash only delays it.

pub(crate) mod corrected_rows;
pub(crate) mod intake;
pub(crate) mod known_rows;
pub(crate) mod likeness;
pub(crate) mod unclaimed;

use std::{io::Write, time::Duration};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use jiff::SignedDuration;
use maitre_engine::{Day, Rid, Slug, Venue};
use maitre_runtime::{Actor, Code, Error, Maitre, Reader, Result, VenueRef, WriteContext};
use maitre_sheets::{File, Lines, Options, Outcome, Record, Report, Sheet};
use maitre_store::{Batch, Import, RowMark, tables::imports};
use tokio::runtime::Handle;

use crate::import::{corrected_rows::Staged, intake::take_in_rows};

/// Few enough that a booking waits for a fraction of a second at the most.
const BATCH: usize = 2000;
/// A batch is held in memory several times over, so one of long rows ends sooner.
const BATCH_BYTES: usize = 4 << 20;
/// A party that needs a table counts as so many rows.
const SEATING: usize = 5;
/// SQLite has no queue for writers, so another process needs a gap to get in.
const GAP: Duration = Duration::from_millis(2);
/// A published import that nobody has touched for this long is taken over.
const LEASE: SignedDuration = SignedDuration::from_secs(3);
const STAGING_LIFE: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    pub reading: Options,
    /// Runs on a copy of the venue's book.
    pub dry_run: bool,
    pub skip_bad_rows: bool,
}

pub struct Imported {
    /// False if rows that cannot be read stopped it. The report then has only those.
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
            let copy = options.dry_run.then(|| shared.store.rehearsal(venue.rid)).transpose()?;
            let maitre = copy.map_or(shared.clone(), |store| shared.on_copy(store));
            let job =
                Job { maitre: &maitre, runtime: Handle::current(), actor: &actor, venue: &venue };
            job.run(sheet, options.skip_bad_rows, &mut progress)
        })
        .await
}

/// Finishes the imports that a crash cut short. False while another process is at work on one.
pub async fn finish_imports(maitre: &Maitre) -> Result<bool> {
    let mut is_finished = true;
    for import in maitre.read(imports::list).await? {
        match (import.batches, maitre.now() - import.touched_at) {
            (Some(_), idle) if idle > LEASE => drop(apply_import(maitre, import, |_| ()).await?),
            (None, idle) if idle > STAGING_LIFE => drop_import(maitre, import.id).await?,
            (batches, _) => is_finished &= batches.is_none(),
        }
    }
    Ok(is_finished)
}

async fn apply_import(
    maitre: &Maitre,
    import: Import,
    mut progress: impl FnMut(u64),
) -> Result<Report> {
    let (mut report, mut ready) = (Report::default(), None);
    for n in 0..import.batches.unwrap_or(0) {
        // The next batch is unpacked, and the log is copied, while this one is written.
        let unpacking = maitre.blocking(move |core| {
            match core.store.read(|tx| imports::batch(tx, import.id, n + 1))? {
                Some(Batch::Waiting(packed)) => unpack(&packed).map(Some),
                _ => Ok(None),
            }
        });
        let (applied, next, ()) =
            tokio::join!(apply_patiently(maitre, import, n, ready), unpacking, maitre.tidy());
        report.extend(applied?);
        ready = next.ok().flatten();
        progress(report.outcomes.values().map(Lines::count).sum());
        tokio::time::sleep(GAP).await;
    }
    drop_import(maitre, import.id).await.map(|()| report)
}

async fn apply_patiently(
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

async fn drop_import(maitre: &Maitre, id: i64) -> Result<()> {
    while !maitre.write(Actor::system(), move |ctx| Ok(imports::delete(ctx.tx, id)?)).await? {}
    Ok(())
}

/// `records` are in JSON, with commas between them.
fn pack(records: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut packed = DeflateEncoder::new(Vec::new(), Compression::fast());
    [b"[", records, b"]"].into_iter().try_for_each(|part| packed.write_all(part))?;
    packed.finish()
}

pub(crate) fn unpack(packed: &[u8]) -> Result<Vec<Record>> {
    let json = std::io::read_to_string(DeflateDecoder::new(packed)).map_err(Error::internal)?;
    serde_json::from_str(&json).map_err(Error::internal)
}

/// `ready` is the batch, if it has been unpacked already.
fn apply_batch(
    ctx: &mut WriteContext,
    Import { id, rid, batches, .. }: Import,
    n: i64,
    ready: Option<Vec<Record>>,
) -> Result<Report> {
    let venue = ctx.lock(rid)?;
    imports::touch(ctx.tx, id, batches, ctx.now)?;
    let records = match imports::batch(ctx.tx, id, n)? {
        Some(Batch::Waiting(packed)) => ready.map_or_else(|| unpack(&packed), Ok)?,
        Some(Batch::Applied(report)) => {
            return serde_json::from_str(&report).map_err(Error::internal);
        }
        None => return Ok(Report::default()),
    };
    let report = take_in_rows(ctx, &venue, records)?;
    imports::end_batch(ctx.tx, id, n, &serde_json::to_string(&report).map_err(Error::internal)?)?;
    Ok(report)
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
        let staged =
            self.stage(id, sheet, |done| progress(Progress { step: "Checking", done, rows }));
        let staged = staged.and_then(|(report, staged)| {
            let goes_on = skips_bad_rows || report.count(Outcome::Bad) == 0;
            goes_on.then(|| self.link_corrected_rows(&staged)).transpose()?;
            Ok((report, goes_on.then_some(staged.batches)))
        });
        let (mut report, batches) = match staged {
            Ok((report, batches @ Some(_))) => (report, batches),
            stopped => {
                self.runtime.block_on(drop_import(self.maitre, id))?;
                return stopped.map(|(report, _)| Imported { is_whole: false, report });
            }
        };
        let publish = move |ctx: &mut WriteContext| {
            ctx.audit.rid = Some(rid);
            touch(ctx, id, batches).map(|()| ctx.now)
        };
        let touched_at =
            self.runtime.block_on(self.maitre.perform(self.actor, "import", publish))?;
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

    fn stage(
        &self,
        id: i64,
        sheet: Sheet<impl File>,
        mut progress: impl FnMut(u64),
    ) -> Result<(Report, Staged)> {
        let (mut json, mut batches, mut rows, mut weight) = (Vec::new(), 0, 0, 0);
        let mut put = |json: &mut Vec<u8>, rows: u64| {
            let (packed, n) = (pack(&std::mem::take(json)).map_err(Error::internal)?, batches);
            self.write(move |ctx| {
                Ok(touch(ctx, id, None).map(|()| imports::stage_batch(ctx.tx, id, n, packed))??)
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
            (rows, weight) = (rows + 1, weight + if needs_table { SEATING } else { 1 });
            json.extend((!json.is_empty()).then_some(b','));
            serde_json::to_writer(&mut json, &record).map_err(Error::internal)?;
            if weight < BATCH && json.len() < BATCH_BYTES {
                return Ok(());
            }
            weight = 0;
            put(&mut json, rows)
        })?;
        put(&mut json, rows)?;
        Ok((report, Staged { import: id, batches, days }))
    }

    /// Points each corrected row's mark at its reservation. That alone changes nothing in the book.
    fn link_corrected_rows(&self, staged: &Staged) -> Result<()> {
        let links = self.maitre.store.read(|tx| staged.find_links(tx, self.venue))?;
        for links in links.chunks(BATCH).map(<[_]>::to_vec) {
            let rid = self.venue.rid;
            self.write(move |ctx| {
                let link = |(mark, number)| match number {
                    // No row has this content, so the row will count as changed.
                    Some(number) => {
                        let same =
                            imports::fingerprint(ctx.tx, mark)?.filter(|row| row.number == number);
                        let sheet = same.and_then(|row| row.sheet);
                        let row = RowMark { number, content: Some(0), sheet };
                        imports::put_fingerprint(ctx.tx, rid, mark, row)
                    }
                    None => imports::delete_fingerprint(ctx.tx, mark),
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
