//! Puts an import's records into the book. Nobody is told of them, and no rule refuses one.

pub(crate) mod correction;
pub(crate) mod reservations;

use maitre_engine::{Gpid, Guest, Invalid, List, Text, Venue};
use maitre_runtime::{Result, WriteContext};
use maitre_sheets::{Outcome, Person, Record, Report};
use maitre_store::tables::{guests, imports};

use crate::import::intake::reservations::RowId;

/// No key has this id, so no caller but a host owns what was imported.
pub(crate) const IMPORTER: &str = "key_import";

pub(crate) struct Intake<'a, 'd, 't> {
    ctx: &'a mut WriteContext<'d, 't>,
    venue: &'a Venue,
    report: Report,
    line: u64,
}

pub(crate) fn take_in_rows(
    ctx: &mut WriteContext,
    venue: &Venue,
    records: Vec<Record>,
) -> Result<Report> {
    let mut intake = Intake { ctx, venue, report: Report::default(), line: 0 };
    for Record { line, mark, content, sheet, guest, party } in records {
        intake.line = line;
        let outcome = match (party, guest) {
            (Some(party), guest) => {
                intake.reservation(RowId { mark, content, sheet }, party, guest)?
            }
            (None, Some(person)) => intake.guest_alone(mark, person)?,
            (None, None) => Outcome::Skipped,
        };
        intake.report.record(line, outcome);
    }
    let report = intake.report;
    // What is past went into the store alone.
    ctx.forget_day_books(venue.rid).map(|()| report)
}

impl Intake<'_, '_, '_> {
    /// A regular has a row for each visit, so their visits are not counted for each.
    fn on_record(&mut self, gpid: Option<Gpid>) -> Result<Option<Guest>> {
        let Some(gpid) = gpid else { return Ok(None) };
        Ok(guests::get_without_visits(self.ctx.tx, gpid, Some(self.venue.rid))?)
    }

    fn find(&mut self, person: &Person) -> Result<Option<Guest>> {
        let marked = person
            .mark
            .map(|mark| imports::by_fingerprint(self.ctx.tx, mark))
            .transpose()?
            .flatten();
        if let Some(guest) = self.on_record(marked.map(Gpid))? {
            return Ok(Some(guest));
        }
        let exported = self.on_record(person.gpid)?;
        if let Some(guest) =
            exported.filter(|guest| guest.home == self.venue.rid && guest.contact == person.contact)
        {
            return Ok(Some(guest));
        }
        let gpid = guests::find_match(self.ctx.tx, self.venue, &person.contact)?;
        let found = self.on_record(gpid)?;
        // Two records that a Maitre exported are not made one because a name is incomplete.
        let is_named =
            |guest: &Guest| guest.names().iter().any(|own| own.is(&person.contact.name()));
        Ok(found.filter(|guest| person.gpid.is_none() || is_named(guest)))
    }

    /// What is on record stays, and is added to.
    fn keep(&mut self, person: Person, known: Option<Guest>) -> Result<(Gpid, Outcome)> {
        let Person {
            mark,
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
                    // Full notes or tags must not keep an allergy out.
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
        mark.map_or(Ok(()), |mark| imports::add_fingerprint(tx, rid, mark, gpid.0))?;
        Ok((gpid, outcome))
    }

    fn guest_alone(&mut self, mark: i64, person: Person) -> Result<Outcome> {
        let known = match imports::by_fingerprint(self.ctx.tx, mark)? {
            None => self.find(&person)?,
            Some(gpid) => match self.on_record(Some(Gpid(gpid)))? {
                // It was erased, merged into another, or left with a group that the venue was in.
                None => return Ok(Outcome::Known),
                known => known,
            },
        };
        let (gpid, outcome) = self.keep(person, known)?;
        imports::add_fingerprint(self.ctx.tx, self.venue.rid, mark, gpid.0)?;
        Ok(outcome)
    }
}
