//! Brings a reservation up to date with its row, when a file is imported again.
//!
//! The row wins until somebody changes the reservation in this book. From then on the book wins,
//! and the row can only add to its allergies, request and notes.

use maitre_booking::{Floor, record_correction};
use maitre_engine::{Contact, Guest, Invalid, Reservation, State, Text};
use maitre_runtime::Result;
use maitre_sheets::{Outcome, Party, Person};
use maitre_store::tables::{guests, imports};

use crate::import::{
    importer::{IMPORT_CALLER, Importer, seating::Place},
    row_matching::are_names_close,
};

/// How a row compares with the form in which it was last imported.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    Same,
    Changed,
    /// The row's earlier form was not recorded, or the booking was not made from a row.
    Unknown,
}

/// Adds the lines of `new` that `old` does not have.
fn add_lines<const MAX: usize>(
    old: &mut Option<Text<MAX>>,
    new: &Option<Text<MAX>>,
    field: &str,
) -> Result<(), Invalid> {
    let known = old.as_deref().unwrap_or_default();
    let is_new = |line: &&str| !known.lines().any(|known| known.trim() == line.trim());
    let more = new.iter().flat_map(|new| new.lines()).filter(is_new).collect::<Vec<_>>().join("\n");
    if !more.trim().is_empty() {
        *old = Some(format!("{known}\n{more}").parse().map_err(|why| Invalid::new(field, why))?);
    }
    Ok(())
}

/// Adds the row's extras and notes. Nothing is removed, since another export of the same bookings
/// may have fewer columns.
fn add_details(booking: &mut Reservation, row: &Party) -> Result<(), Invalid> {
    booking.extras = booking.extras.clone().with(row.extras.clone())?;
    add_lines(&mut booking.extras.special_request, &row.extras.special_request, "request")?;
    add_lines(&mut booking.notes, &row.notes, "notes")
}

impl Importer<'_, '_, '_> {
    pub(super) fn correct(
        &mut self,
        stored: Reservation,
        row: Party,
        person: Option<Person>,
        content: Content,
    ) -> Result<Outcome> {
        // A guest who has been erased must stay so.
        let is_erased = stored.gpid.is_none() && person.is_some();
        let is_as_stored = (row.at, row.size, row.state, &row.contact)
            == (stored.sitting.at, stored.sitting.party, stored.state, &stored.contact);
        if is_erased || content == Content::Same && is_as_stored {
            return Ok(Outcome::Known);
        }
        self.reservations.remove(&stored.number);
        let follows_row = *stored.made_by == *IMPORT_CALLER
            && stored.revision == imports::imported_revision(self.ctx.tx, stored.number)?;
        let mut after = stored.clone();
        if follows_row {
            self.apply_row(&mut after, &row, content)?;
        } else {
            let facts = |at, size, state| (at, size, state == State::Cancelled);
            if facts(stored.sitting.at, stored.sitting.party, stored.state)
                != facts(row.at, row.size, row.state)
            {
                let words = "The book has another time, size or state for it, which stands";
                self.report.remark(self.line, words);
            }
        }
        if content != Content::Same {
            if let Err(Invalid { field, .. }) = add_details(&mut after, &row) {
                let words = format!("The booking has no room for more in its {field}");
                self.report.remark(self.line, words);
            }
            if let Some(person) = person.filter(|_| row.own.is_none()) {
                let known = self.guest_after(&stored, &after.contact, &person)?;
                let (gpid, _) = self.save_guest(person, known)?;
                self.memory.visits.remove(&after);
                after.gpid = Some(gpid);
                self.memory.visits.add(&after);
            }
        }
        if after == stored {
            return Ok(Outcome::Known);
        }
        (after.revision, after.updated_at) = (stored.revision + 1, self.ctx.now);
        record_correction(self.ctx, &after, Floor::Leave)?;
        self.written.push(after.number);
        if follows_row {
            imports::note_imported_revision(self.ctx.tx, after.number)?;
        }
        let lost_its_table = after.sitting.tables.is_empty() && !stored.sitting.tables.is_empty();
        let is_unassigned = lost_its_table && self.is_live(after.state, &after.sitting);
        Ok(if is_unassigned { Outcome::Unassigned } else { Outcome::Corrected })
    }

    /// Gives a reservation the row's guest, time, size and state.
    fn apply_row(
        &mut self,
        booking: &mut Reservation,
        row: &Party,
        content: Content,
    ) -> Result<()> {
        let old = booking.clone();
        let is_whole_name = !row.contact.name().is_short_for(&old.contact.name());
        booking.contact = match is_whole_name {
            true => row.contact.clone().or(old.contact.clone()),
            false => Contact {
                email: row.contact.email.clone(),
                phone: row.contact.phone.clone(),
                ..Contact::default()
            }
            .or(old.contact.clone()),
        };
        booking.external_reference =
            old.external_reference.clone().or(row.external_reference.clone());
        if content == Content::Changed && row.extras.special_request.is_some() {
            booking.extras.special_request.clone_from(&row.extras.special_request);
        }
        let mut wanted = self.wanted_sitting(row);
        wanted.wishes.area = wanted.wishes.area.or(old.sitting.wishes.area.clone());
        wanted.wishes.accessible |= old.sitting.wishes.accessible;
        // A file with no statuses calls every party expected, even one that has been and gone.
        let is_over = !self.is_live(State::Confirmed, &wanted);
        let state = if is_over && row.state.is_expected() && !old.state.is_expected() {
            old.state
        } else {
            row.state
        };
        let has_other_tables = !row.tables.is_empty() && row.tables != old.sitting.tables;
        let is_replanned = has_other_tables
            || wanted.wishes != old.sitting.wishes
            || row.minutes.is_some_and(|minutes| minutes != old.sitting.minutes);
        let is_moved = (row.at, row.size, state) != (old.sitting.at, old.sitting.party, old.state);
        if !(is_moved || is_replanned && content == Content::Changed) {
            return Ok(());
        }
        self.free_tables(&old)?;
        (booking.state, booking.seated_at) = (state, self.seated_at(state, row));
        let Place { sitting, floor } = self.seat(state, wanted)?;
        booking.sitting = sitting;
        self.memory.visits.remove(&old);
        self.memory.visits.add(booking);
        record_correction(self.ctx, booking, floor)
    }

    /// The guest of a booking whose contact is now `contact`. If a guest's record was made from the
    /// mistyped row and has no other booking, that record is corrected too.
    fn guest_after(
        &mut self,
        stored: &Reservation,
        contact: &Contact,
        person: &Person,
    ) -> Result<Option<Guest>> {
        let old = stored.gpid.map(|gpid| guests::get_without_visits(self.ctx.tx, gpid));
        let old = old.transpose()?.flatten();
        if *contact == stored.contact {
            return Ok(old);
        }
        let found = self.find_guest(person)?;
        let is_the_only_match = |old: &Guest| found.as_ref().is_none_or(|it| it.gpid == old.gpid);
        let Some(old) =
            old.filter(|old| is_the_only_match(old) && are_names_close(&old.contact, contact))
        else {
            return Ok(found);
        };
        if old.contact != stored.contact
            || imports::has_several_bookings(self.ctx.tx, stored.rid, old.gpid)?
        {
            return Ok(found.or(Some(old).filter(|old| old.contact.is_same_person(contact))));
        }
        let corrected = Guest { contact: contact.clone(), ..old };
        self.guests.update(self.ctx.tx, &corrected, self.ctx.now)?;
        Ok(Some(corrected))
    }
}
