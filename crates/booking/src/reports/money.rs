//! The money of some bookings, summed in each currency.

use std::ops::Deref;

use maitre_engine::{Money, State};
use maitre_store::{BookingCharge, ChargeKind, ChargeState};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct MoneyFigures {
    /// Deposits, prepaid menus and upgrades, and fees, before any refund.
    pub taken: Money,
    pub refunded: Money,
    /// What is left of it for parties that are still to come.
    pub held: Money,
    /// What is left of it for parties that came.
    pub served: Money,
    /// What is left of it for cancellations and no-shows.
    pub fees: Money,
    /// What guests' banks have taken back, or are deciding on. It is in none of the three above.
    pub disputed: Money,
}

/// One entry for each currency in which money moved.
#[derive(Clone, Default, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Takings(Vec<MoneyFigures>);

impl Deref for Takings {
    type Target = [MoneyFigures];

    fn deref(&self) -> &[MoneyFigures] {
        &self.0
    }
}

impl MoneyFigures {
    /// A refund counts from when it is due, and a payment once it has been made.
    pub(super) fn of(charge: &BookingCharge) -> Option<MoneyFigures> {
        let (amount, zero) = (charge.amount, charge.amount.times(0));
        let (taken, refunded, disputed) = match (charge.kind, charge.state) {
            (_, ChargeState::Failed) => return None,
            (ChargeKind::Refund, _) => (zero, amount, zero),
            (_, ChargeState::Pending) => return None,
            (_, ChargeState::Disputed) => (amount, zero, amount),
            _ => (amount, zero, zero),
        };
        let left = taken.plus(refunded.plus(disputed).times(-1));
        let (held, served, fees) = match charge.booking_state {
            State::Booked | State::Confirmed => (left, zero, zero),
            State::Seated | State::Completed => (zero, left, zero),
            State::Cancelled | State::NoShow => (zero, zero, left),
        };
        Some(MoneyFigures { taken, refunded, held, served, fees, disputed })
    }
}

impl Takings {
    pub(super) fn add(&mut self, more: MoneyFigures) {
        let is_same = |sum: &&mut MoneyFigures| sum.taken.currency == more.taken.currency;
        let Some(sum) = self.0.iter_mut().find(is_same) else { return self.0.push(more) };
        *sum = MoneyFigures {
            taken: sum.taken.plus(more.taken),
            refunded: sum.refunded.plus(more.refunded),
            held: sum.held.plus(more.held),
            served: sum.served.plus(more.served),
            fees: sum.fees.plus(more.fees),
            disputed: sum.disputed.plus(more.disputed),
        };
    }
}
