//! Adds an import's records to the book. No mail or webhook is sent, and no booking rule applies.

pub(crate) mod correction;
pub(crate) mod reservations;

use maitre_engine::{Gpid, Guest, Invalid, List, Text, Venue};
use maitre_runtime::{Result, WriteContext};
use maitre_sheets::{Outcome, Person, Record, Report};
use maitre_store::tables::{guests, imports};

use crate::import::importer::reservations::RowId;

/// The `made_by` of imported reservations. No key has this id, so only hosts can reach them.
pub(crate) const IMPORT_CALLER: &str = "key_import";

/// Adds one batch of records to a venue's book, and reports on each.
pub(crate) struct Importer<'a, 'd, 't> {
    ctx: &'a mut WriteContext<'d, 't>,
    venue: &'a Venue,
    report: Report,
    line: u64,
}

pub(crate) fn import_records(
    ctx: &mut WriteContext,
    venue: &Venue,
    records: Vec<Record>,
) -> Result<Report> {
    let mut importer = Importer { ctx, venue, report: Report::default(), line: 0 };
    for Record { line, mark: fingerprint, content, sheet, guest, party } in records {
        importer.line = line;
        let outcome = match (party, guest) {
            (Some(party), guest) => {
                importer.import_reservation(RowId { fingerprint, content, sheet }, party, guest)?
            }
            (None, Some(person)) => importer.import_guest(fingerprint, person)?,
            (None, None) => Outcome::Skipped,
        };
        importer.report.record(line, outcome);
    }
    let report = importer.report;
    // Past reservations were written to the database only, so the cached day books are out of date.
    ctx.forget_day_books(venue.rid).map(|()| report)
}

impl Importer<'_, '_, '_> {
    /// Reads a guest without counting their visits, which would be repeated for each of a regular's
    /// rows.
    fn stored_guest(&mut self, gpid: Option<Gpid>) -> Result<Option<Guest>> {
        let Some(gpid) = gpid else { return Ok(None) };
        Ok(guests::get_without_visits(self.ctx.tx, gpid, Some(self.venue.rid))?)
    }

    /// The guest that a row names: by their fingerprint, by the id in a Maitre export, or by their
    /// contact details.
    fn find_guest(&mut self, person: &Person) -> Result<Option<Guest>> {
        let recorded = person
            .mark
            .map(|fingerprint| imports::by_fingerprint(self.ctx.tx, fingerprint))
            .transpose()?
            .flatten();
        if let Some(guest) = self.stored_guest(recorded.map(Gpid))? {
            return Ok(Some(guest));
        }
        let exported = self.stored_guest(person.gpid)?;
        if let Some(guest) =
            exported.filter(|guest| guest.home == self.venue.rid && guest.contact == person.contact)
        {
            return Ok(Some(guest));
        }
        let gpid = guests::find_match(self.ctx.tx, self.venue, &person.contact)?;
        let found = self.stored_guest(gpid)?;
        // Two guests that another Maitre kept apart are not merged on an incomplete name.
        let is_named =
            |guest: &Guest| guest.names().iter().any(|own| own.is(&person.contact.name()));
        Ok(found.filter(|guest| person.gpid.is_none() || is_named(guest)))
    }

    /// Inserts the guest, or adds the row's details to `known`. Nothing on record is removed.
    fn save_guest(&mut self, person: Person, known: Option<Guest>) -> Result<(Gpid, Outcome)> {
        let Person {
            mark: fingerprint,
            contact,
            aliases,
            notes,
            allergies,
            tags,
            visits,
            marketing_consent,
            ..
        } = person;
        let (tx, now, rid) = (&mut *self.ctx.tx, self.ctx.now, self.venue.rid);
        let stated_visits = visits.filter(|&count| count > 0).map(|count| (count, now));
        let told = Guest {
            aliases,
            notes,
            allergies,
            tags,
            marketing_consent,
            stated_visits,
            ..Guest::new(rid, &contact)
        };
        let (gpid, outcome) = match known {
            None => {
                self.report.guests_added += 1;
                (guests::insert(tx, &told, now)?, Outcome::Added)
            }
            Some(known) => {
                let mut merged = known.clone();
                let stated_visits = match told.stated_visits {
                    Some((count, _)) if guests::has_visited(tx, known.gpid, count)? => None,
                    stated => stated,
                };
                let told = Guest { stated_visits, ..told };
                if let Err(Invalid { field, .. }) = merged.absorb(told.clone()) {
                    // If the notes or tags are full, the allergies must still be added.
                    drop(merged.absorb(Guest {
                        notes: Text::default(),
                        tags: List::default(),
                        ..told
                    }));
                    self.report.remark(
                        self.line,
                        format!("The guest's {field} are full, and were not added to"),
                    );
                }
                if merged != known {
                    guests::update(tx, &merged, now)?;
                }
                (known.gpid, if merged == known { Outcome::Known } else { Outcome::Merged })
            }
        };
        fingerprint
            .map_or(Ok(()), |fingerprint| imports::add_fingerprint(tx, rid, fingerprint, gpid.0))?;
        Ok((gpid, outcome))
    }

    /// Imports a row that has a guest and no reservation.
    fn import_guest(&mut self, fingerprint: i64, person: Person) -> Result<Outcome> {
        let known = match imports::by_fingerprint(self.ctx.tx, fingerprint)? {
            None => self.find_guest(&person)?,
            Some(gpid) => match self.stored_guest(Some(Gpid(gpid)))? {
                // The guest was erased or merged, or stayed with a group that this venue has left.
                None => return Ok(Outcome::Known),
                known => known,
            },
        };
        let (gpid, outcome) = self.save_guest(person, known)?;
        imports::add_fingerprint(self.ctx.tx, self.venue.rid, fingerprint, gpid.0)?;
        Ok(outcome)
    }
}
