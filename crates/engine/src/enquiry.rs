//! A party that has no table yet: it asked the staff for one, or waits for one to come free.

use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Ask, Bounded, CallerId, ConfirmationNumber, Contact, Day, Digest, EnquiryId, Extras, HoldId,
    Instant, Line, LocalTime, Minute, PartySize, Rid, Text, Venue, Wishes, Zone, minute_of,
};

pub type Flexibility = Bounded<0, 360>;

/// How long a guest has to confirm an enquiry.
pub const TIME_TO_CONFIRM: SignedDuration = SignedDuration::from_mins(30);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enquiry {
    pub id: EnquiryId,
    pub rid: Rid,
    pub kind: EnquiryKind,
    pub state: EnquiryState,
    pub day: Day,
    pub at: LocalTime,
    /// How many minutes earlier or later would also do.
    pub flexibility: Flexibility,
    pub party: PartySize,
    pub wishes: Wishes,
    pub contact: Contact,
    pub extras: Extras,
    pub offer: Option<TableOffer>,
    /// The reservation that it became.
    pub number: Option<ConfirmationNumber>,
    pub made_by: CallerId,
    pub manage_digest: Digest,
    pub created_at: Timestamp,
    /// Books a table that comes free, in place of offering it.
    pub auto_accept: bool,
    /// A wait across several venues or days is an enquiry for each. This is the id of the first.
    pub wait: Option<EnquiryId>,
    /// The guest has shown that the enquiry's email or phone is theirs.
    pub is_confirmed: bool,
    /// Only for the kind `Booking`.
    pub booking: Option<BookingToConfirm>,
    pub texts: EnquiryTexts,
}

/// The texts between the staff and a party that has no booking yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct EnquiryTexts {
    /// When a party at the door was last told that its table is ready.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-advanced" = true))]
    pub called_at: Option<Instant>,
    /// What it has texted, oldest first. These join its booking's messages once it has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub replies: Vec<Text<2000>>,
}

/// What a booking that waits for its guest has, and other enquiries do not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookingToConfirm {
    pub source: Line<120>,
    pub external_reference: Option<Line<100>>,
    /// The hold that it was to be made with, which may still be live.
    pub hold: Option<HoldId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EnquiryKind {
    Request,
    Waitlist,
    /// It waits at the door.
    WalkIn,
    /// It is booked when its guest confirms it.
    Booking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EnquiryState {
    Waiting,
    Offered,
    Booked,
    Declined,
    Withdrawn,
    Expired,
    /// The guest has been sent a link. It counts only once they confirm there.
    Unconfirmed,
    /// It was withdrawn while unconfirmed, so its venue never sees it. It is shown as `withdrawn`.
    #[schemars(skip)]
    Abandoned,
}

/// A table that is held for a waiting party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableOffer {
    pub at: LocalTime,
    pub expires_at: Timestamp,
    pub hold: Digest,
    /// Set if an act at the host stand freed the table. Until then the act may be undone, so the
    /// party is neither told nor booked.
    pub withheld_until: Option<Timestamp>,
}

impl EnquiryState {
    pub fn is_open(self) -> bool {
        matches!(self, EnquiryState::Waiting | EnquiryState::Offered)
    }

    /// Whether it may still lead to a table.
    pub fn is_pending(self) -> bool {
        self.is_open() || self == EnquiryState::Unconfirmed
    }
}

impl Enquiry {
    /// Whether a table that comes free is booked at once. One that needs a card is only offered.
    pub fn books_itself(&self, venue: &Venue) -> bool {
        let upgrades = venue.in_own_currency(&self.extras.upgrades);
        self.auto_accept && venue.quote(self.at, self.party, &upgrades).is_none()
    }

    /// A waiting enquiry that has no id yet, and would take no other time.
    pub fn new(
        (rid, day, at): (Rid, Day, LocalTime),
        kind: EnquiryKind,
        Ask { party, wishes, .. }: Ask,
        (contact, extras): (Contact, Extras),
        (made_by, manage_digest): (CallerId, Digest),
        created_at: Timestamp,
    ) -> Enquiry {
        Enquiry {
            id: EnquiryId(0),
            rid,
            kind,
            state: EnquiryState::Waiting,
            day,
            at,
            flexibility: Flexibility::of::<0>(),
            party,
            wishes,
            contact,
            extras,
            offer: None,
            number: None,
            made_by,
            manage_digest,
            created_at,
            auto_accept: false,
            wait: None,
            is_confirmed: false,
            booking: None,
            texts: EnquiryTexts::default(),
        }
    }

    /// Whether it stands for its whole wait, as the one that the guest is written to about.
    pub fn is_first_of_wait(&self) -> bool {
        self.wait.is_none_or(|first| first == self.id)
    }

    pub fn ask(&self) -> Ask {
        Ask { wishes: self.wishes.clone(), ..Ask::new(self.party) }
    }

    /// The times that would do.
    pub fn period(&self, zone: &Zone) -> std::ops::RangeInclusive<Minute> {
        let (wanted, either_way) = (zone.minute(self.at), i64::from(self.flexibility));
        wanted - either_way..=wanted + either_way
    }

    /// Its state by the clock, which the stored one may lag behind.
    pub fn state_at(&self, zone: &Zone, now: Timestamp) -> EnquiryState {
        let has_lapsed = match self.state {
            EnquiryState::Waiting => *self.period(zone).end() < minute_of(now),
            EnquiryState::Offered => self.offer.is_none_or(|offer| offer.expires_at <= now),
            EnquiryState::Unconfirmed => self.created_at + TIME_TO_CONFIRM <= now,
            EnquiryState::Abandoned => return EnquiryState::Withdrawn,
            _ => false,
        };
        if has_lapsed { EnquiryState::Expired } else { self.state }
    }
}
