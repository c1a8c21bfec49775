//! Why a time cannot be booked, and why a change to a venue would strand a booking.

use maitre_engine::{LocalTime, Reason, Strand};

use crate::Locale;

/// Why a time cannot be booked, and when the book opens if that is what stands in the way.
pub fn reason(reason: Reason, opens_at: Option<LocalTime>) -> String {
    Locale::PLAIN.with_opening(why(reason).into(), opens_at)
}

fn why(reason: Reason) -> &'static str {
    match reason {
        Reason::Closed => "The venue seats no parties then.",
        Reason::BetweenSeatings => "That time falls between two seatings.",
        Reason::Past => "That time has passed at the venue.",
        Reason::TooSoon => "The venue needs more notice.",
        Reason::SameDay => "The venue takes no online bookings on the day itself.",
        Reason::Stopped => "The venue has stopped taking online bookings for then.",
        Reason::TooFar => "The venue does not take bookings that far ahead yet.",
        Reason::Pacing => "That would be more guests arriving at once than the venue allows.",
        Reason::MembersOnly => "That time is for the venue's members.",
        Reason::RequestOnly => "The staff decide on that time: use request_reservation.",
        Reason::AreaClosed => "The area for that party is closed then.",
        Reason::LoneSeat => {
            "That would leave a single seat at the counter, which the venue does not allow."
        }
        Reason::Covers => "The shift has reached its limit of covers.",
        Reason::Full => "No table that suits the party is free, even after re-seating.",
        Reason::WrongTables => "Those tables are no table or combination for that many.",
        Reason::PartySize => "No table takes a party of that size, with its area and needs.",
    }
}

/// Worded to follow the booking in a list.
pub fn strand(strand: Strand) -> &'static str {
    match strand {
        Strand::Closed => "the venue would be closed then",
        Strand::AreaGone => "the area that it was promised would be gone or closed",
        Strand::AccessGone => "no table would be marked accessible",
        Strand::TableGone => "the table that it is seated or pinned at would not do",
        Strand::NoTable => "no table would be left for it",
    }
}
