//! What a payment buys at a restaurant, fixed when its link is made.

use maitre_engine::*;
use serde::{Deserialize, Serialize};

use crate::{operations::NewBooking, views::warnings};

/// A booking, or a change to one, as it will be made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub rid: Rid,
    pub at: LocalTime,
    pub ask: (PartySize, Option<Area>, bool, Option<Minutes>),
    pub by_staff: bool,
    pub tables: Option<Vec<TableId>>,
    /// With the revision that it was planned on.
    pub moving: Option<(ConfirmationNumber, i64)>,
    pub hold: Option<HoldId>,
    pub new: NewBooking,
    /// As the guest was shown them.
    pub terms: Terms,
    pub due: Money,
    #[serde(default)]
    pub paid_upgrades: Vec<Slug>,
    /// For the guest to read before they pay.
    #[serde(default)]
    pub warnings: Vec<String>,
    /// What the action costs its key, once it is done.
    pub price: Option<Money>,
}

impl Plan {
    pub fn new(venue: &Venue, request: &Request, quote: Quote, new: NewBooking) -> Plan {
        let Ask { party, wishes, minutes } = request.ask.clone();
        let Quote { terms, due, paid_upgrades } = quote;
        Plan {
            rid: venue.rid,
            at: request.at,
            ask: (party, wishes.area, wishes.accessible, minutes),
            by_staff: request.channel != Channel::Online,
            tables: request.tables.map(<[_]>::to_vec),
            moving: request.reservation.map(|r| (r.number, r.revision)),
            hold: request.hold.map(|hold| hold.id),
            terms,
            warnings: warnings::about_needs(venue, &new.extras),
            new,
            due,
            paid_upgrades,
            price: None,
        }
    }

    /// Its rules were checked when it was planned, so only the room is in question.
    pub fn request<'a>(
        &'a self,
        hold: Option<&'a Hold>,
        reservation: Option<&'a Reservation>,
    ) -> Request<'a> {
        let (party, area, accessible, minutes) = self.ask.clone();
        let (ask, channel) = (
            Ask { party, wishes: Wishes { area, accessible }, minutes },
            if self.by_staff { Channel::Staff } else { Channel::Online },
        );
        Request {
            hold,
            reservation,
            tables: self.tables.as_deref(),
            is_accepted: true,
            ..Request::new(self.at, ask, channel)
        }
    }
}
