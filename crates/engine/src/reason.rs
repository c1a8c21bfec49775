//! Why the book says no.

use crate::Invalid;

/// Ordered by how much each tells a diner: a search that finds nothing gives the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Closed,
    BetweenSeatings,
    Past,
    TooSoon,
    TooFar,
    MembersOnly,
    Pacing,
    Covers,
    Full,
    RequestOnly,
    WrongTables,
    PartySize,
}

impl Reason {
    pub const CODES: [&str; 7] =
        ["full", "pacing", "closed", "party_size", "window", "members_only", "request_only"];

    pub fn code(self) -> &'static str {
        match self {
            Reason::Full | Reason::Covers => "full",
            Reason::Pacing => "pacing",
            Reason::MembersOnly => "members_only",
            Reason::RequestOnly => "request_only",
            Reason::Closed | Reason::BetweenSeatings => "closed",
            Reason::PartySize | Reason::WrongTables => "party_size",
            Reason::Past | Reason::TooSoon | Reason::TooFar => "window",
        }
    }

    pub fn explain(self) -> &'static str {
        match self {
            Reason::Closed => "The venue seats no parties then.",
            Reason::BetweenSeatings => "That time falls between two seatings.",
            Reason::Past => "That time has passed at the venue.",
            Reason::TooSoon => "The venue needs more notice.",
            Reason::TooFar => "The venue does not take bookings that far ahead yet.",
            Reason::Pacing => "That would be more guests arriving at once than the venue allows.",
            Reason::MembersOnly => "That time is for the venue's members.",
            Reason::RequestOnly => "The staff decide on that time: use request_reservation.",
            Reason::Covers => "The shift has reached its limit of covers.",
            Reason::Full => "No table that suits the party is free, even after re-seating.",
            Reason::WrongTables => "Those tables are no table or combination for that many.",
            Reason::PartySize => "No table takes a party of that size, with its area and needs.",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unavailable(Reason),
    CardRequired,
    Invalid(Invalid),
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Refusal {
        Refusal::Unavailable(reason)
    }
}

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Refusal {
        Refusal::Invalid(invalid)
    }
}
