//! Other times to offer a party for which there is no table.

use maitre_engine::Reason;
use maitre_runtime::{Caller, Error, Maitre, Reader};

use crate::{
    demand::count_turned_away,
    search::{free_opt_in_areas, search_for},
    service::{obstacle::NoTable, offers::serve_waitlist},
};

/// What a caller who found no table can do next.
pub fn hint_for(reason: Reason) -> &'static str {
    match reason {
        Reason::Full | Reason::LoneSeat | Reason::Covers | Reason::Pacing => {
            "Offer any alternatives, or wait for a table with join_waitlist: it takes the same \
             venue, date_time, party_size and guest as a booking, and auto_accept."
        }
        Reason::RequestOnly | Reason::PartySize | Reason::WrongTables => {
            "That cannot be booked online. Ask the restaurant with request_reservation: it takes \
             the same venue, date_time, party_size and guest as a booking."
        }
        Reason::MembersOnly => "Offer any alternatives. A member can use start_connection first.",
        Reason::Closed | Reason::BetweenSeatings => {
            "It seats nobody then. Offer any alternatives, or try another time or day."
        }
        Reason::AreaClosed => "Try another area, or none. get_venue gives their seasons and hours.",
        Reason::Past | Reason::TooSoon => "Offer any alternatives, or try a later time or day.",
        Reason::TooFar => {
            "That day is not open yet. get_venue gives window_days and any release_time."
        }
        Reason::SameDay | Reason::Stopped => {
            "Offer any alternatives. The diner may also ring the restaurant: get_venue has its phone."
        }
    }
}

impl NoTable {
    /// The error, with the nearest times that would work. They are found outside the venue's lock.
    pub async fn with_alternatives(self, maitre: &Maitre, caller: &Caller) -> Error {
        let (mut error, NoTable { rid, at, ask, reason, moving, undone_offers, .. }) =
            (self.error(), self);
        if let Some(day) = undone_offers {
            // If this fails, the background job makes the offers within a minute.
            drop(serve_waitlist(maitre, rid, day).await);
        }
        // Other tables may be free, so nobody has been turned away.
        if !error.details.tables_taken_by.is_empty() {
            return error.with(|details| details.alternatives = Some(Vec::new()));
        }
        let nearest = move |reader: &mut Reader| {
            let venue = reader.venue_by_rid(rid)?;
            if moving.is_none() {
                count_turned_away(reader, &venue, at, ask.party, reason);
            }
            let minute = venue.zone().minute(at);
            let areas = free_opt_in_areas(reader, &venue, &ask, moving, minute..=minute)?;
            Ok((search_for(reader, &venue, &ask, moving)?.nearest(at)?, areas))
        };
        let (times, areas) = maitre.query(caller, nearest).await.unwrap_or_default();
        // The waitlist would refuse a party for any other reason too.
        let is_for_lack_of_room =
            matches!(reason, Reason::Full | Reason::LoneSeat | Reason::Covers | Reason::Pacing);
        if !areas.is_empty() {
            error = error.hint("There is room in opt_in_areas. Offer them, and send one as area.");
        } else if times.is_empty() && is_for_lack_of_room {
            error = error.hint("No time nearby would work. Try join_waitlist, request_reservation or another venue.");
        } else if times.is_empty() || moving.is_none() {
            error = error.hint(hint_for(reason));
        }
        error.with(|details| (details.alternatives, details.opt_in_areas) = (Some(times), areas))
    }
}
