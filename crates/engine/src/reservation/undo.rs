//! Taking back a change that was made at the host stand. A change that goes straight back to what a
//! booking was is an undo, and also restores what no change can name, such as its terms.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{PaymentRequest, Reservation, State, Visit};
use crate::{ChosenUpgrade, Guarantee, LocalTime, PartySize, Terms};

/// How long the host stand offers an undo. The mail, charges and refunds of an act there wait as long.
pub const TIME_TO_UNDO: SignedDuration = SignedDuration::from_secs(30);

/// An undo that was sent in time still counts if a slow line brings it this long after the act.
const LATEST_UNDO: SignedDuration = SignedDuration::from_secs(60);

/// What a booking was before its last change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoPoint {
    state: State,
    at: LocalTime,
    party: PartySize,
    upgrades: Vec<ChosenUpgrade>,
    terms: Terms,
    guarantee: Option<Guarantee>,
    payment_request: Option<PaymentRequest>,
    seated_at: Option<Timestamp>,
    confirmed_at: Option<Timestamp>,
    visit: Visit,
}

impl UndoPoint {
    pub fn of(r: &Reservation) -> UndoPoint {
        UndoPoint {
            state: r.state,
            at: r.sitting.at,
            party: r.sitting.party,
            upgrades: r.extras.upgrades.clone(),
            terms: r.terms,
            guarantee: r.guarantee.clone(),
            payment_request: r.payment_request,
            seated_at: r.seated_at,
            confirmed_at: r.confirmed_at,
            visit: r.visit,
        }
    }

    pub fn restore(&self, r: &mut Reservation) {
        r.guarantee = self.guarantee.clone();
        (r.terms, r.payment_request) = (self.terms, self.payment_request);
        (r.seated_at, r.confirmed_at, r.visit) = (self.seated_at, self.confirmed_at, self.visit);
    }
}

/// What a change asks for, as far as that decides a booking's terms.
type Wanted<'a> = (State, LocalTime, PartySize, &'a [ChosenUpgrade]);

impl Reservation {
    /// What to restore, if `wanted` undoes its last change.
    pub fn undone_by(&self, wanted: Wanted, now: Timestamp) -> Option<&UndoPoint> {
        let own = (self.state, self.sitting.at, self.sitting.party, &*self.extras.upgrades);
        let point = self.undo_point.as_deref().filter(|_| now <= self.updated_at + LATEST_UNDO)?;
        let earlier = (point.state, point.at, point.party, &*point.upgrades);
        (wanted == earlier && wanted != own).then_some(point)
    }
}
