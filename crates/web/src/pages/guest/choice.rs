//! Reads what a guest has chosen and typed into the input of the operation that it asks for.

use maitre_engine::{Flag, List, LocalTime, OrBlank, PartySize, Venue};
use maitre_reservations::{BookReservation, CreateHold, NewEnquiry};
use maitre_runtime::{Error, Result, VenueRef};

use super::{
    party_form::{self, ALLERGIES, DIETARY, NEEDS},
    visit::Visit,
};
use crate::{
    http::given_time,
    pages::{Form, fields::read_field},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Book,
    Request,
    Waitlist,
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub aim: Aim,
    pub at: LocalTime,
    pub party: PartySize,
}

impl Aim {
    pub(super) fn name(self) -> &'static str {
        match self {
            Aim::Book => "book",
            Aim::Request => "request",
            Aim::Waitlist => "waitlist",
        }
    }
}

impl Choice {
    /// The field `choice` has the aim and the time, as in `book 2026-11-14T19:00`.
    pub(super) fn read(form: &Form) -> Result<Choice> {
        let (aim, at) = form.get("choice").split_once(' ').unwrap_or_default();
        let aim = [Aim::Request, Aim::Waitlist].into_iter().find(|it| it.name() == aim);
        Ok(Choice {
            aim: aim.unwrap_or(Aim::Book),
            at: read_field("date_time", at)?,
            party: form.field("party_size")?,
        })
    }

    pub(super) fn hold(self, form: &Form, venue: &Venue) -> Result<CreateHold> {
        Ok(CreateHold {
            party_size: Some(self.party),
            needs: Some(NEEDS.read(form)?),
            area: form.or_default("area")?,
            ..CreateHold::new(VenueRef::Rid(venue.rid), given_time(self.at)?)
        })
    }

    /// The booking, without its hold.
    pub(super) fn booking(
        self,
        form: &Form,
        venue: &Venue,
        visit: &Visit,
        sends_texts: bool,
    ) -> Result<BookReservation> {
        let allows_texts = (sends_texts && form.has("phone")).then(|| form.has("allows_texts"));
        if allows_texts == Some(false) && !form.has("email") {
            return Err(Error::invalid("allows_texts", "is required with no email"));
        }
        Ok(BookReservation {
            venue: Some(VenueRef::Rid(venue.rid)),
            date_time: Some(given_time(self.at)?),
            party_size: Some(self.party),
            needs: Some(NEEDS.read(form)?),
            area: form.or_default("area")?,
            first_name: form.or_default("first_name")?,
            last_name: form.or_default("last_name")?,
            email: form.or_default("email")?,
            phone: form.or_default("phone")?,
            special_request: form.or_default("special_request")?,
            allergies: ALLERGIES.read(form)?,
            dietary: DIETARY.read(form)?,
            upgrades: party_form::upgrades(form)?,
            answers: party_form::answers(form, venue)?,
            language: Some(visit.t.language()),
            allows_texts: allows_texts.map(Flag),
            // An empty box withdraws nothing that the guest allowed before.
            allows_marketing: form.has("allows_marketing").then_some(Flag(true)),
            source_tag: OrBlank(visit.source_tag()),
            ..BookReservation::default()
        })
    }

    /// For a request, or for a place on the waitlist.
    pub(super) fn enquiry(self, form: &Form, booking: BookReservation) -> Result<NewEnquiry> {
        let waits = self.aim == Aim::Waitlist;
        Ok(NewEnquiry {
            venue: booking.venue,
            venues: List::default(),
            date_time: given_time(self.at)?,
            to_date: None,
            auto_accept: if waits { form.or_default("auto_accept")? } else { Flag(false) },
            flexible_minutes: if waits { form.optional("flexible_minutes")? } else { None },
            party_size: self.party,
            first_name: booking.first_name,
            last_name: booking.last_name,
            email: booking.email,
            phone: booking.phone,
            special_request: booking.special_request,
            area: booking.area,
            allergies: booking.allergies,
            dietary: booking.dietary,
            needs: booking.needs.unwrap_or_default(),
            upgrades: booking.upgrades,
            answers: booking.answers,
            language: booking.language,
            allows_texts: booking.allows_texts,
            allows_marketing: booking.allows_marketing,
        })
    }
}
