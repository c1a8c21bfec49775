//! Other reservation systems, in which Maitre books with the operator's own credentials.

mod client;
mod json;
mod opentable;
mod peer;
mod sevenrooms;
mod types;

use maitre_engine::{Contact, LocalTime, Money, PartySize, Slug};
pub use opentable::OpenTable;
pub use peer::Peer;
pub use sevenrooms::SevenRooms;
pub use types::{Answer, Booking, Held, Listing, Offer, Order, Refusal, Search, Trouble};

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

macro_rules! dispatch {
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

dispatch! {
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
    pub(crate) fn health(&self) -> &crate::Health {
        use client::Vendor;
        match self {
            Connector::OpenTable(own) => &own.api().health,
            Connector::SevenRooms(own) => &own.api().health,
            Connector::Peer(own) => &own.api().health,
        }
    }

    /// Terms of the provider's own, which the diner must be shown.
    pub fn terms_url(&self) -> Option<&'static str> {
        matches!(self, Connector::OpenTable(_)).then_some(opentable::TERMS)
    }

    /// Whether the provider stores our reference with a booking.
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
