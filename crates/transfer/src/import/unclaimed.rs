//! An index of the imported reservations that a file has no known row for.
//!
//! There may be a million, so it holds only hashes and numbers, and only for keys that a row has.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use maitre_engine::{
    CallerId, ConfirmationNumber, Contact, Day, Line, LocalTime, Reservation, Rid,
};
use maitre_runtime::Result;
use maitre_sheets::Party;
use maitre_store::{
    ReservationFilter, ReservationOrder, Tx,
    tables::{imports, reservations},
};

use crate::import::{importer::IMPORT_CALLER, known_rows::KnownRows};

/// A row is compared with at most this many reservations for each key that they share.
const MOST_ALIKE: usize = 50;
const MOST_IN_A_DAY: usize = 20_000;
const SHEETS_IN_A_QUERY: usize = 1000;

#[derive(Default)]
pub(crate) struct Unclaimed {
    /// The unclaimed reservations that came from a file which this one repeats in part.
    pub from_same_sheet: HashSet<ConfirmationNumber>,
    wanted_keys: HashSet<u64>,
    wanted_days: HashSet<Day>,
    by_key: HashMap<u64, Vec<ConfirmationNumber>>,
}

fn hash(parts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}

/// Hashes of the details that a row may share with its earlier form. With no `day`, they match on
/// any day.
fn keys(
    contact: &Contact,
    id: &Option<Line<100>>,
    at: Option<LocalTime>,
    day: Option<Day>,
) -> Vec<u64> {
    let name = Some(contact.name().key()).filter(|name| !name.is_empty());
    let email = contact.email.as_ref().map(|email| email.folded());
    let phone = contact.phone.as_ref().map(|phone| phone.to_string());
    let time = at.map(|at| at.to_string());
    let own = [name, email, phone, time].into_iter().flatten().map(|key| hash((day, key)));
    own.chain(id.as_ref().map(hash)).collect()
}

fn keys_of_row(row: &Party, day: Day) -> impl Iterator<Item = u64> {
    [Some(day), None]
        .into_iter()
        .flat_map(|day| keys(&row.contact, &row.external_reference, Some(row.at), day))
}

impl Unclaimed {
    /// Registers a row that `candidates_for` will be asked about. Call it before `fill`.
    pub(crate) fn expect_row(&mut self, row: &Party, day: Day) {
        self.wanted_keys.extend(keys_of_row(row, day));
        self.wanted_days.insert(day);
    }

    pub(crate) fn fill(
        &mut self,
        tx: &mut Tx,
        rid: Rid,
        (first, last): (Day, Day),
        known: &KnownRows,
    ) -> Result<()> {
        let is_unclaimed = |number: &ConfirmationNumber| !known.claims.contains_key(number);
        let sheets: Vec<i64> = known.sheets.iter().flatten().copied().collect();
        for sheets in sheets.chunks(SHEETS_IN_A_QUERY) {
            let numbers = imports::reservations_from_sheets(tx, sheets)?.into_iter();
            self.from_same_sheet.extend(numbers.filter(is_unclaimed));
        }
        let made_by = Some(&CallerId::stored(IMPORT_CALLER));
        for day in (0..=last.days_since(first)).map(|n| first.plus(n)) {
            if self.wanted_days.contains(&day) || !self.from_same_sheet.is_empty() {
                let filter = ReservationFilter { day: Some(day), made_by, ..Default::default() };
                let found = reservations::list(
                    tx,
                    rid,
                    &filter,
                    ReservationOrder::ByTime(None),
                    MOST_IN_A_DAY,
                )?;
                found.iter().filter(|r| is_unclaimed(&r.number)).for_each(|r| self.add(r));
            }
        }
        Ok(())
    }

    /// Indexes a reservation. Only one from an earlier version of this file can match on another
    /// day, or by its time alone.
    fn add(&mut self, r: &Reservation) {
        let day = Some(r.sitting.day).filter(|_| !self.from_same_sheet.contains(&r.number));
        let at = Some(r.sitting.at).filter(|_| day.is_none() || r.contact == Contact::default());
        for key in keys(&r.contact, &r.external_reference, at, day) {
            if self.wanted_keys.contains(&key) {
                self.by_key.entry(key).or_default().push(r.number);
            }
        }
    }

    /// Whether no row has a candidate.
    pub(crate) fn is_empty(&self) -> bool {
        self.by_key.is_empty() && self.from_same_sheet.is_empty()
    }

    pub(crate) fn candidates_for(&self, row: &Party, day: Day) -> BTreeSet<ConfirmationNumber> {
        let lists = keys_of_row(row, day).filter_map(|key| self.by_key.get(&key));
        lists.flat_map(|numbers| numbers.iter().take(MOST_ALIKE)).copied().collect()
    }
}
