//! Imports a file of reservations or guests.
//!
//! An import first stores all its rows in short transactions, then marks them complete in one, then
//! adds them to the book in short steps. Until the rows are marked complete, nothing shows. After that
//! nothing can refuse the import, and a crash only delays it.

pub(crate) mod apply;
pub(crate) mod batches;
pub(crate) mod corrected_rows;
pub(crate) mod importer;
pub(crate) mod known_rows;
pub(crate) mod row_matching;
mod staging;
mod step;
pub(crate) mod unclaimed;

use maitre_engine::{Slug, Venue};
use maitre_runtime::{
    Actor, Code, Error, Maitre, Reader, Result, VenueJob, VenueRef, WriteContext,
};
use maitre_sheets::{File, Options, Outcome, Report, Sheet};
use maitre_store::{Import, Tx, tables::imports};
use tokio::runtime::Handle;

use crate::import::{
    apply::{
        WAIT_FOR_OTHERS, add_rows, drop_import, end_import, finish_imports_at, run_step,
        wait_for_imports,
    },
    batches::StoredRows,
    corrected_rows::{Link, store_links},
};

const LINKS_IN_A_WRITE: usize = 2000;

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
    let rid = venue.rid;
    let import = move || {
        let (sheet, runtime) = (Sheet::open(file, &venue, &options.reading)?, Handle::current());
        let mut maitre = shared;
        if options.dry_run {
            runtime.block_on(wait_for_imports(&maitre, &[rid]))?;
            maitre = maitre.on_copy(maitre.store.copy_for_dry_run(rid)?);
        }
        let job = Job { maitre: &maitre, runtime, actor: &actor, venue: &venue };
        job.run(sheet, &options, &mut progress)
    };
    maitre.venue_job(VenueJob::Import, rid, import).await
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
        options: &ImportOptions,
        progress: &mut impl FnMut(Progress),
    ) -> Result<Imported> {
        let (rid, rows) = (self.venue.rid, sheet.rows);
        let id = self.write(move |ctx| Ok(imports::insert(ctx.tx, rid, ctx.now)?))?;
        let stored =
            self.store_rows(id, sheet, |done| progress(Progress { step: "Checking", done, rows }));
        let (mut report, stored) = match stored {
            Ok((report, stored)) if options.skip_bad_rows || report.count(Outcome::Bad) == 0 => {
                (report, stored)
            }
            stopped => {
                self.runtime.block_on(drop_import(self.maitre, id))?;
                return stopped.map(|(report, _)| Imported { is_whole: false, report });
            }
        };
        let import = self.complete_in_turn(&stored)?;
        let progress =
            |done: u64| progress(Progress { step: "Adding", done: done.min(rows), rows });
        let added = self.runtime.block_on(async {
            let added = add_rows(self.maitre, import, progress).await?;
            if !options.dry_run {
                end_import(self.maitre, import).await?;
            }
            Ok(added)
        });
        report.extend(added.map_err(|mut error: Error| {
            error.message =
                "The import was cut short. The server finishes it, or run it again.".into();
            error
        })?);
        Ok(Imported { is_whole: true, report })
    }

    /// Waits until the venue has no complete import, and marks this one complete.
    fn complete_in_turn(&self, stored: &StoredRows) -> Result<Import> {
        let (id, rid, batches) = (stored.import, self.venue.rid, Some(stored.batches));
        loop {
            let find_links = |tx: &mut Tx| {
                check_turn(tx, self.venue)?;
                stored.find_links(tx, self.venue)
            };
            let linked = self.maitre.store.read(find_links).and_then(|links| self.link(&links));
            let outcome = linked.and_then(|()| {
                let mark_complete = move |ctx: &mut WriteContext| {
                    let venue = ctx.lock_own_venue(rid)?;
                    check_turn(ctx.tx, &venue)?;
                    touch(ctx, id, batches).map(|()| Import {
                        id,
                        rid,
                        batches,
                        touched_at: ctx.now,
                    })
                };
                self.runtime.block_on(self.maitre.perform(self.actor, "import", mark_complete))
            });
            if !outcome.as_ref().is_err_and(|error| error.code == Code::RevisionConflict) {
                return outcome;
            }
            if !self.runtime.block_on(finish_imports_at(self.maitre, |other| other == rid))? {
                std::thread::sleep(WAIT_FOR_OTHERS);
            }
            self.write(move |ctx| touch(ctx, id, None))?;
        }
    }

    /// Points each corrected row's fingerprint at its reservation. That alone changes nothing in
    /// the book.
    fn link(&self, links: &[Link]) -> Result<()> {
        let rid = self.venue.rid;
        links.chunks(LINKS_IN_A_WRITE).try_for_each(|links| {
            let step = || {
                let links = links.to_vec();
                move |ctx: &mut WriteContext| store_links(ctx.tx, rid, links)
            };
            self.runtime.block_on(run_step(self.maitre, step))
        })
    }
}

fn check_turn(tx: &mut Tx, venue: &Venue) -> Result<()> {
    match imports::list(tx)?.iter().any(|other| other.rid == venue.rid && other.batches.is_some()) {
        true => Err(Error::new(Code::RevisionConflict, "Another import is being added.")),
        false => Ok(()),
    }
}

fn touch(ctx: &mut WriteContext, id: i64, batches: Option<i64>) -> Result<()> {
    let is_there = imports::touch(ctx.tx, id, batches, ctx.now)?;
    is_there.then_some(()).ok_or_else(|| Error::unavailable("an import lay idle and was dropped"))
}
