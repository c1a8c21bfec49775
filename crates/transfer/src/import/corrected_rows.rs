//! Finds the rows of a staged file that are corrected forms of rows that were imported before.
//!
//! A row is known by its mark, which changes with its time or its guest. Such a row is paired here
//! with a reservation that the file no longer has a row for. That takes the whole file, so it is
//! done before any of it goes into the book.

use std::collections::{BTreeMap, HashSet};

use maitre_engine::{CallerId, ConfirmationNumber, Day, Venue};
use maitre_runtime::Result;
use maitre_sheets::Party;
use maitre_store::{
    Batch, ReservationFilter, ReservationOrder, Tx,
    tables::{imports, reservations},
};

use crate::import::{
    intake::IMPORTER,
    known_rows::KnownRows,
    likeness::{Change, Pair},
    unclaimed::Unclaimed,
    unpack,
};

/// How many pairings of one row are kept, in case other rows fit its best ones better.
const CHOICES: usize = 3;

/// The rows of an import that have been stored, and not yet published.
pub(crate) struct Staged {
    pub import: i64,
    pub batches: i64,
    /// The first and the last service day of its reservations. None in a file of guests.
    pub days: Option<(Day, Day)>,
}

/// A row's mark, and the reservation that it should stand for from now on.
pub(crate) type Link = (i64, Option<ConfirmationNumber>);

impl Staged {
    pub(crate) fn find_links(&self, tx: &mut Tx, venue: &Venue) -> Result<Vec<Link>> {
        let Some(days) = self.days else { return Ok(Vec::new()) };
        let importer = CallerId::stored(IMPORTER);
        let imported = ReservationFilter { made_by: Some(&importer), ..Default::default() };
        if reservations::list(tx, venue.rid, &imported, ReservationOrder::ByTime(None), 1)?
            .is_empty()
        {
            return Ok(Vec::new());
        }
        let known = KnownRows::read(tx, venue, self)?;
        let mut links: BTreeMap<_, _> = known.outdated.iter().map(|&mark| (mark, None)).collect();
        if known.numbers.contains(&None) {
            let mut unclaimed = Unclaimed::default();
            self.each_row(tx, |_, place, _, row| {
                if known.numbers[place].is_none() {
                    unclaimed.expect(&row, venue.service_day(row.at));
                }
                Ok(())
            })?;
            unclaimed.fill(tx, venue.rid, days, &known)?;
            links.extend(self.pair_up(tx, venue, &known, &unclaimed)?);
        }
        Ok(links.into_iter().collect())
    }

    /// Gives each row's place in the file, its mark and its content's hash, and its party.
    pub(crate) fn each_row(
        &self,
        tx: &mut Tx,
        mut each: impl FnMut(&mut Tx, usize, (i64, i64), Party) -> Result<()>,
    ) -> Result<()> {
        let mut places = 0..;
        for n in 0..self.batches {
            let Some(Batch::Waiting(packed)) = imports::batch(tx, self.import, n)? else {
                continue;
            };
            for (record, place) in unpack(&packed)?.into_iter().zip(&mut places) {
                record.party.map_or(Ok(()), |party| {
                    each(tx, place, (record.mark, record.content), party)
                })?;
            }
        }
        Ok(())
    }

    fn pair_up(
        &self,
        tx: &mut Tx,
        venue: &Venue,
        known: &KnownRows,
        unclaimed: &Unclaimed,
    ) -> Result<Vec<Link>> {
        let mut pairs: Vec<(Change, bool, usize, ConfirmationNumber, i64)> = Vec::new();
        let repeats_most_rows = known.claims.len() > unclaimed.from_same_sheet.len();
        self.each_row(tx, |tx, place, (mark, _), row| {
            if known.numbers[place].is_some() {
                return Ok(());
            }
            let (day, mut choices) = (venue.service_day(row.at), Vec::new());
            let gaps = known.gaps_at(place).filter(|n| unclaimed.from_same_sheet.contains(n));
            let (gaps, mut numbers): (Vec<_>, _) = (gaps.collect(), unclaimed.like(&row, day));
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
                let differs = stored.sitting.party != row.size;
                choices.extend(change.map(|change| (change, differs, place, number, mark)));
            }
            choices.sort();
            pairs.extend(choices.into_iter().take(CHOICES));
            Ok(())
        })?;
        pairs.sort();
        let (mut rows, mut numbers) = (HashSet::new(), HashSet::new());
        pairs.retain(|&(_, _, place, number, _)| {
            !rows.contains(&place) && numbers.insert(number) && rows.insert(place)
        });
        Ok(pairs.into_iter().map(|(.., number, mark)| (mark, Some(number))).collect())
    }
}
