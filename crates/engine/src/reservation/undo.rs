//! Taking back a change that was made at the host stand. A change that goes straight back to what a
//! booking was is an undo, and also restores what no change can name, such as its terms.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{PaymentRequest, Reservation, State, Visit};
use crate::{ChosenUpgrade, Guarantee, LocalTime, Money, PartySize, Terms};

/// How long the host stand offers an undo. The mail, charges and refunds of an act there wait as long.
pub const TIME_TO_UNDO: SignedDuration = SignedDuration::from_secs(30);

/// An undo that was sent in time still counts if a slow line brings it this long after the act.
const UNDO_ACCEPTED_FOR: SignedDuration = SignedDuration::from_secs(60);

/// What a booking was before its last change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoPoint {
    state: State,
    at: LocalTime,
    party: PartySize,
    upgrades: Vec<ChosenUpgrade>,
    terms: Terms,
    /// Not part of `restore`, since a change may also name a fee or waive it.
    pub fee: Option<Money>,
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
            fee: r.fee,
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

    fn wanted(&self) -> Wanted<'_> {
        (self.state, self.at, self.party, &self.upgrades)
    }
}

/// What a change asks for, as far as that decides a booking's terms.
type Wanted<'a> = (State, LocalTime, PartySize, &'a [ChosenUpgrade]);

impl Reservation {
    /// What to restore, if `wanted` undoes its last change.
    pub fn undone_by(&self, wanted: Wanted, now: Timestamp) -> Option<&UndoPoint> {
        let point =
            self.undo_point.as_deref().filter(|_| now <= self.updated_at + UNDO_ACCEPTED_FOR)?;
        (wanted == point.wanted() && wanted != self.wanted()).then_some(point)
    }

    /// The terms before its last change, if the guest has yet to hear of that change and it left the
    /// booking's state, time, size and upgrades alone.
    pub fn terms_before_untold_change(&self, now: Timestamp) -> Option<Terms> {
        let point = self.undo_point.as_deref().filter(|_| now < self.updated_at + TIME_TO_UNDO)?;
        (point.wanted() == self.wanted()).then_some(point.terms)
    }

    fn wanted(&self) -> Wanted<'_> {
        (self.state, self.sitting.at, self.sitting.party, &self.extras.upgrades)
    }
}
