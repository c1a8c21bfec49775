//! What a night must provide, whoever sits where. A proof that a party does not fit holds on any
//! later night that must provide at least as much.

use std::sync::Arc;

use crate::{Demand, Floor, Night, SeatIx, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// `exception` is the party's present seat if that does not suit it: it may still stay there.
    Party {
        demand: Demand,
        exception: Option<SeatIx>,
    },
    Fixed {
        table: usize,
        span: Span,
    },
}

#[derive(Debug)]
pub struct Claims {
    floor: Arc<Floor>,
    sorted: Vec<Claim>,
}

impl Night {
    /// None if a movable party shares a table. A refusal may then be due to that clash, and so
    /// says nothing about other nights.
    pub fn claims(&self) -> Option<Claims> {
        let is_shared = |table| {
            let mut movable = self.stays_on(table).filter(|stay| stay.party.is_some());
            movable.any(|stay| {
                self.stays_on(table).any(|s| s.party != stay.party && s.span.overlaps(stay.span))
            })
        };
        if (0..self.floor.table_count()).any(is_shared) {
            return None;
        }
        let parties = self.parties.iter().map(|party| Claim::Party {
            demand: party.demand,
            exception: Some(party.seat).filter(|&s| !self.floor.seats()[s].suits(&party.demand)),
        });
        let fixed = self.fixed.iter().map(|&(table, span)| Claim::Fixed { table, span });
        let mut sorted: Vec<Claim> = parties.chain(fixed).collect();
        sorted.sort_unstable();
        Some(Claims { floor: self.floor.clone(), sorted })
    }
}

impl Claims {
    /// Whether every one of the `earlier` claims that overlaps `window` is among these.
    pub fn include(&self, earlier: &Claims, window: Span) -> bool {
        let is_in_window = |claim: &&Claim| match claim {
            Claim::Party { demand: Demand { span, .. }, .. } | Claim::Fixed { span, .. } => {
                span.overlaps(window)
            }
        };
        let mut later = self.sorted.iter();
        Arc::ptr_eq(&self.floor, &earlier.floor)
            && earlier
                .sorted
                .iter()
                .filter(is_in_window)
                .all(|claim| later.find(|&other| other >= claim) == Some(claim))
    }

    /// The memory that these take.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.sorted)
    }
}
