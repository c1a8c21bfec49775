//! Finds, adds or adds to the guest that a row names.

use maitre_engine::{Gpid, Guest, Invalid, List, Text};
use maitre_runtime::Result;
use maitre_sheets::{Outcome, Person};
use maitre_store::ImportedRow;

use crate::import::importer::Importer;

impl Importer<'_, '_, '_> {
    fn stored_guest(&mut self, gpid: Option<Gpid>) -> Result<Option<Guest>> {
        gpid.map_or(Ok(None), |gpid| Ok(self.guests.get(self.ctx.tx, gpid)?))
    }

    /// The guest that a row names: by their fingerprint, by the id in a Maitre export, or by their
    /// contact details.
    pub(super) fn find_guest(&mut self, person: &Person) -> Result<Option<Guest>> {
        let recorded = person.mark.and_then(|fingerprint| self.imported.get(&fingerprint));
        if let Some(guest) = self.stored_guest(recorded.map(|row| row.gpid()))? {
            return Ok(Some(guest));
        }
        let exported = self.stored_guest(person.gpid)?;
        if let Some(guest) =
            exported.filter(|guest| guest.home == self.venue.rid && guest.contact == person.contact)
        {
            return Ok(Some(guest));
        }
        let gpid = self.guests.find_match(self.ctx.tx, &person.contact)?;
        let found = self.stored_guest(gpid)?;
        // Two guests that another Maitre kept apart are not merged on an incomplete name.
        let is_named =
            |guest: &Guest| guest.names().iter().any(|own| own.is(&person.contact.name()));
        Ok(found.filter(|guest| person.gpid.is_none() || is_named(guest)))
    }

    /// Inserts the guest, or adds the row's details to `known`. Nothing on record is removed.
    pub(super) fn save_guest(
        &mut self,
        person: Person,
        known: Option<Guest>,
    ) -> Result<(Gpid, Outcome)> {
        let Person { mark, contact, aliases, notes, allergies, tags, marketing_consent, .. } =
            person;
        let told = Guest {
            aliases,
            notes,
            allergies,
            tags,
            marketing_consent,
            stated_visits: person
                .visits
                .filter(|&count| count > 0)
                .map(|count| (count, self.ctx.now)),
            ..Guest::new(self.venue.rid, &contact)
        };
        let (gpid, outcome) = self.insert_or_merge(told, known)?;
        if let Some(fingerprint) = mark {
            let row = ImportedRow::of_guest(fingerprint, gpid);
            if self.imported.insert(fingerprint, row) != Some(row) {
                self.unstored.insert(fingerprint);
            }
        }
        Ok((gpid, outcome))
    }

    fn insert_or_merge(&mut self, told: Guest, known: Option<Guest>) -> Result<(Gpid, Outcome)> {
        let now = self.ctx.now;
        let Some(known) = known else {
            self.report.guests_added += 1;
            return Ok((self.guests.insert(self.ctx.tx, told, now)?, Outcome::Added));
        };
        let (gpid, merged) = (known.gpid, self.merged(&known, told.clone())?);
        if merged == known {
            return Ok((gpid, Outcome::Known));
        }
        // This venue's lock does not keep the guest's home venue from changing them.
        if known.home != self.venue.rid {
            let current = self.guests.get_again(self.ctx.tx, gpid)?;
            if current.as_ref().is_some_and(|current| current.revision != known.revision) {
                return self.insert_or_merge(told, current);
            }
        }
        self.guests.update(self.ctx.tx, &merged, now)?;
        if merged.stated_visits != known.stated_visits {
            self.memory.visits.restate(gpid, now);
        }
        Ok((gpid, Outcome::Merged))
    }

    fn merged(&mut self, known: &Guest, mut told: Guest) -> Result<Guest> {
        if let Some((count, _)) = told.stated_visits
            && self.memory.visits.reach(self.ctx.tx, known, count)?
        {
            told.stated_visits = None;
        }
        let mut merged = known.clone();
        if let Err(Invalid { field, .. }) = merged.absorb(told.clone()) {
            // If the notes or tags are full, the allergies must still be added.
            drop(merged.absorb(Guest { notes: Text::default(), tags: List::default(), ..told }));
            let words = format!("The guest's {field} are full, and were not added to");
            self.report.remark(self.line, words);
        }
        Ok(merged)
    }

    /// Imports a row that has a guest and no reservation.
    pub(super) fn import_guest(&mut self, fingerprint: i64, person: Person) -> Result<Outcome> {
        let recorded = self.imported.get(&fingerprint).map(|row| row.gpid());
        let known = match recorded {
            None => self.find_guest(&person)?,
            Some(_) => match self.stored_guest(recorded)? {
                // The guest was erased or merged, or stayed with a group that this venue has left.
                None => return Ok(Outcome::Known),
                known => known,
            },
        };
        let (gpid, outcome) = self.save_guest(person, known)?;
        self.new_rows.extend(recorded.is_none().then(|| ImportedRow::of_guest(fingerprint, gpid)));
        Ok(outcome)
    }
}
