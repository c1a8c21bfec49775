//! The steps of a party's visit that are not states of its booking.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Reservation, State};
use crate::Instant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Visit {
    /// When the party came in, if it did not sit down at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-advanced" = true))]
    pub arrived_at: Option<Instant>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-advanced" = true))]
    pub bill_paid_at: Option<Instant>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-advanced" = true))]
    pub finished_at: Option<Instant>,
}

impl Reservation {
    /// Records that the party has left, and drops the steps that a change from `before` takes back.
    pub fn update_visit(&mut self, before: &Reservation, now: Timestamp) {
        let Visit { arrived_at, bill_paid_at, finished_at } = self.visit;
        let has_sat = matches!(self.state, State::Seated | State::Completed);
        let is_still_due = self.state.is_expected() && self.sitting.day == before.sitting.day;
        self.visit = Visit {
            arrived_at: arrived_at.filter(|_| has_sat || is_still_due),
            bill_paid_at: bill_paid_at.filter(|_| has_sat),
            finished_at: match (before.state, self.state) {
                (State::Seated, State::Completed) => Some(Instant(now)),
                (_, State::Completed) => finished_at,
                _ => None,
            },
        };
    }
}
