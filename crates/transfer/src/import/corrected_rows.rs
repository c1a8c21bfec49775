//! Finds the rows of a file that are corrected forms of rows that were imported before.
//!
//! A row is identified by its fingerprint, which changes with its time or its guest. A row with a
//! new fingerprint is paired here with a reservation that the file no longer has a row for. That
//! takes the whole file, so it is done before any row goes into the book.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use maitre_engine::{CallerId, ConfirmationNumber, Day, Reservation, Rid, Venue};
use maitre_runtime::Result;
use maitre_sheets::Party;
use maitre_store::{
    ImportedRow, ReservationFilter, ReservationOrder, Tx,
    tables::{imports, reservations},
};

use crate::import::{
    batches::{RowPlace, StoredRows},
    importer::IMPORT_CALLER,
    known_rows::KnownRows,
    row_matching::{Change, Pair},
    unclaimed::Unclaimed,
};

/// How many candidate pairings are kept for each row, in case other rows take its best ones.
const PAIRINGS_KEPT: usize = 3;
/// The candidates of this many rows are read together.
const ROWS_AT_ONCE: usize = 50;

/// A row's fingerprint, and the reservation that it should refer to from now on. None deletes the
/// fingerprint.
pub(crate) type Link = (i64, Option<ConfirmationNumber>);

/// A row that may correct a reservation. The most likely pairings sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pairing {
    change: Change,
    size_differs: bool,
    position: usize,
    number: ConfirmationNumber,
    fingerprint: i64,
}

/// The reservations that a row with a new fingerprint may correct.
struct Candidates {
    place: RowPlace,
    day: Day,
    numbers: BTreeSet<ConfirmationNumber>,
    /// Those of them that were imported next to the row above or below.
    gaps: Vec<ConfirmationNumber>,
}

impl Candidates {
    fn new(
        place: RowPlace,
        row: &Party,
        day: Day,
        known: &KnownRows,
        unclaimed: &Unclaimed,
    ) -> Self {
        let likely = known.likely_numbers_at(place.position);
        let gaps: Vec<_> = likely.filter(|n| unclaimed.from_same_sheet.contains(n)).collect();
        let mut numbers = unclaimed.candidates_for(row, day);
        numbers.extend(&gaps);
        Candidates { place, day, numbers, gaps }
    }

    fn best_pairings(
        &self,
        row: &Party,
        stored: &HashMap<ConfirmationNumber, Reservation>,
        known: &KnownRows,
        unclaimed: &Unclaimed,
    ) -> Vec<Pairing> {
        let RowPlace { position, fingerprint, .. } = self.place;
        let pairing = |&number| {
            let stored = stored.get(&number)?;
            let pair = Pair {
                row,
                day: self.day,
                stored,
                is_from_same_sheet: unclaimed.from_same_sheet.contains(&number),
                is_in_place: self.gaps.contains(&number),
                repeats_most_rows: known.claims.len() > unclaimed.from_same_sheet.len(),
            };
            let size_differs = stored.sitting.party != row.size;
            Some(Pairing { change: pair.change()?, size_differs, position, number, fingerprint })
        };
        let mut pairings: Vec<_> = self.numbers.iter().filter_map(pairing).collect();
        pairings.sort();
        pairings.truncate(PAIRINGS_KEPT);
        pairings
    }
}

impl StoredRows {
    pub(crate) fn find_links(&self, tx: &mut Tx, venue: &Venue) -> Result<Vec<Link>> {
        let Some(days) = self.days else { return Ok(Vec::new()) };
        tx.prefer_indexes()?;
        let importer = CallerId::stored(IMPORT_CALLER);
        let imported = ReservationFilter { made_by: Some(&importer), ..Default::default() };
        if reservations::list(tx, venue.rid, &imported, ReservationOrder::ByTime(None), 1)?
            .is_empty()
        {
            return Ok(Vec::new());
        }
        let known = KnownRows::read(tx, venue, self)?;
        let mut links: BTreeMap<_, _> =
            known.outdated.iter().map(|&fingerprint| (fingerprint, None)).collect();
        if known.numbers.contains(&None) {
            let mut unclaimed = Unclaimed::default();
            self.each_batch(tx, |_, rows| {
                let new = rows.iter().filter(|(place, _)| known.numbers[place.position].is_none());
                new.for_each(|(_, row)| unclaimed.expect_row(row, venue.service_day(row.at)));
                Ok(())
            })?;
            unclaimed.fill(tx, venue.rid, days, &known)?;
            if !unclaimed.is_empty() {
                links.extend(self.pair_up(tx, venue, &known, &unclaimed)?);
            }
        }
        Ok(links.into_iter().collect())
    }

    fn pair_up(
        &self,
        tx: &mut Tx,
        venue: &Venue,
        known: &KnownRows,
        unclaimed: &Unclaimed,
    ) -> Result<Vec<Link>> {
        let mut pairs: Vec<Pairing> = Vec::new();
        self.each_batch(tx, |tx, mut rows| {
            rows.retain(|(place, _)| known.numbers[place.position].is_none());
            for rows in rows.chunks(ROWS_AT_ONCE) {
                let new_row = |(place, party): &'_ (RowPlace, Party)| {
                    Candidates::new(*place, party, venue.service_day(party.at), known, unclaimed)
                };
                let candidates: Vec<_> = rows.iter().map(new_row).collect();
                let numbers = candidates.iter().flat_map(|row| &row.numbers);
                let stored = reservations::get_each(tx, numbers.copied())?;
                for (candidates, (_, party)) in candidates.iter().zip(rows) {
                    pairs.extend(candidates.best_pairings(party, &stored, known, unclaimed));
                }
            }
            Ok(())
        })?;
        pairs.sort();
        let (mut rows, mut numbers) = (HashSet::new(), HashSet::new());
        pairs.retain(|&Pairing { position, number, .. }| {
            !rows.contains(&position) && numbers.insert(number) && rows.insert(position)
        });
        Ok(pairs
            .into_iter()
            .map(|Pairing { number, fingerprint, .. }| (fingerprint, Some(number)))
            .collect())
    }
}

pub(crate) fn store_links(tx: &mut Tx, rid: Rid, links: Vec<Link>) -> Result<()> {
    let imported = imports::imported_rows(tx, links.iter().map(|&(fingerprint, _)| fingerprint))?;
    let mut rows = Vec::new();
    for (fingerprint, number) in links {
        let Some(number) = number else {
            imports::delete_fingerprint(tx, fingerprint)?;
            continue;
        };
        let same = imported.get(&fingerprint).filter(|row| row.number() == number);
        // No row has this content, so the row will count as changed.
        let (content, sheet) = (Some(0), same.and_then(|row| row.sheet));
        rows.push(ImportedRow { fingerprint, record: number.0, content, sheet });
    }
    Ok(imports::put_rows(tx, rid, rows.into_iter())?)
}
