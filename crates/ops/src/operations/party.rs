//! Who a new booking is for, and the making of it.

use maitre_engine::*;

use super::{inputs, quotas};
use crate::{Error, Result, runtime::WriteContext};

pub(crate) type UpgradeChoices = List<UpgradeChoice, 50>;

/// A reservation, but for its place in the book.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct NewBooking {
    pub contact: Contact,
    pub gpid: Option<Gpid>,
    pub extras: Extras,
    pub state: State,
    pub notes: Option<Text<4000>>,
    pub external_reference: Option<Line<100>>,
    pub made_by: CallerId,
    /// By default, the caller.
    pub source: Option<Line<120>>,
    pub manage_digest: Digest,
    pub notifies: bool,
    /// The request or the place on the waitlist that it answers.
    pub enquiry: Option<EnquiryId>,
    /// The card that was left, and the terms that were accepted with it.
    #[serde(skip)]
    pub guaranteed: Option<(Guarantee, Terms)>,
}

impl NewBooking {
    pub fn new(
        contact: Contact,
        extras: Extras,
        made_by: CallerId,
        manage_digest: Digest,
    ) -> NewBooking {
        let (gpid, notes, external_reference, source) = Default::default();
        let (state, notifies) = (State::Confirmed, true);
        NewBooking {
            contact,
            gpid,
            extras,
            state,
            notes,
            external_reference,
            made_by,
            source,
            manage_digest,
            notifies,
            enquiry: None,
            guaranteed: None,
        }
    }

    /// A reservation's details, for a checkout to keep until its change is paid for.
    pub fn details_of(r: &Reservation) -> NewBooking {
        let new = NewBooking::new(
            r.contact.clone(),
            r.extras.clone(),
            r.made_by.clone(),
            r.manage_digest,
        );
        NewBooking { notes: r.notes.clone(), ..new }
    }

    /// It has no number yet.
    pub fn into_reservation(
        self,
        venue: &Venue,
        sitting: Sitting,
        source: Line<120>,
        now: jiff::Timestamp,
    ) -> Reservation {
        let (guarantee, accepted) = self.guaranteed.unzip();
        Reservation {
            terms: accepted.unwrap_or(Terms { deposit: None, ..venue.terms_at(sitting.at) }),
            guarantee,
            number: ConfirmationNumber(0),
            rid: venue.rid,
            sitting,
            state: self.state,
            seated_at: None,
            confirmed_at: None,
            gpid: self.gpid,
            contact: self.contact,
            extras: self.extras,
            notes: self.notes,
            fee: None,
            external_reference: self.external_reference,
            revision: 1,
            reminds: self.notifies,
            source,
            made_by: self.made_by,
            manage_digest: self.manage_digest,
            created_at: now,
            updated_at: now,
            reseated_at: None,
            remote: None,
            stranding: None,
        }
    }
}

pub(crate) fn check_contact(contact: &Contact) -> Result<()> {
    inputs::required(contact.first_name.as_ref(), "first_name")?;
    inputs::required(contact.last_name.as_ref(), "last_name")?;
    contact
        .is_reachable()
        .then_some(())
        .ok_or_else(|| Error::invalid("email", "is required, unless there is a phone"))
}

/// Adds what is on record to what was typed: an allergy is never dropped.
pub(crate) fn add_labels(typed: &mut Labels, known: Labels, field: &str) -> Result<()> {
    *typed = std::mem::take(typed).union(known, field)?;
    Ok(())
}

impl WriteContext<'_, '_> {
    /// A connected diner's profile fills in a booking, unless it is in somebody else's name.
    pub(crate) fn fill_from_profile(
        &mut self,
        contact: &mut Contact,
        extras: &mut Extras,
    ) -> Result<()> {
        let diner = self.caller.connection().ok().map(|connection| self.tx.diner(connection.diner));
        let Some(diner) = diner.transpose()?.flatten() else { return Ok(()) };
        let filled = contact.clone().or(diner.contact());
        if filled.is_same_person(&diner.contact().or(contact.clone())) {
            *contact = filled;
            add_labels(&mut extras.allergies, diner.preferences.allergies, "allergies")?;
            add_labels(&mut extras.dietary, diner.preferences.dietary, "dietary")?;
        } else if !contact.is_reachable() {
            contact.email = Some(diner.email);
        }
        Ok(())
    }

    /// Typed details link a booking to a guest's record, but neither read nor change that record.
    pub(crate) fn book(
        &mut self,
        venue: &Venue,
        request: &Request,
        mut new: NewBooking,
    ) -> Result<Reservation> {
        // A guest whom a host chose may have been merged or erased while a payment was awaited.
        let chosen = new.gpid.map(|gpid| self.tx.guest_seen_by(venue.rid, gpid)).transpose()?;
        let known = match chosen.flatten() {
            Some(guest) => Some(guest.gpid),
            None => self.tx.match_guest(venue, &new.contact)?,
        };
        if let Some(gpid) = known {
            self.check_no_duplicate(venue, request, (gpid, &new.contact), &new.made_by)?;
        }
        // All that can refuse it comes before the first write.
        let (start, day) = (venue.zone().minute(request.at), request.day(venue));
        if !self.core.providers().is_empty() && !request.overrides && !self.caller.is_staff() {
            self.check_no_unconfirmed_booking(
                start..start + i64::from(venue.turn_near(day, request.at, request.ask.party)),
                &new.contact,
            )?;
        }
        quotas::check_bookings(self, venue, day, &new.made_by, false)?;
        let quote = venue.quote(request.at, request.ask.party, &new.extras.upgrades);
        let request = Request { quote: quote.as_ref(), ..request.clone() };
        let earlier = self.hold_of_twin(venue, &request, &new.contact)?;
        let request = &Request { hold: request.hold.or(earlier.as_ref()), ..request };
        let placed = self
            .place(venue, request)
            .map_err(|error| self.asking_for_card(error, venue, request, &new));
        let Placement { sitting, .. } = placed?;
        let gpid = self.tx.link_guest(venue.rid, known, &new.contact, self.now)?;
        if sitting.wishes.accessible && !Wishes::need_access(&new.extras.needs) {
            add_labels(&mut new.extras.needs, sitting.wishes.needs(), "needs")?;
        }
        let source = match request.channel {
            Channel::WalkIn => Line::stored("Walk-in"),
            _ => new.source.take().unwrap_or_else(|| self.caller.source(self.door)),
        };
        let (notifies, enquiry) = (new.notifies, new.enquiry);
        let mut reservation = new.into_reservation(venue, sitting, source, self.now);
        (reservation.gpid, reservation.seated_at) = (gpid, request.seated_at);
        reservation.number = self.tx.insert_reservation(&reservation)?;
        self.enter(venue, &reservation)?;
        self.announce(venue, None, &reservation, notifies)?;
        enquiry.map_or(Ok(()), |id| self.mark_booked(venue, id, reservation.number))?;
        self.audit.subject = Some(reservation.number.to_string());
        Ok(reservation)
    }
}
