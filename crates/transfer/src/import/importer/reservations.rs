//! Puts a row's reservation into the book, unless it is there already.

use jiff::{SignedDuration, Timestamp};
use maitre_booking::{NewBooking, record_new};
use maitre_engine::{
    CallerId, ConfirmationNumber, Contact, Digest, Guest, Line, Reservation, Sitting, State, Wishes,
};
use maitre_runtime::Result;
use maitre_sheets::{Outcome, Party, Person};
use maitre_store::{ImportedRow, ReservationFilter, ReservationOrder, tables::reservations};

use crate::import::importer::{IMPORT_CALLER, Importer, correction::Content, seating::Place};

/// A party may be seated this long before its time.
const EARLY: SignedDuration = SignedDuration::from_hours(1);

/// What identifies a row: its fingerprint, and the hashes of its content and its file.
pub(super) struct RowId {
    pub fingerprint: i64,
    pub content: i64,
    pub sheet: i64,
}

impl Importer<'_, '_, '_> {
    pub(super) fn import_reservation(
        &mut self,
        id: RowId,
        mut party: Party,
        person: Option<Person>,
    ) -> Result<Outcome> {
        self.check_state(&mut party);
        let recorded = self.imported.get(&id.fingerprint).copied();
        let content = match recorded.and_then(|recorded| recorded.content) {
            Some(content) if content == id.content => Content::Same,
            Some(_) => Content::Changed,
            None => Content::Unknown,
        };
        let (number, outcome) = match recorded.map(ImportedRow::number) {
            Some(number) => match self.stored_reservation(number)? {
                Some(stored) => (number, self.correct(stored, party, person, content)?),
                // The reservation has been deleted under the retention period.
                None => return Ok(Outcome::Known),
            },
            None => {
                let known =
                    person.as_ref().map(|person| self.find_guest(person)).transpose()?.flatten();
                match self.existing_booking(&party, known.as_ref())? {
                    Some(existing_booking) => (
                        existing_booking.number,
                        self.correct(existing_booking, party, person, content)?,
                    ),
                    None => self.add(party, person, known)?,
                }
            }
        };
        if content != Content::Same {
            let sheet = recorded.and_then(|recorded| recorded.sheet).or(Some(id.sheet));
            let (fingerprint, content) = (id.fingerprint, Some(id.content));
            self.new_rows.push(ImportedRow { fingerprint, record: number.0, content, sheet });
        }
        Ok(outcome)
    }

    /// Replaces a state that the party's date rules out. "Paid" next week means a deposit.
    fn check_state(&mut self, party: &mut Party) {
        let (venue, now) = (self.venue, self.ctx.now);
        let (start, day) = (venue.zone().instant(party.at).0, venue.service_day(party.at));
        let is_too_soon = match party.state {
            State::Booked | State::Confirmed | State::Cancelled => false,
            // In a Maitre export, a party may have been seated hours early.
            _ if party.own.is_some() => day > self.today,
            State::Seated => start > now + EARLY,
            State::Completed | State::NoShow => start > now,
        };
        if is_too_soon {
            let words = format!("It cannot be {} before its time, so it is confirmed", party.state);
            self.report.remark(self.line, words.replace("no_show", "a no-show"));
            party.state = State::Confirmed;
        } else if party.state == State::Seated && day < self.today && party.own.is_none() {
            // Other systems often leave a past party marked as seated.
            party.state = State::Completed;
        }
    }

    /// The row's booking, if it is already in this book without having been imported from this row.
    fn existing_booking(
        &mut self,
        party: &Party,
        guest: Option<&Guest>,
    ) -> Result<Option<Reservation>> {
        if let Some((number, _)) = &party.own {
            let stored = self.stored_reservation(*number)?;
            let is_it = |r: &Reservation| {
                (r.rid, Some(r.created_at)) == (self.venue.rid, party.created_at)
                    && (r.contact.is_same_person(&party.contact)
                        || r.contact.shares_an_address(&party.contact)
                        || r.sitting.at == party.at)
            };
            // This import may just have given that number to another party with the same details.
            let is_not_this_imports = |r: &Reservation| {
                r.external_reference.is_none() || r.external_reference == party.external_reference
            };
            return Ok(stored.filter(is_it).filter(is_not_this_imports));
        }
        let Some(guest) = guest.filter(|_| party.state.has_table()) else { return Ok(None) };
        let wanted = self.wanted_sitting(party);
        let booked_otherwise = self.memory.booked_otherwise.get(&wanted.day);
        // Only a time that is still to be had can have been booked since its day was read.
        if booked_otherwise.is_some_and(|guests| !guests.contains(&guest.gpid))
            && (!self.is_live(party.state, &wanted) || self.is_overbooked(wanted.day)?)
        {
            return Ok(None);
        }
        let (day, states) = (Some(wanted.day), Some(&State::WITH_TABLE[..]));
        let filter =
            ReservationFilter { gpid: Some(guest.gpid), day, states, ..Default::default() };
        let order = ReservationOrder::ByTime(None);
        Ok(reservations::list(self.ctx.tx, self.venue.rid, &filter, order, 50)?.into_iter().find(
            |r| {
                *r.made_by != *IMPORT_CALLER
                    && r.sitting.at == party.at
                    && r.contact.is_same_person(&party.contact)
            },
        ))
    }

    pub(super) fn wanted_sitting(&self, party: &Party) -> Sitting {
        let day = self.venue.service_day(party.at);
        let usual = self.venue.turn_near(day, party.at, party.size);
        Sitting {
            day,
            at: party.at,
            party: party.size,
            minutes: party.minutes.unwrap_or(usual),
            custom_minutes: party.minutes.is_some_and(|minutes| minutes != usual),
            wishes: Wishes {
                area: party.area.clone(),
                accessible: Wishes::need_access(&party.extras.needs),
            },
            tables: party.tables.clone(),
            pinned: party.own.as_ref().is_some_and(|(_, own)| own.pinned),
            by_staff: true,
        }
    }

    /// The party's time, or now if that is yet to come.
    fn began(&self, party: &Party) -> Timestamp {
        self.venue.zone().instant(party.at).0.min(self.ctx.now)
    }

    pub(super) fn seated_at(&self, state: State, party: &Party) -> Option<Timestamp> {
        let recorded = party.own.as_ref().and_then(|(_, own)| own.seated_at);
        matches!(state, State::Seated | State::Completed)
            .then(|| recorded.unwrap_or_else(|| self.began(party)))
    }

    fn add(
        &mut self,
        party: Party,
        person: Option<Person>,
        known: Option<Guest>,
    ) -> Result<(ConfirmationNumber, Outcome)> {
        let (venue, now, state) = (self.venue, self.ctx.now, party.state);
        let on_record = known.as_ref().map(|guest| &guest.contact);
        let on_record = on_record.or(person.as_ref().map(|person| &person.contact));
        let has_other_address = on_record.is_some_and(|it| has_other_address(&party.contact, it));
        let gpid =
            person.map(|person| self.save_guest(person, known)).transpose()?.map(|(gpid, _)| gpid);
        let Place { sitting, floor } = self.seat(state, self.wanted_sitting(&party))?;
        let (seated_at, began) = (self.seated_at(state, &party), self.began(&party));
        let own = party.own.map(|(_, own)| own);
        let new = NewBooking::new(
            party.contact,
            party.extras,
            CallerId::stored(IMPORT_CALLER),
            Digest([0; 32]),
        );
        let source = party.source.unwrap_or_else(|| Line::stored("Import"));
        let reservation = Reservation {
            state,
            seated_at,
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
        let is_live = self.is_live(state, &reservation.sitting);
        let reservation = record_new(self.ctx, venue, reservation, floor)?;
        self.written.extend(has_other_address.then_some(reservation.number));
        self.memory.visits.add(&reservation);
        self.report.reservations_added += 1;
        let is_unassigned = is_live && reservation.sitting.tables.is_empty();
        Ok((reservation.number, if is_unassigned { Outcome::Unassigned } else { Outcome::Added }))
    }
}

fn has_other_address(typed: &Contact, on_record: &Contact) -> bool {
    typed.email.is_some() && typed.email != on_record.email
        || typed.phone.is_some() && typed.phone != on_record.phone
}
