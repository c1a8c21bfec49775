//! Which reservation each row of a staged file is, as far as the stored marks say.

use std::collections::{BTreeSet, HashMap, hash_map::Entry};

use maitre_engine::{ConfirmationNumber, Reservation, Venue};
use maitre_runtime::Result;
use maitre_sheets::Party;
use maitre_store::{
    RowMark, Tx,
    tables::{imports, reservations},
};

use crate::import::{corrected_rows::Staged, likeness::have_different_addresses};

/// An id of so few digits may only count a sheet's rows, and be used again in next week's.
const LONGEST_ROW_NUMBER: usize = 4;

/// A row's place among those of its file, and its mark.
type RowPlace = (usize, i64);

#[derive(Default)]
pub(crate) struct KnownRows {
    /// For each row in turn. None for a row that is new, or has been corrected.
    pub numbers: Vec<Option<ConfirmationNumber>>,
    pub claims: HashMap<ConfirmationNumber, RowPlace>,
    /// The earlier files that this one repeats rows of. None stands for those of format 1.
    pub sheets: BTreeSet<Option<i64>>,
    /// Marks that lead to a reservation which is not their row's.
    pub outdated: Vec<i64>,
}

impl KnownRows {
    pub(crate) fn read(tx: &mut Tx, venue: &Venue, staged: &Staged) -> Result<KnownRows> {
        let (mut known, mut on_another_day) = (KnownRows::default(), Vec::new());
        staged.each_row(tx, |tx, place, (mark, content), party| {
            let mut marked = imports::fingerprint(tx, mark)?;
            if let Some(changed) = marked.filter(|marked| marked.content != Some(content))
                && may_be_a_namesake(tx, &party, changed.number)?
            {
                known.outdated.push(mark);
                marked = None;
            }
            if let Some(RowMark { number, sheet, .. }) = marked {
                let day = venue.service_day(party.at);
                if has_row_number(&party)
                    && reservations::get(tx, number)?
                        .is_some_and(|stored| stored.sitting.day != day)
                {
                    on_another_day.push(((place, mark), sheet));
                } else {
                    known.sheets.insert(sheet);
                }
            }
            let exported = party.own.as_ref().map(|(number, _)| *number);
            let number = marked.map(|marked| marked.number).or(exported);
            known.numbers.push(number);
            number.map_or(Ok(()), |number| known.claim(tx, number, (place, mark), &party))
        })?;
        // A regular can be number 1 in two sheets. Only the other rows show that it is one sheet.
        if on_another_day.len() < known.numbers.len() {
            on_another_day.retain(|(_, sheet)| !known.sheets.contains(sheet));
            on_another_day.into_iter().for_each(|(row, _)| known.forget(row));
        }
        Ok(known)
    }

    /// A file that has a row both as it was and as it was corrected has two bookings.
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

    fn forget(&mut self, (place, mark): RowPlace) {
        self.numbers[place] = None;
        self.outdated.push(mark);
    }

    /// The numbers that a row in this place got, to judge by the known rows beside it.
    pub(crate) fn gaps_at(&self, place: usize) -> impl Iterator<Item = ConfirmationNumber> {
        let beside = move |step: isize| {
            let neighbour = (*self.numbers.get(place.checked_add_signed(step)?)?)?;
            Some(ConfirmationNumber(neighbour.0 - step as i64))
        };
        [-1, 1].into_iter().filter_map(beside)
    }
}

/// A mark leaves out the email, so two people of one name who come at one time have the same mark.
fn may_be_a_namesake(tx: &mut Tx, party: &Party, number: ConfirmationNumber) -> Result<bool> {
    let has_id = party.external_reference.is_some() || party.own.is_some();
    let differs = |stored: Reservation| have_different_addresses(&party.contact, &stored.contact);
    Ok(!has_id && reservations::get(tx, number)?.is_some_and(differs))
}

fn has_row_number(party: &Party) -> bool {
    let is_short = |id: &str| id.len() <= LONGEST_ROW_NUMBER && id.parse::<u16>().is_ok();
    party.external_reference.as_deref().is_some_and(is_short)
}
