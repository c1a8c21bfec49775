//! What is asked of a provider and what it answers, in the same form for all of them.

use maitre_engine::{Contact, Day, Extras, LocalTime, Money, PartySize, State, Terms};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug)]
pub struct Listing {
    pub id: String,
    pub key: String,
    /// Whichever fields of a venue file the provider has, as it wrote them.
    pub file: Value,
}

/// A search for the free times of one service day.
pub struct Search<'a> {
    pub day: Day,
    pub party: PartySize,
    /// The one time that is wanted, for a provider that answers with the times around one.
    pub near: Option<LocalTime>,
    /// When a booking is being moved, its id.
    pub moving: Option<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub at: LocalTime,
    pub needs_card: bool,
    pub is_request: bool,
    /// The booking and cancellation policy, in the venue's own words.
    pub policy: Option<String>,
    pub terms: Option<Terms>,
    /// Fields that must be sent back to the provider to hold or book this offer.
    pub echo: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub offer: Offer,
    pub party: PartySize,
    pub token: String,
    pub seconds: i64,
}

/// Whom a booking is for.
pub struct Order<'a> {
    pub contact: &'a Contact,
    pub extras: &'a Extras,
    pub reference: &'a str,
}

/// A booking at a provider. A field that the provider did not give is None.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Booking {
    pub id: String,
    /// What the guest would quote at the door.
    pub code: Option<String>,
    pub at: Option<LocalTime>,
    pub party: Option<PartySize>,
    pub state: Option<State>,
    pub fee: Option<Money>,
    /// Only another Maitre gives `terms` and `warnings`.
    pub terms: Option<Terms>,
    pub warnings: Vec<String>,
    pub link: Option<String>,
    pub awaits_card: bool,
}

/// Why a call to a provider failed.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The provider refused, and did not act.
    Refused(Refusal),
    /// The provider did not act. The call may be sent again after this many seconds.
    Busy(u32),
    /// The request was never sent.
    Unsent(String),
    /// No usable answer came, so the provider may have acted.
    Lost(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Gone,
    HoldLapsed,
    CardRequired,
    Duplicate,
    PartySize,
    Phone,
    Email,
    Missing,
    AlreadyCancelled,
    /// The venue allows no more changes or cancellations.
    TooLate,
    FeeDue(Money),
    /// Any other refusal, with its HTTP status.
    Other(u16),
}

pub type Answer<T> = Result<T, Trouble>;

impl Order<'_> {
    /// All of the guest's requests as one text, for a provider that has a single field for them.
    /// Allergies come first, in case the text is cut.
    pub(super) fn note(&self) -> String {
        let Extras { special_request, allergies, dietary, needs, .. } = self.extras;
        let lists = [("Allergies", allergies), ("Diet", dietary), ("Needs", needs)];
        let lines = lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(title, list)| {
            format!("{title}: {}.", list.iter().map(|item| &**item).collect::<Vec<_>>().join(", "))
        });
        lines.chain(special_request.iter().map(ToString::to_string)).collect::<Vec<_>>().join(" ")
    }
}
