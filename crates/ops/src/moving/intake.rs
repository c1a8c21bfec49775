//! Puts an import's records into the book. Nobody is told of them, and no rule refuses one.

use maitre_engine::*;
use maitre_sheets::{Outcome, Party, Person, Record, Report};
use maitre_store::{ReservationFilter, ReservationOrder};

use crate::{Result, operations::NewBooking, runtime::Desk};

/// No key has this id, so no caller but a host owns what was imported.
const IMPORTER: &str = "key_import";

struct Intake<'a, 'd, 't> {
    desk: &'a mut Desk<'d, 't>,
    venue: &'a Venue,
    report: Report,
    line: u64,
}

impl Desk<'_, '_> {
    pub(super) fn take_in(&mut self, venue: &Venue, records: Vec<Record>) -> Result<Report> {
        let mut intake = Intake { desk: self, venue, report: Report::default(), line: 0 };
        for Record { line, mark, guest, party } in records {
            intake.line = line;
            let outcome = match (party, guest) {
                (Some(party), guest) => intake.reservation(mark, party, guest)?,
                (None, Some(person)) => intake.guest_alone(mark, person)?,
                (None, None) => Outcome::Skipped,
            };
            intake.report.record(line, outcome);
        }
        let report = intake.report;
        // What is past went into the store alone.
        self.forget_pages(venue.rid).map(|()| report)
    }
}

