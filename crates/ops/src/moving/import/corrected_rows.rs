//! Finds the rows of a staged file that are corrected forms of rows that were imported before.
//!
//! A row is known by its mark, which changes with its time or its guest. Such a row is paired here
//! with a reservation that the file no longer has a row for. That takes the whole file, so it is
//! done before any of it goes into the book.

use std::collections::{BTreeSet, HashMap, HashSet, hash_map::Entry};

use maitre_engine::{
    CallerId, ConfirmationNumber, Contact, Day, Line, LocalTime, Reservation, Rid, Venue,
};
use maitre_sheets::Party;
use maitre_store::{Batch, ReservationFilter, ReservationOrder, Tx};

use super::{
    likeness::{Change, Pair},
    unpack,
};
use crate::{Result, moving::intake::IMPORTER};

/// With more reservations alike than this, a row is compared only with the first of them.
const MOST_ALIKE: usize = 50;

const MOST_IN_A_DAY: usize = 20_000;

/// How many pairings of one row are kept, in case other rows fit its best ones better.
const CHOICES: usize = 3;

/// The rows of an import that have been stored, and not yet published.
pub(super) struct Staged {
    pub import: i64,
    pub batches: i64,
    /// The first and the last service day of its reservations. None in a file of guests.
    pub days: Option<(Day, Day)>,
}

/// A row's mark, and the reservation that it should stand for from now on.
pub(super) type Link = (i64, Option<ConfirmationNumber>);

/// What the marks say of a file's rows.
#[derive(Default)]
struct Known {
    /// For each row in turn.
    numbers: Vec<Option<ConfirmationNumber>>,
    /// The row that each reservation is, with that row's mark.
    claims: HashMap<ConfirmationNumber, (usize, i64)>,
    sheets: BTreeSet<i64>,
    /// Marks of a reservation that another row of the file has a better claim to.
    outdated: Vec<i64>,
}

/// The imported reservations that the file has no known row for.
#[derive(Default)]
struct Unclaimed {
    reservations: HashMap<ConfirmationNumber, Reservation>,
    by_key: HashMap<String, Vec<ConfirmationNumber>>,
    from_same_sheet: HashSet<ConfirmationNumber>,
}

/// What a row and its earlier form may share. Only a file's own earlier rows can change their day.
fn keys(contact: &Contact, id: &Option<Line<100>>, at: LocalTime, day: Option<Day>) -> Vec<String> {
    let day = day.map(|day| day.to_string()).unwrap_or_default();
    let name = Some(contact.name().key()).filter(|name| !name.is_empty());
    let email = contact.email.as_ref().map(|email| email.folded());
    let phone = contact.phone.as_ref().map(|phone| phone.to_string());
    let own = [name, email, phone].into_iter().flatten().map(|key| format!("{day} {key}"));
    own.chain(id.as_ref().map(|id| format!("id {id}"))).chain([at.to_string()]).collect()
}

impl Staged {
    pub fn find_links(&self, tx: &mut Tx, venue: &Venue) -> Result<Vec<Link>> {
        let Some((first, last)) = self.days else { return Ok(Vec::new()) };
        let importer = CallerId::stored(IMPORTER);
        let imported = ReservationFilter {
            from_day: Some(first),
            to_day: Some(last),
            made_by: Some(&importer),
            ..Default::default()
        };
        if tx.reservations(venue.rid, &imported, ReservationOrder::ByTime(None), 1)?.is_empty() {
            return Ok(Vec::new());
        }
        let known = self.known_rows(tx)?;
        let mut links: Vec<Link> = known.outdated.iter().map(|&mark| (mark, None)).collect();
        if known.numbers.contains(&None) {
            let days = (0..=last.days_since(first)).map(|n| first.plus(n));
            let unclaimed = Unclaimed::read(tx, venue.rid, days, &known)?;
            links.extend(self.pair_up(tx, venue, &known, &unclaimed)?);
        }
        Ok(links)
    }

    /// Gives each row's place in the file, its mark and its party.
    fn each_row(
        &self,
        tx: &mut Tx,
        mut each: impl FnMut(&mut Tx, usize, i64, Party) -> Result<()>,
    ) -> Result<()> {
        let mut places = 0..;
        for n in 0..self.batches {
            let Some(Batch::Waiting(packed)) = tx.batch(self.import, n)? else { continue };
            for (record, place) in unpack(&packed)?.into_iter().zip(&mut places) {
                record.party.map_or(Ok(()), |party| each(tx, place, record.mark, party))?;
            }
        }
        Ok(())
    }

