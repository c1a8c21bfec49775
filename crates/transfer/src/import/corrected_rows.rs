//! Finds the rows of a file that are corrected forms of rows that were imported before.
//!
//! A row is identified by its fingerprint, which changes with its time or its guest. A row with a
//! new fingerprint is paired here with a reservation that the file no longer has a row for. That
//! takes the whole file, so it is done before any row goes into the book.

use std::collections::{BTreeMap, HashSet};

use maitre_engine::{CallerId, ConfirmationNumber, Venue};
use maitre_runtime::Result;
use maitre_store::{ReservationFilter, ReservationOrder, Tx, tables::reservations};

use crate::import::{
    batches::{RowPlace, StoredRows},
    importer::IMPORT_CALLER,
    known_rows::KnownRows,
    row_matching::{Change, Pair},
    unclaimed::Unclaimed,
};

/// How many candidate pairings are kept for each row, in case other rows take its best ones.
const PAIRINGS_KEPT: usize = 3;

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

impl StoredRows {
    pub(crate) fn find_links(&self, tx: &mut Tx, venue: &Venue) -> Result<Vec<Link>> {
        let Some(days) = self.days else { return Ok(Vec::new()) };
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
            self.each_row(tx, |_, RowPlace { position, .. }, row| {
                if known.numbers[position].is_none() {
                    unclaimed.expect_row(&row, venue.service_day(row.at));
                }
                Ok(())
            })?;
            unclaimed.fill(tx, venue.rid, days, &known)?;
            links.extend(self.pair_up(tx, venue, &known, &unclaimed)?);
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
        let repeats_most_rows = known.claims.len() > unclaimed.from_same_sheet.len();
        self.each_row(tx, |tx, RowPlace { position, fingerprint, .. }, row| {
            if known.numbers[position].is_some() {
                return Ok(());
            }
            let (day, mut choices) = (venue.service_day(row.at), Vec::new());
            let gaps =
                known.likely_numbers_at(position).filter(|n| unclaimed.from_same_sheet.contains(n));
            let (gaps, mut numbers): (Vec<_>, _) =
                (gaps.collect(), unclaimed.candidates_for(&row, day));
            numbers.extend(&gaps);
            for number in numbers {
                let Some(stored) = &reservations::get(tx, number)? else { continue };
                let is_from_same_sheet = unclaimed.from_same_sheet.contains(&number);
                let is_in_place = gaps.contains(&number);
                let change = Pair {
                    row: &row,
                    day,
                    stored,
                    is_from_same_sheet,
                    is_in_place,
                    repeats_most_rows,
                }
                .change();
                let size_differs = stored.sitting.party != row.size;
                choices.extend(change.map(|change| Pairing {
                    change,
                    size_differs,
                    position,
                    number,
                    fingerprint,
                }));
            }
            choices.sort();
            pairs.extend(choices.into_iter().take(PAIRINGS_KEPT));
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
