//! Puts a row's reservation into the book, unless it is there already.

use jiff::{SignedDuration, Timestamp};
use maitre_booking::{Floor, NewBooking, record_new, seat_anyhow};
use maitre_engine::{
    CallerId, ConfirmationNumber, Digest, Guest, Line, Reservation, Sitting, State, Wishes,
    minute_of,
};
use maitre_runtime::Result;
use maitre_sheets::{Outcome, Party, Person};
use maitre_store::{
    ReservationFilter, ReservationOrder, RowMark,
    tables::{imports, reservations},
};

use crate::import::intake::{IMPORTER, Intake, correction::Content};

/// A party may be seated this long before its time.
const EARLY: SignedDuration = SignedDuration::from_hours(1);

/// What a row is known by: its mark, and the hashes of its content and its file.
pub(crate) struct RowId {
    pub mark: i64,
    pub content: i64,
    pub sheet: i64,
}

impl Intake<'_, '_, '_> {
    pub(crate) fn reservation(
        &mut self,
        id: RowId,
        mut party: Party,
        person: Option<Person>,
    ) -> Result<Outcome> {
        self.check_state(&mut party);
        let marked = imports::fingerprint(self.ctx.tx, id.mark)?;
        let content = match marked.and_then(|marked| marked.content) {
            Some(content) if content == id.content => Content::Same,
            Some(_) => Content::Changed,
            None => Content::Unknown,
        };
        let (number, outcome) = match marked {
            Some(RowMark { number, .. }) => match reservations::get(self.ctx.tx, number)? {
                Some(stored) => (number, self.correct(stored, (party, person), content)?),
                // It has been deleted for its age.
                None => return Ok(Outcome::Known),
            },
            None => {
                let known = person.as_ref().map(|person| self.find(person)).transpose()?.flatten();
                match self.twin(&party, known.as_ref())? {
                    Some(twin) => (twin.number, self.correct(twin, (party, person), content)?),
                    None => self.add(party, person, known)?,
                }
            }
        };
        if content != Content::Same {
            let sheet = marked.and_then(|marked| marked.sheet).or(Some(id.sheet));
            let row = RowMark { number, content: Some(id.content), sheet };
            imports::put_fingerprint(self.ctx.tx, self.venue.rid, id.mark, row)?;
        }
        Ok(outcome)
    }

    /// Replaces a state that the party's date rules out. "Paid" next week means a deposit.
    fn check_state(&mut self, party: &mut Party) {
        let (venue, now) = (self.venue, self.ctx.now);
        let (start, day) = (venue.zone().instant(party.at).0, venue.service_day(party.at));
        let is_too_soon = match party.state {
            State::Booked | State::Confirmed | State::Cancelled => false,
            // A host here can seat a party hours early.
            _ if party.own.is_some() => day > venue.today(now),
            State::Seated => start > now + EARLY,
            State::Completed | State::NoShow => start > now,
        };
        if is_too_soon {
            let words = format!("It cannot be {} before its time, so it is confirmed", party.state);
            self.report.remark(self.line, words.replace("no_show", "a no-show"));
            party.state = State::Confirmed;
        } else if party.state == State::Seated && day < venue.today(now) && party.own.is_none() {
            // Other books leave many a party seated for good.
            party.state = State::Completed;
        }
    }

    /// The same booking, where it came into this book by some other way than this row.
    fn twin(&mut self, party: &Party, guest: Option<&Guest>) -> Result<Option<Reservation>> {
        if let Some((number, _)) = &party.own {
            let is_it = |r: &Reservation| {
                (r.rid, Some(r.created_at)) == (self.venue.rid, party.created_at)
                    && (r.contact.is_same_person(&party.contact)
                        || r.contact.shares_an_address(&party.contact)
                        || r.sitting.at == party.at)
            };
            // A party that is like this one in every way may have just been given its number.
            let is_not_this_imports = |r: &Reservation| {
                r.external_reference.is_none() || r.external_reference == party.external_reference
            };
            return Ok(reservations::get(self.ctx.tx, *number)?
                .filter(is_it)
                .filter(is_not_this_imports));
        }
        let Some(guest) = guest.filter(|_| party.state.has_table()) else { return Ok(None) };
        let (day, states) = (Some(self.venue.service_day(party.at)), Some(&State::WITH_TABLE[..]));
        let filter =
            ReservationFilter { gpid: Some(guest.gpid), day, states, ..Default::default() };
        let order = ReservationOrder::ByTime(None);
        Ok(reservations::list(self.ctx.tx, self.venue.rid, &filter, order, 50)?.into_iter().find(
            |r| {
                *r.made_by != *IMPORTER
                    && r.sitting.at == party.at
                    && r.contact.is_same_person(&party.contact)
            },
        ))
    }

    pub(crate) fn wanted_sitting(&self, party: &Party) -> Sitting {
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

    /// Whether it needs a table, now or later.
    pub(crate) fn is_live(&self, state: State, sitting: &Sitting) -> bool {
        let (venue, now) = (self.venue, self.ctx.now);
        match state {
            State::Seated => sitting.day >= venue.today(now).plus(-1),
            _ => state.has_table() && minute_of(now) < sitting.minutes_in(venue.zone()).end,
        }
    }

    pub(crate) fn seat(&mut self, state: State, wanted: Sitting) -> Result<Sitting> {
        if !self.is_live(state, &wanted) {
            return Ok(wanted);
        }
        let sitting = seat_anyhow(self.ctx, self.venue, state, wanted.clone())?;
        let is_elsewhere = wanted.tables.iter().any(|table| !sitting.tables.contains(table));
        if is_elsewhere && !sitting.tables.is_empty() {
            self.report.remark(self.line, "Its table is taken, so it has another");
        }
        Ok(sitting)
    }

    /// Its time, or now if that is yet to come.
    fn began(&self, party: &Party) -> Timestamp {
        self.venue.zone().instant(party.at).0.min(self.ctx.now)
    }

    pub(crate) fn seated_at(&self, state: State, party: &Party) -> Option<Timestamp> {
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
        let gpid = person.map(|person| self.keep(person, known)).transpose()?.map(|(gpid, _)| gpid);
        let sitting = self.seat(state, self.wanted_sitting(&party))?;
        let (seated_at, began) = (self.seated_at(state, &party), self.began(&party));
        let own = party.own.map(|(_, own)| own);
        let new = NewBooking::new(
            party.contact,
            party.extras,
            CallerId::stored(IMPORTER),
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
        let floor = if is_live { Floor::Update } else { Floor::Leave };
        let reservation = record_new(self.ctx, venue, reservation, floor)?;
        self.report.reservations_added += 1;
        let is_unassigned = is_live && reservation.sitting.tables.is_empty();
        Ok((reservation.number, if is_unassigned { Outcome::Unassigned } else { Outcome::Added }))
    }
}