    fn known_rows(&self, tx: &mut Tx) -> Result<Known> {
        let mut known = Known::default();
        self.each_row(tx, |tx, place, mark, party| {
            let marked = tx.row_mark(mark)?;
            known.sheets.extend(marked.and_then(|marked| marked.sheet));
            let exported = party.own.as_ref().map(|(number, _)| *number);
            let number = marked.map(|marked| marked.number).or(exported);
            known.numbers.push(number);
            match number.map(|number| known.claims.entry(number)) {
                Some(Entry::Vacant(claim)) => drop(claim.insert((place, mark))),
                // The file has a row both as it was and as it was corrected, so they are two.
                Some(Entry::Occupied(mut claim)) if exported.is_none() => {
                    let is_current = tx.reservation(*claim.key())?.is_some_and(|stored| {
                        (stored.sitting.at, &stored.contact) == (party.at, &party.contact)
                    });
                    let loser =
                        if is_current { claim.insert((place, mark)) } else { (place, mark) };
                    known.numbers[loser.0] = None;
                    known.outdated.push(loser.1);
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(known)
    }

    fn pair_up(
        &self,
        tx: &mut Tx,
        venue: &Venue,
        known: &Known,
        unclaimed: &Unclaimed,
    ) -> Result<Vec<Link>> {
        let mut pairs: Vec<(Change, bool, usize, ConfirmationNumber, i64)> = Vec::new();
        self.each_row(tx, |tx, place, mark, row| {
            if known.numbers[place].is_some() {
                return Ok(());
            }
            let (day, mut choices) = (venue.service_day(row.at), Vec::new());
            let in_place = known.gaps_at(place).filter(|n| unclaimed.from_same_sheet.contains(n));
            let in_place =
                in_place.map(|number| tx.reservation(number)).collect::<Result<Vec<_>, _>>()?;
            let in_place = in_place.iter().flatten().map(|stored| (stored, true));
            for (stored, is_in_place) in
                in_place.chain(unclaimed.like(&row, day).map(|r| (r, false)))
            {
                let is_from_same_sheet = unclaimed.from_same_sheet.contains(&stored.number);
                let change =
                    Pair { row: &row, day, stored, is_from_same_sheet, is_in_place }.change();
                let differs = stored.sitting.party != row.size;
                choices.extend(change.map(|change| (change, differs, place, stored.number, mark)));
            }
            choices.sort();
            choices.dedup();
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

impl Known {
    /// The numbers that a row in this place got, to judge by the known rows beside it.
    fn gaps_at(&self, place: usize) -> impl Iterator<Item = ConfirmationNumber> {
        let beside = move |step: isize| {
            let neighbour = (*self.numbers.get(place.checked_add_signed(step)?)?)?;
            Some(ConfirmationNumber(neighbour.0 - step as i64))
        };
        [-1, 1].into_iter().filter_map(beside)
    }
}

impl Unclaimed {
    fn read(tx: &mut Tx, rid: Rid, days: impl Iterator<Item = Day>, known: &Known) -> Result<Self> {
        let importer = &CallerId::stored(IMPORTER);
        let mut unclaimed = Unclaimed::default();
        let is_unclaimed = |number: &ConfirmationNumber| !known.claims.contains_key(number);
        for sheets in Vec::from_iter(known.sheets.iter().copied()).chunks(1000) {
            let numbers = tx.reservations_from_sheets(sheets)?.into_iter();
            unclaimed.from_same_sheet.extend(numbers.filter(is_unclaimed));
        }
        for day in days {
            let filter =
                ReservationFilter { day: Some(day), made_by: Some(importer), ..Default::default() };
            let found =
                tx.reservations(rid, &filter, ReservationOrder::ByTime(None), MOST_IN_A_DAY)?;
            found.into_iter().filter(|r| is_unclaimed(&r.number)).for_each(|r| unclaimed.add(r));
        }
        Ok(unclaimed)
    }

    fn add(&mut self, r: Reservation) {
        let day = Some(r.sitting.day).filter(|_| !self.from_same_sheet.contains(&r.number));
        for key in keys(&r.contact, &r.external_reference, r.sitting.at, day) {
            self.by_key.entry(key).or_default().push(r.number);
        }
        self.reservations.insert(r.number, r);
    }

    fn like(&self, row: &Party, day: Day) -> impl Iterator<Item = &Reservation> {
        let keys =
            [Some(day), None].map(|day| keys(&row.contact, &row.external_reference, row.at, day));
        let lists = keys.into_iter().flatten().filter_map(|key| self.by_key.get(&key));
        let numbers = lists.flat_map(|numbers| numbers.iter().take(MOST_ALIKE));
        let numbers: BTreeSet<_> = numbers.collect();
        numbers.into_iter().filter_map(|number| self.reservations.get(number))
    }
}
