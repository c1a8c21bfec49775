//! Venues whose book is kept elsewhere, and our copies of the bookings that we made at them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Line, LocalTime, PartySize, Slug};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RemoteVenue {
    pub provider: Slug,
    /// The provider's id for the venue.
    pub id: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RemoteBooking {
    /// The provider's id for the booking, or None until the provider has answered.
    pub id: Option<String>,
    /// Our reference, sent with the order so that the booking can be looked up.
    pub reference: String,
    /// The provider's web page for the booking.
    pub link: Option<Line<500>>,
    pub pending: Option<Pending>,
    /// What the provider says that the guest must know.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// An order that may have gone out, and has had no clear answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending {
    pub order: Sent,
    /// The call that sent the order is still waiting for the provider's answer.
    pub is_awaited: bool,
    pub since: Timestamp,
    pub next_look: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sent {
    Booking,
    Change { at: LocalTime, party: PartySize },
    Cancellation,
}
