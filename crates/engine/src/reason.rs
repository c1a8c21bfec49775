//! Why the book says no.

use crate::{EntryId, Invalid};

/// Ordered by how much each tells a diner: a search that finds nothing gives the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Closed,
    BetweenSeatings,
    Past,
    TooSoon,
    SameDay,
    TooFar,
    /// The staff have stopped online bookings.
    Stopped,
    /// The area that was asked for, or every area that would take the party, is closed then.
    AreaClosed,
    MembersOnly,
    Pacing,
    Covers,
    Full,
    /// The party would leave exactly one seat at a counter.
    LoneSeat,
    RequestOnly,
    WrongTables,
    PartySize,
}

impl Reason {
    pub const CODES: [&str; 7] =
        ["full", "pacing", "closed", "party_size", "window", "members_only", "request_only"];

    /// Whether other parties are in the way, so that the waitlist could help.
    pub fn is_for_lack_of_room(self) -> bool {
        matches!(self, Reason::Full | Reason::LoneSeat | Reason::Covers | Reason::Pacing)
    }

    /// Whether the book is not open for that time, so that no enquiry can be made either.
    pub fn is_of_window(self) -> bool {
        self.code() == "window"
    }

    pub fn code(self) -> &'static str {
        match self {
            Reason::Full | Reason::LoneSeat | Reason::Covers => "full",
            Reason::Pacing => "pacing",
            Reason::MembersOnly => "members_only",
            Reason::RequestOnly => "request_only",
            Reason::Closed | Reason::BetweenSeatings | Reason::AreaClosed => "closed",
            Reason::PartySize | Reason::WrongTables => "party_size",
            Reason::Past | Reason::TooSoon | Reason::SameDay | Reason::TooFar | Reason::Stopped => {
                "window"
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unavailable(Reason),
    /// A host chose tables that these have, and cannot give up.
    TablesTaken(Vec<EntryId>),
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
