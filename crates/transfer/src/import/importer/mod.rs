//! Adds an import's records to the book. No mail or webhook is sent, and no booking rule applies.

mod correction;
mod guests;
mod read_ahead;
mod reservations;
mod seating;
mod visits;

use std::{
    collections::{BTreeSet, HashMap},
    time::Instant,
};

use maitre_engine::{ConfirmationNumber, Day, Reservation, Venue};
use maitre_runtime::{Result, WriteContext};
use maitre_sheets::{Outcome, Record, Report};
use maitre_store::{
    GuestCache, ImportedRow,
    tables::{imports, reservations::mark_own_addresses},
};

use self::{
    read_ahead::BookedOtherwise, reservations::RowId, seating::OverbookedDays, visits::Visits,
};

/// The `made_by` of imported reservations. No key has this id, so only hosts can reach them.
pub(crate) const IMPORT_CALLER: &str = "key_import";

/// What an import has learnt, and would be slow to read again for each batch.
#[derive(Default)]
pub(crate) struct Memory {
    visits: Visits,
    overbooked: OverbookedDays,
    booked_otherwise: BookedOtherwise,
}

/// Adds one batch of records to a venue's book, and reports on each.
struct Importer<'a, 'd, 't> {
    ctx: &'a mut WriteContext<'d, 't>,
    venue: &'a Venue,
    today: Day,
    memory: &'a mut Memory,
    guests: GuestCache,
    /// What is known under the fingerprints of the batch's rows and guests.
    imported: HashMap<i64, ImportedRow>,
    /// The fingerprints of guests that are yet to be stored. The next batch needs them.
    unstored: BTreeSet<i64>,
    /// The reservations that were read ahead. None for a number that has none.
    reservations: HashMap<ConfirmationNumber, Option<Reservation>>,
    /// Set when a day that may be booked has changed in the database only.
    has_stale_day_books: bool,
    new_rows: Vec<ImportedRow>,
    /// The reservations added or corrected that may have an address which is not their guest's.
    written: Vec<ConfirmationNumber>,
    report: Report,
    line: u64,
}

pub(crate) struct Added {
    pub report: Report,
    /// The rows whose fingerprints are to be stored when the import ends.
    pub rows: Vec<ImportedRow>,
}

/// Imports the first record, and as many more as there is time for.
pub(crate) fn import_records(
    ctx: &mut WriteContext,
    venue: &Venue,
    memory: &mut Memory,
    records: Vec<Record>,
    deadline: Instant,
) -> Result<Added> {
    let mut importer = Importer::new(ctx, venue, memory);
    let began = Instant::now();
    importer.read_ahead(&records)?;
    // Else a slow database could spend every step on reading ahead for one row.
    let deadline = deadline.max(Instant::now() + began.elapsed());
    for record in records {
        importer.import(record)?;
        if Instant::now() > deadline {
            break;
        }
    }
    importer.finish()
}

impl<'a, 'd, 't> Importer<'a, 'd, 't> {
    fn new(ctx: &'a mut WriteContext<'d, 't>, venue: &'a Venue, memory: &'a mut Memory) -> Self {
        Importer {
            today: venue.today(ctx.now),
            ctx,
            venue,
            memory,
            guests: GuestCache::new(venue.rid),
            imported: HashMap::new(),
            unstored: BTreeSet::new(),
            reservations: HashMap::new(),
            has_stale_day_books: false,
            new_rows: Vec::new(),
            written: Vec::new(),
            report: Report::default(),
            line: 0,
        }
    }

    fn import(&mut self, record: Record) -> Result<()> {
        let Record { line, mark: fingerprint, content, sheet, guest, party } = record;
        self.line = line;
        let outcome = match (party, guest) {
            (Some(party), guest) => {
                self.import_reservation(RowId { fingerprint, content, sheet }, party, guest)?
            }
            (None, Some(person)) => self.import_guest(fingerprint, person)?,
            (None, None) => Outcome::Skipped,
        };
        self.report.record(line, outcome);
        Ok(())
    }

    fn finish(self) -> Result<Added> {
        let of_guests = self.unstored.iter().map(|fingerprint| self.imported[fingerprint]);
        imports::put_rows(self.ctx.tx, self.venue.rid, of_guests)?;
        mark_own_addresses(self.ctx.tx, &self.written)?;
        self.memory.visits.forget_small_counts();
        if self.has_stale_day_books {
            self.ctx.forget_day_books(self.venue.rid)?;
        }
        Ok(Added { report: self.report, rows: self.new_rows })
    }
}
