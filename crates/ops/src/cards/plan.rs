//! What a payment buys at a restaurant, fixed when its link is made.

use jiff::Timestamp;
use maitre_engine::*;
use serde::{Deserialize, Serialize};

use crate::operations::NewBooking;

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
    /// What the action costs its key, once it is done.
    pub price: Option<Money>,
}

impl Plan {
    pub fn new(venue: &Venue, request: &Request, new: NewBooking, now: Timestamp) -> Plan {
        let Ask { party, wishes, minutes } = request.ask.clone();
        let (terms, moving) = (venue.terms_at(request.at), request.reservation);
        let beside_deposit =
            moving.map_or(venue.prepaid(&new.extras.upgrades), |r| -r.deposit_paid());
        let due = Money {
            amount_minor: (terms.deposit_minor(party) + beside_deposit).max(0),
            currency: venue.currency(),
        };
        let earlier = moving.map_or(0, Reservation::prepaid);
        let prepayment = Prepayment {
            amount: Money { amount_minor: due.amount_minor + earlier, ..due },
            refundable_until_hours: venue.file.deposit.refundable_until_hours.get(),
        };
        Plan {
            rid: venue.rid,
            at: request.at,
            ask: (party, wishes.area, wishes.accessible, minutes),
            by_staff: request.channel != Channel::Online,
            tables: request.tables.map(<[_]>::to_vec),
            moving: moving.map(|r| (r.number, r.revision)),
            hold: request.hold.map(|hold| hold.id),
            terms: Terms {
                prepayment: (prepayment.amount.amount_minor > 0).then_some(prepayment),
                least_fee: moving.and_then(|r| r.cancellation_fee(venue, now)),
                ..terms
            },
            new,
            due,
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
