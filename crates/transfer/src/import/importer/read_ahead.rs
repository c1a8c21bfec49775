//! Reads what a batch's rows will ask for, in a few round trips to the database.

use std::collections::{HashMap, HashSet};

use maitre_engine::{CallerId, ConfirmationNumber, Day, Gpid, Reservation};
use maitre_runtime::Result;
use maitre_sheets::Record;
use maitre_store::tables::{imports, reservations};

use crate::import::importer::{IMPORT_CALLER, Importer};

/// For each day that has been read, the guests with a booking then that no import made.
pub(crate) type BookedOtherwise = HashMap<Day, HashSet<Gpid>>;

impl Importer<'_, '_, '_> {
    pub(super) fn read_ahead(&mut self, records: &[Record]) -> Result<()> {
        let of_guests = records.iter().filter_map(|record| record.guest.as_ref()?.mark);
        let fingerprints = records.iter().map(|record| record.mark).chain(of_guests);
        self.imported = imports::imported_rows(self.ctx.tx, fingerprints)?;
        let (mut numbers, mut gpids, mut days) = (Vec::new(), Vec::new(), Vec::new());
        let (mut contacts, mut new_marks, mut new_parties) = (Vec::new(), HashSet::new(), 0);
        for Record { mark, party, guest, .. } in records {
            match (self.imported.get(mark), party) {
                (Some(row), Some(_)) => numbers.push(row.number()),
                (Some(row), None) => gpids.push(row.gpid()),
                (None, party) => {
                    new_parties += usize::from(party.is_some());
                    numbers.extend(party.as_ref().and_then(|party| Some(party.own.as_ref()?.0)));
                    let with_table = party.as_ref().filter(|party| party.state.has_table());
                    days.extend(with_table.map(|party| self.venue.service_day(party.at)));
                    let Some(person) = guest else { continue };
                    gpids.extend(person.gpid);
                    match person.mark.map(|mark| self.imported.get(&mark).ok_or(mark)) {
                        Some(Ok(row)) => gpids.push(row.gpid()),
                        Some(Err(mark)) if !person.contact.is_reachable() => {
                            new_marks.insert(mark);
                        }
                        _ => contacts.push(&person.contact),
                    }
                }
            }
        }
        let mut found = reservations::get_each(self.ctx.tx, numbers.iter().copied())?;
        for number in numbers {
            self.reservations.entry(number).or_insert_with(|| found.remove(&number));
        }
        self.read_days(days)?;
        let new_guests = self.guests.read_ahead(self.ctx.tx, contacts.into_iter(), gpids)?;
        Ok(self.ctx.tx.top_up_ids(new_guests + new_marks.len(), new_parties)?)
    }

    fn read_days(&mut self, mut days: Vec<Day>) -> Result<()> {
        let (known, importer) =
            (&mut self.memory.booked_otherwise, CallerId::stored(IMPORT_CALLER));
        days.retain(|day| !known.contains_key(day));
        days.sort_unstable();
        days.dedup();
        let found =
            imports::guests_booked_otherwise(self.ctx.tx, self.venue.rid, &importer, &days)?;
        known.extend(days.into_iter().zip(found.into_iter().map(HashSet::from_iter)));
        Ok(())
    }

    /// What was read ahead is given only once, since the caller may change the reservation.
    pub(super) fn stored_reservation(
        &mut self,
        number: ConfirmationNumber,
    ) -> Result<Option<Reservation>> {
        match self.reservations.remove(&number) {
            Some(read_ahead) => Ok(read_ahead),
            None => Ok(reservations::get(self.ctx.tx, number)?),
        }
    }

    /// Call this before anything that may move other parties.
    pub(super) fn forget_stored_reservations(&mut self) {
        self.reservations.retain(|_, read_ahead| read_ahead.is_none());
    }
}
