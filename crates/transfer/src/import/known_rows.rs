//! Which reservation each row of a file stands for, according to the stored fingerprints.

use std::collections::{BTreeSet, HashMap, hash_map::Entry};

use maitre_engine::{ConfirmationNumber, Reservation, Venue};
use maitre_runtime::Result;
use maitre_sheets::Party;
use maitre_store::{
    ImportedRow, Tx,
    tables::{imports, reservations},
};

use crate::import::{
    batches::{RowPlace, StoredRows},
    row_matching::have_different_addresses,
};

/// An id of so few digits may only count a sheet's rows, and be used again in next week's.
const LONGEST_ROW_NUMBER: usize = 4;

#[derive(Default)]
pub(crate) struct KnownRows {
    /// Each row's reservation, in the file's order. None for a row that is new or has been
    /// corrected.
    pub numbers: Vec<Option<ConfirmationNumber>>,
    /// The row that stands for each reservation.
    pub claims: HashMap<ConfirmationNumber, RowPlace>,
    /// The earlier files that share rows with this one. None stands for files imported in database
    /// format 1.
    pub sheets: BTreeSet<Option<i64>>,
    /// Fingerprints that refer to a reservation which is not their row's.
    pub outdated: Vec<i64>,
}

impl KnownRows {
    pub(crate) fn read(tx: &mut Tx, venue: &Venue, stored_rows: &StoredRows) -> Result<KnownRows> {
        let (mut known, mut on_another_day) = (KnownRows::default(), Vec::new());
        stored_rows.each_batch(tx, |tx, rows| {
            let imported = imports::imported_rows(tx, rows.iter().map(|(row, _)| row.fingerprint))?;
            let in_doubt = |(row, party): &(RowPlace, Party)| {
                let recorded = imported.get(&row.fingerprint)?;
                (recorded.content != Some(row.content) || has_row_number(party))
                    .then(|| recorded.number())
            };
            let in_doubt = reservations::get_each(tx, rows.iter().filter_map(in_doubt))?;
            for (row, party) in rows {
                let mut recorded = imported.get(&row.fingerprint);
                let stored = recorded.and_then(|recorded| in_doubt.get(&recorded.number()));
                if recorded.is_some_and(|recorded| recorded.content != Some(row.content))
                    && stored.is_some_and(|stored| may_be_a_namesake(&party, stored))
                {
                    known.outdated.push(row.fingerprint);
                    recorded = None;
                }
                if let Some(&ImportedRow { sheet, .. }) = recorded {
                    let is_moved = |r: &Reservation| r.sitting.day != venue.service_day(party.at);
                    if has_row_number(&party) && stored.is_some_and(is_moved) {
                        on_another_day.push((row, sheet));
                    } else {
                        known.sheets.insert(sheet);
                    }
                }
                let exported = party.own.as_ref().map(|(number, _)| *number);
                let number = recorded.map(|recorded| recorded.number()).or(exported);
                known.numbers.push(number);
                number.map_or(Ok(()), |number| known.claim(tx, number, row, &party))?;
            }
            Ok(())
        })?;
        // A regular can be number 1 in two different sheets. Only the other rows can show that this
        // is the same sheet with a corrected date.
        if on_another_day.len() < known.numbers.len() {
            on_another_day.retain(|(_, sheet)| !known.sheets.contains(sheet));
            on_another_day.into_iter().for_each(|(row, _)| known.forget(row));
        }
        Ok(known)
    }

    /// Records that `row` stands for a reservation. If a file has a row both as it was and as it
    /// was corrected, those are two bookings, and only one row keeps the reservation.
    fn claim(
        &mut self,
        tx: &mut Tx,
        number: ConfirmationNumber,
        row: RowPlace,
        party: &Party,
    ) -> Result<()> {
        match self.claims.entry(number) {
            Entry::Vacant(claim) => drop(claim.insert(row)),
            Entry::Occupied(_) if party.own.is_some() => {}
            Entry::Occupied(mut claim) => {
                let is_current = reservations::get(tx, number)?.is_some_and(|stored| {
                    (stored.sitting.at, &stored.contact) == (party.at, &party.contact)
                });
                let other = if is_current { claim.insert(row) } else { row };
                self.forget(other);
            }
        }
        Ok(())
    }

    fn forget(&mut self, RowPlace { position, fingerprint, .. }: RowPlace) {
        self.numbers[position] = None;
        self.outdated.push(fingerprint);
    }

    /// The confirmation numbers that a row at this position would have got, to judge by the rows
    /// beside it.
    pub(crate) fn likely_numbers_at(
        &self,
        position: usize,
    ) -> impl Iterator<Item = ConfirmationNumber> {
        let beside = move |step: isize| {
            let neighbour = (*self.numbers.get(position.checked_add_signed(step)?)?)?;
            Some(ConfirmationNumber(neighbour.0 - step as i64))
        };
        [-1, 1].into_iter().filter_map(beside)
    }
}

/// A fingerprint leaves out the email, so two people of one name who come at one time share it.
fn may_be_a_namesake(party: &Party, stored: &Reservation) -> bool {
    let has_id = party.external_reference.is_some() || party.own.is_some();
    !has_id && have_different_addresses(&party.contact, &stored.contact)
}

fn has_row_number(party: &Party) -> bool {
    let is_short = |id: &str| id.len() <= LONGEST_ROW_NUMBER && id.parse::<u16>().is_ok();
    party.external_reference.as_deref().is_some_and(is_short)
}
