//! Other books, in which Maitre books with the operator's own credentials.

mod line;
mod opentable;
mod peer;
mod sevenrooms;

use maitre_engine::{Contact, Day, Extras, LocalTime, Money, PartySize, Slug, State, Terms};
pub use opentable::OpenTable;
pub use peer::Peer;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use sevenrooms::SevenRooms;

/// More pages than this are a loop.
const MOST_PAGES: usize = 1000;

pub struct Provider {
    /// What comes before the colon in its venues' ids.
    pub name: Slug,
    pub domain: String,
    pub connector: Connector,
}

pub enum Connector {
    OpenTable(OpenTable),
    SevenRooms(SevenRooms),
    Peer(Peer),
}

#[derive(Debug)]
pub struct Listing {
    pub id: String,
    pub key: String,
    /// Whichever fields of a venue file the provider has, as it wrote them.
    pub file: Value,
}

/// For the times of one service day.
pub struct Search<'a> {
    pub day: Day,
    pub party: PartySize,
    /// The one time that is wanted, for a provider that answers with the times around one.
    pub near: Option<LocalTime>,
    /// A booking that would be given up.
    pub moving: Option<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub at: LocalTime,
    pub needs_card: bool,
    pub is_request: bool,
    /// In the venue's own words.
    pub policy: Option<String>,
    pub terms: Option<Terms>,
    /// What the provider wants back with a hold or a booking of it.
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

/// What the provider did not say is None.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Booking {
    pub id: String,
    /// What the guest would quote at the door.
    pub code: Option<String>,
    pub at: Option<LocalTime>,
    pub party: Option<PartySize>,
    pub state: Option<State>,
    pub fee: Option<Money>,
    /// Only another Maitre gives these two.
    pub terms: Option<Terms>,
    pub warnings: Vec<String>,
    pub link: Option<String>,
    pub awaits_card: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// It was not done.
    Refused(Refusal),
    /// It was not done, and may be sent again after so many seconds.
    Busy(u32),
    /// It never left.
    Unsent(String),
    /// It may have been done.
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
    /// With its HTTP status.
    Other(u16),
}

pub type Answer<T> = Result<T, Trouble>;

macro_rules! each {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty;)*) => {
        impl Connector {$(
            $(#[$doc])*
            pub async fn $name(&self, $($argument: $type),*) -> Answer<$output> {
                match self {
                    Connector::OpenTable(own) => own.$name($($argument),*).await,
                    Connector::SevenRooms(own) => own.$name($($argument),*).await,
                    Connector::Peer(own) => own.$name($($argument),*).await,
                }
            }
        )*}
    };
}

each! {
    fn directory() -> Vec<Listing>;
    fn search(venue: &str, search: &Search<'_>) -> Vec<Offer>;
    fn hold(venue: &str, offer: Offer, party: PartySize, moving: Option<&str>) -> Held;
    fn release(venue: &str, held: &Held) -> ();
    fn book(venue: &str, held: &Held, order: &Order<'_>) -> Booking;
    fn get(venue: &str, id: &str) -> Booking;
    fn change(venue: &str, id: &str, held: &Held, accepted_fee: Option<Money>) -> Booking;
    fn cancel(venue: &str, id: &str, accepted_fee: Option<Money>) -> Booking;
    /// Each booking that could be the one whose answer was lost.
    fn find(venue: &str, at: LocalTime, party: PartySize, order: &Order<'_>) -> Vec<Booking>;
}

impl Connector {
    pub(crate) fn pulse(&self) -> &crate::Pulse {
        use line::Vendor;
        match self {
            Connector::OpenTable(own) => &own.line().pulse,
            Connector::SevenRooms(own) => &own.line().pulse,
            Connector::Peer(own) => &own.line().pulse,
        }
    }

    /// Terms of the provider's own, which the diner must be shown.
    pub fn terms_url(&self) -> Option<&'static str> {
        matches!(self, Connector::OpenTable(_)).then_some(opentable::TERMS)
    }

    /// Whether it stores our reference with a booking.
    pub fn keeps_reference(&self) -> bool {
        !matches!(self, Connector::OpenTable(_))
    }

    /// The first field that the provider requires of a guest, and that `contact` lacks.
    pub fn missing_field(&self, contact: &Contact) -> Option<&'static str> {
        match self {
            Connector::Peer(_) => None,
            _ if contact.phone.is_none() => Some("phone"),
            Connector::OpenTable(_) if contact.email.is_none() => Some("email"),
            _ => None,
        }
    }
}

impl Order<'_> {
    /// For a provider that has one field for all of it. Allergies come first, in case it is cut.
    fn note(&self) -> String {
        let Extras { special_request, allergies, dietary, needs, .. } = self.extras;
        let lists = [("Allergies", allergies), ("Diet", dietary), ("Needs", needs)];
        let lines = lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(title, list)| {
            format!("{title}: {}.", list.iter().map(|item| &**item).collect::<Vec<_>>().join(", "))
        });
        lines.chain(special_request.iter().map(ToString::to_string)).collect::<Vec<_>>().join(" ")
    }
}

/// A string or a number that is not empty.
fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// Null is an empty list.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A success that lacks what it must have says nothing of what was done.
fn needed(value: &Value) -> Answer<String> {
    text(value).ok_or(Trouble::Lost("its answer has no id".into()))
}
