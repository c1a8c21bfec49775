//! A reservation: its party, its time and tables, and what the party told the venue.

mod erasure;
mod extras;
mod fees;
mod payment_request;
mod state;
mod stranding;
mod undo;
mod visit;

use std::ops::Range;

pub use extras::{Answer, Answers, Consent, Consents, Extras};
use jiff::{SignedDuration, Timestamp};
pub use payment_request::PaymentRequest;
pub use state::{State, Transition};
pub use stranding::Strand;
pub use undo::{TIME_TO_UNDO, UndoPoint};
pub use visit::Visit;

use crate::{
    CallerId, ConfirmationNumber, Contact, Day, Digest, Gpid, Guarantee, Line, LocalTime, Minute,
    Minutes, Money, PartySize, RemoteBooking, Rid, TableId, Terms, Text, Venue, Wishes, Zone,
    minute_of,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reservation {
    pub number: ConfirmationNumber,
    pub rid: Rid,
    pub sitting: Sitting,
    pub state: State,
    pub seated_at: Option<Timestamp>,
    pub visit: Visit,
    /// When the guest said that they are coming.
    pub confirmed_at: Option<Timestamp>,
    pub gpid: Option<Gpid>,
    pub contact: Contact,
    pub extras: Extras,
    /// For staff only.
    pub notes: Option<Text<4000>>,
    pub terms: Terms,
    pub fee: Option<Money>,
    /// Set if the guest left a card.
    pub guarantee: Option<Guarantee>,
    /// Read it with `pending_payment`.
    pub payment_request: Option<PaymentRequest>,
    pub external_reference: Option<Line<100>>,
    /// Counts the changes that people made. Re-seating is not one.
    pub revision: i64,
    /// False if a host booked it without telling the guest.
    pub reminds: bool,
    pub made_by: CallerId,
    /// How the booking was made, in words for the staff.
    pub source: Line<120>,
    pub manage_digest: Digest,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    pub reseated_at: Option<Timestamp>,
    /// Set if this is our copy of a booking in a provider's book.
    pub remote: Option<RemoteBooking>,
    /// Why a forced change to the venue stranded it, and its time then. Read it with `stranded`.
    pub stranding: Option<(Strand, LocalTime)>,
    /// Set if its last change was made at the host stand.
    pub undo_point: Option<Box<UndoPoint>>,
}

impl Reservation {
    pub fn starts_at(&self, venue: &Venue) -> Timestamp {
        venue.zone().instant(self.sitting.at).0
    }

    /// No shorter than the guest was told on booking.
    pub(crate) fn grace(&self, venue: &Venue) -> SignedDuration {
        let minutes = venue.terms.no_show.grace_minutes.max(self.terms.no_show.grace_minutes);
        SignedDuration::from_mins(minutes.into())
    }

    /// When a party that has not come may be marked a no-show.
    pub fn grace_ends(&self, venue: &Venue) -> Timestamp {
        self.starts_at(venue) + self.grace(venue)
    }

    /// Whether its turn is over.
    pub fn is_past(&self, venue: &Venue, now: Timestamp) -> bool {
        self.sitting.minutes_in(venue.zone()).end <= minute_of(now)
    }

    /// Whether staff marked it a no-show before its time. The guest may then still cancel.
    pub fn is_early_no_show(&self, venue: &Venue, now: Timestamp) -> bool {
        self.state == State::NoShow && self.fee.is_some() && now < self.fees_start_at(venue)
    }

    /// Whether its guest may still cancel it.
    pub fn is_cancellable(&self, venue: &Venue, now: Timestamp) -> bool {
        self.state.is_expected() && !self.is_past(venue, now) || self.is_early_no_show(venue, now)
    }
}

/// A change was planned on `base`, which has since become `current`. Gives the planned value, or the
/// current one if the change left it alone. None if both the change and somebody else altered it.
pub fn merge_edits<T: Clone + PartialEq>(base: &T, planned: &T, current: &T) -> Option<T> {
    match planned == base {
        true => Some(current.clone()),
        false => (current == base || current == planned).then(|| planned.clone()),
    }
}

/// When a party comes, and where the book plans to put it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub day: Day,
    pub at: LocalTime,
    pub party: PartySize,
    pub minutes: Minutes,
    /// A host chose the length, so it outlasts changes of time and size.
    pub custom_minutes: bool,
    pub wishes: Wishes,
    /// Empty while the party is unassigned.
    pub tables: Vec<TableId>,
    pub pinned: bool,
    /// It was put at a table that is not offered online, so another such will do.
    pub by_staff: bool,
}

impl Sitting {
    pub(crate) fn when(&self) -> (Day, LocalTime) {
        (self.day, self.at)
    }

    pub fn minutes_in(&self, zone: &Zone) -> Range<Minute> {
        let start = zone.minute(self.at);
        start..start + i64::from(self.minutes)
    }

    /// A party that sits down late has its whole turn from then. One that sits early keeps the end
    /// that it was promised.
    pub fn turn_end(&self, zone: &Zone, seated_at: Option<Timestamp>) -> Minute {
        let booked = zone.minute(self.at);
        seated_at.map_or(booked, minute_of).max(booked) + i64::from(self.minutes)
    }
}