impl Intake<'_, '_, '_> {
    fn find(&mut self, person: &Person) -> Result<Option<Guest>> {
        let (tx, rid) = (&mut *self.desk.tx, self.venue.rid);
        let marked = person.mark.map(|mark| tx.marked(mark)).transpose()?.flatten();
        if let Some(guest) =
            marked.map(|gpid| tx.guest_seen_by(rid, Gpid(gpid))).transpose()?.flatten()
        {
            return Ok(Some(guest));
        }
        let exported = person.gpid.map(|gpid| tx.guest(gpid)).transpose()?.flatten();
        if let Some(guest) =
            exported.filter(|guest| guest.home == rid && guest.contact == person.contact)
        {
            return Ok(Some(guest));
        }
        let gpid = tx.match_guest(self.venue, &person.contact)?;
        let found = gpid.map(|gpid| tx.guest(gpid)).transpose()?.flatten();
        // Two records that a Maitre exported are not made one because a name is incomplete.
        let is_named =
            |guest: &Guest| guest.names().iter().any(|own| own.is(&person.contact.name()));
        Ok(found.filter(|guest| person.gpid.is_none() || is_named(guest)))
    }

    /// What is on record stays, and is added to.
    fn keep(&mut self, person: Person, known: Option<Guest>) -> Result<(Gpid, Outcome)> {
        let Person { mark, contact, notes, allergies, tags, visits, marketing_consent, .. } =
            person;
        let (tx, now, rid) = (&mut *self.desk.tx, self.desk.now, self.venue.rid);
        let stated_visits = visits.filter(|&count| count > 0).map(|count| (count, now));
        let told = Guest {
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
                (tx.insert_guest(&told, now)?, Outcome::Added)
            }
            Some(known) => {
                let mut merged = known.clone();
                let stated_visits = told.stated_visits.filter(|(count, _)| *count > known.visits);
                if let Err(Invalid { field, .. }) = merged.absorb(Guest { stated_visits, ..told }) {
                    self.report.remark(
                        self.line,
                        format!("The guest's {field} are full, and were not added to"),
                    );
                }
                if merged != known {
                    tx.update_guest(&merged, now)?;
                }
                (known.gpid, if merged == known { Outcome::Known } else { Outcome::Merged })
            }
        };
        mark.map_or(Ok(()), |mark| tx.mark(rid, mark, gpid.0))?;
        Ok((gpid, outcome))
    }

    fn guest_alone(&mut self, mark: i64, person: Person) -> Result<Outcome> {
        let known = match self.desk.tx.marked(mark)? {
            None => self.find(&person)?,
            Some(gpid) => match self.desk.tx.guest_seen_by(self.venue.rid, Gpid(gpid))? {
                // It was erased, merged into another, or left with a group that the venue was in.
                None => return Ok(Outcome::Known),
                known => known,
            },
        };
        let (gpid, outcome) = self.keep(person, known)?;
        self.desk.tx.mark(self.venue.rid, mark, gpid.0)?;
        Ok(outcome)
    }

    /// The same booking, where it came into this book by some other way than this row.
    fn twin(&mut self, party: &Party, guest: Option<&Guest>) -> Result<Option<Reservation>> {
        if let Some((number, _)) = &party.own {
            let is_it = |r: &Reservation| {
                (r.rid, Some(r.created_at), &r.contact)
                    == (self.venue.rid, party.created_at, &party.contact)
            };
            // A party that is like this one in every way may have just been given its number.
            let is_not_this_imports = |r: &Reservation| {
                r.external_reference.is_none() || r.external_reference == party.external_reference
            };
            return Ok(self
                .desk
                .tx
                .reservation(*number)?
                .filter(is_it)
                .filter(is_not_this_imports));
        }
        let Some(guest) = guest.filter(|_| party.state.has_table()) else { return Ok(None) };
        let (day, states) = (Some(self.venue.service_day(party.at)), Some(&State::WITH_TABLE[..]));
        let filter =
            ReservationFilter { gpid: Some(guest.gpid), day, states, ..Default::default() };
        let found = self.desk.tx.reservations(
            self.venue.rid,
            &filter,
            ReservationOrder::ByTime(None),
            50,
        )?;
        Ok(found.into_iter().find(|r| {
            *r.made_by != *IMPORTER
                && r.sitting.at == party.at
                && r.contact.is_same_person(&party.contact)
        }))
    }

    fn compare(&mut self, party: &Party, stored: Option<Reservation>) -> Outcome {
        let facts = |at, size, state| (at, size, state == State::Cancelled);
        if stored.is_some_and(|r| {
            facts(r.sitting.at, r.sitting.party, r.state)
                != facts(party.at, party.size, party.state)
        }) {
            self.report
                .remark(self.line, "The book has another time, size or state for it, which stands");
        }
        Outcome::Known
    }

    fn reservation(&mut self, mark: i64, party: Party, person: Option<Person>) -> Result<Outcome> {
        let (venue, now) = (self.venue, self.desk.now);
        if let Some(number) = self.desk.tx.marked(mark)? {
            let stored = self.desk.tx.reservation(ConfirmationNumber(number))?;
            return Ok(self.compare(&party, stored));
        }
        let known = person.as_ref().map(|person| self.find(person)).transpose()?.flatten();
        if let Some(twin) = self.twin(&party, known.as_ref())? {
            return Ok(self.compare(&party, Some(twin)));
        }
        let gpid = person.map(|person| self.keep(person, known)).transpose()?.map(|(gpid, _)| gpid);
        let (own, day) = (party.own.map(|(_, own)| own), venue.service_day(party.at));
        // Other books leave many a party seated for good.
        let has_left = party.state == State::Seated && day < venue.today(now) && own.is_none();
        let state = if has_left { State::Completed } else { party.state };
        let usual = venue.turn_near(day, party.at, party.size);
        let wanted = Sitting {
            day,
            at: party.at,
            party: party.size,
            minutes: party.minutes.unwrap_or(usual),
            custom_minutes: party.minutes.is_some_and(|minutes| minutes != usual),
            wishes: Wishes {
                area: party.area,
                accessible: Wishes::need_access(&party.extras.needs),
            },
            tables: party.tables,
            pinned: own.as_ref().is_some_and(|own| own.pinned),
            by_staff: true,
        };
        let is_live = match state {
            State::Seated => day >= venue.today(now).plus(-1),
            _ => state.has_table() && minute_of(now) < wanted.minutes_in(venue.zone()).end,
        };
        let sitting = if is_live {
            self.desk.seat_anyhow(venue, state, wanted.clone())?
        } else {
            wanted.clone()
        };
        if !sitting.tables.is_empty()
            && wanted.tables.iter().any(|table| !sitting.tables.contains(table))
        {
            self.report.remark(self.line, "Its table is taken, so it has another");
        }
        let began = venue.zone().instant(sitting.at).0.min(now);
        let seated_at = own.as_ref().and_then(|own| own.seated_at).unwrap_or(began);
        let new = NewBooking::new(
            party.contact,
            party.extras,
            CallerId::stored(IMPORTER),
            Digest([0; 32]),
        );
        let source = party.source.unwrap_or_else(|| Line::stored("Import"));
        let mut reservation = Reservation {
            state,
            seated_at: matches!(state, State::Seated | State::Completed).then_some(seated_at),
            confirmed_at: own.as_ref().and_then(|own| own.confirmed_at),
            gpid,
            notes: party.notes,
            // The guest never agreed to this book's fees.
            terms: own.as_ref().map_or(venue.terms.free(), |own| own.terms),
            fee: own.and_then(|own| own.fee),
            external_reference: party.external_reference,
            reminds: false,
            created_at: party.created_at.unwrap_or(began),
            ..new.into_reservation(venue, sitting, source, now)
        };
        reservation.number = self.desk.tx.insert_reservation(&reservation)?;
        self.desk.tx.mark(venue.rid, mark, reservation.number.0)?;
        self.report.reservations_added += 1;
        if is_live {
            self.desk.enter(venue, &reservation)?;
        }
        Ok(if is_live && reservation.sitting.tables.is_empty() {
            Outcome::Unassigned
        } else {
            Outcome::Added
        })
    }
}
