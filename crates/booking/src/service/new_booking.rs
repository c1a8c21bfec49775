//! Who a new booking is for, and what they asked for.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{
    CallerId, ConfirmationNumber, Contact, Digest, Enquiry, EnquiryId, EnquiryKind, Extras, Gpid,
    Guarantee, Labels, Line, Money, Reservation, Sitting, State, Terms, Text, Venue, Visit,
};
use maitre_runtime::{Error, Result, WriteContext};
use maitre_store::tables::diners;

use crate::inputs::{self, DueHours};

/// A reservation's details, without its time and tables. A checkout stores this as JSON.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct NewBooking {
    pub contact: Contact,
    pub gpid: Option<Gpid>,
    pub extras: Extras,
    pub state: State,
    pub notes: Option<Text<4000>>,
    pub external_reference: Option<Line<100>>,
    pub made_by: CallerId,
    /// How the booking came. None takes it from [`maitre_runtime::Actor::source`].
    pub source: Option<Line<120>>,
    pub manage_digest: Digest,
    pub notifies: bool,
    /// The request or the place on the waitlist that this booking fulfils.
    pub enquiry: Option<EnquiryId>,
    /// The guest has shown that the contact's email or phone is theirs.
    #[serde(default)]
    pub is_confirmed: bool,
    /// The card that was left, and the terms that were accepted with it.
    #[serde(skip)]
    pub guaranteed: Option<(Guarantee, Terms)>,
    #[serde(skip)]
    pub payment: Payment,
    /// The caller gave the id of its hold, which shows that the hold is theirs.
    #[serde(skip)]
    pub names_hold: bool,
}

/// When a booking that needs a card or a payment gets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Payment {
    /// Before it is made.
    #[default]
    Now,
    /// It is made, and its guest has this long.
    Within(DueHours),
    Waived,
}

impl Payment {
    /// From a host's fields `due_hours` and `waive_payment`.
    pub fn new(due_hours: Option<DueHours>, is_waived: bool) -> Payment {
        if is_waived { Payment::Waived } else { due_hours.map_or(Payment::Now, Payment::Within) }
    }

    /// Asks the guest of `r` for `amount`, if they are to pay later and there is still time.
    pub(crate) fn ask_for(self, amount: Money, r: &mut Reservation, venue: &Venue, now: Timestamp) {
        if let Payment::Within(hours) = self
            && now < r.starts_at(venue)
        {
            r.request_payment(venue, amount, now + SignedDuration::from_hours(hours.into()));
        }
    }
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
            is_confirmed: false,
            guaranteed: None,
            payment: Payment::Now,
            names_hold: false,
        }
    }

    /// The booking that an enquiry becomes. It belongs to whoever enquired, and opens with the same
    /// tokens.
    pub fn for_enquiry(enquiry: Enquiry, venue: &Venue) -> NewBooking {
        let Enquiry { id, kind, contact, mut extras, made_by, manage_digest, .. } = enquiry;
        extras.upgrades = venue.in_own_currency(&extras.upgrades);
        let usual = if kind == EnquiryKind::Request { "Request" } else { "Waitlist" };
        let (source, external_reference) = match enquiry.booking {
            Some(booking) => (booking.source, booking.external_reference),
            None => (Line::stored(usual), None),
        };
        NewBooking {
            source: Some(source),
            external_reference,
            enquiry: Some(id),
            is_confirmed: enquiry.is_confirmed,
            ..NewBooking::new(contact, extras, made_by, manage_digest)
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

    /// The reservation to be stored. It has no number yet.
    pub fn into_reservation(
        self,
        venue: &Venue,
        sitting: Sitting,
        source: Line<120>,
        now: Timestamp,
    ) -> Reservation {
        let (guarantee, accepted) = self.guaranteed.unzip();
        let usual = || venue.terms_in(sitting.wishes.area.as_ref(), sitting.at).without_deposit();
        Reservation {
            terms: accepted.unwrap_or_else(usual),
            payment_request: None,
            guarantee,
            number: ConfirmationNumber(0),
            rid: venue.rid,
            sitting,
            state: self.state,
            seated_at: None,
            visit: Visit::default(),
            undo_point: None,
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

pub fn check_contact(contact: &Contact) -> Result<()> {
    inputs::required(contact.first_name.as_ref(), "first_name")?;
    inputs::required(contact.last_name.as_ref(), "last_name")?;
    contact
        .is_reachable()
        .then_some(())
        .ok_or_else(|| Error::invalid("email", "is required, unless there is a phone"))
}

/// Adds what is on record to what was typed: an allergy is never dropped.
pub fn add_labels(typed: &mut Labels, known: Labels, field: &str) -> Result<()> {
    *typed = std::mem::take(typed).union(known, field)?;
    Ok(())
}

/// Fills in a booking from the connected diner's profile, unless the booking is in somebody else's
/// name.
pub fn fill_from_profile(
    ctx: &mut WriteContext,
    contact: &mut Contact,
    extras: &mut Extras,
) -> Result<()> {
    let diner =
        ctx.caller.connection().ok().map(|connection| diners::get(ctx.tx, connection.diner));
    let Some(diner) = diner.transpose()?.flatten() else { return Ok(()) };
    let filled = contact.clone().or(diner.contact());
    if filled.is_same_person(&diner.contact().or(contact.clone())) {
        *contact = filled;
        add_labels(&mut extras.allergies, diner.preferences.allergies, "allergies")?;
        add_labels(&mut extras.dietary, diner.preferences.dietary, "dietary")?;
    } else if !contact.is_reachable() {
        contact.phone = diner.phone.filter(|_| diner.email.is_none());
        contact.email = diner.email;
    }
    Ok(())
}
