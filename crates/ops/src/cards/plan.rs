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
    /// That reservation as it stood, so that the change can be made beside others' later edits.
    #[serde(default)]
    pub base: Option<Base>,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Base {
    slot: (LocalTime, PartySize),
    terms: Terms,
    details: NewBooking,
}

/// The plan's value, unless the plan left it alone. None if both it and somebody else changed it.
fn merged<T: Clone + PartialEq>(base: &T, planned: &T, current: &T) -> Option<T> {
    match planned == base {
        true => Some(current.clone()),
        false => (current == base || current == planned).then(|| planned.clone()),
    }
}

impl Plan {
    /// `r` with the change's details, but not yet its place. None if a later edit is in the way.
    pub fn applied_to(&self, r: &Reservation) -> Option<Reservation> {
        let (current, planned) = (NewBooking::details_of(r), &self.new);
        let base = match &self.base {
            Some(base) if (base.slot, base.terms) == ((r.sitting.at, r.sitting.party), r.terms) => {
                &base.details
            }
            None if self.moving == Some((r.number, r.revision)) => &current,
            _ => return None,
        };
        let [base_said, planned_said, said] = [base, planned, &current].map(|it| &it.extras);
        let needs = merged(&base_said.needs, &planned_said.needs, &said.needs)?;
        let is_seatable = self.ask.2 || !Wishes::need_access(&needs);
        let extras = Extras {
            special_request: merged(
                &base_said.special_request,
                &planned_said.special_request,
                &said.special_request,
            )?,
            allergies: merged(&base_said.allergies, &planned_said.allergies, &said.allergies)?,
            dietary: merged(&base_said.dietary, &planned_said.dietary, &said.dietary)?,
            needs,
            upgrades: (said.upgrades == base_said.upgrades)
                .then(|| planned_said.upgrades.clone())?,
        };
        let changed = Reservation {
            contact: merged(&base.contact, &planned.contact, &current.contact)?,
            notes: merged(&base.notes, &planned.notes, &current.notes)?.or(current.notes),
            extras,
            terms: self.terms,
            ..r.clone()
        };
        (r.state.is_expected() && is_seatable).then_some(changed)
    }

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
            base: request.reservation.map(|r| Base {
                slot: (r.sitting.at, r.sitting.party),
                terms: r.terms,
                details: NewBooking::details_of(r),
            }),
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
