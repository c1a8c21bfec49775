//! What a change to a venue means for a booking that is already in its book.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Reservation, State, Venue, Wishes};

/// A promise to a guest that the changed venue would not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Strand {
    Closed,
    AreaGone,
    AccessGone,
    TableGone,
    NoTable,
}

impl Strand {
    pub fn explain(self) -> &'static str {
        match self {
            Strand::Closed => "the venue would be closed then",
            Strand::AreaGone => "the area that it was promised would be gone",
            Strand::AccessGone => "no table would be marked accessible",
            Strand::TableGone => "the table that it is seated or pinned at would not do",
            Strand::NoTable => "no table would be left for it",
        }
    }
}

impl Reservation {
    /// Why the venue cannot serve the party, since a forced change. That ends when the booking is
    /// moved, or the venue provides for it again.
    pub fn stranded(&self, venue: &Venue) -> Option<Strand> {
        let (strand, at) = self.stranding?;
        let (sitting, lacks) = (&self.sitting, |wishes| venue.plan.traits(&wishes) == 0);
        let remains = match strand {
            _ if at != sitting.at || !self.state.is_expected() => return None,
            Strand::Closed => !venue.is_open(at),
            Strand::AreaGone => lacks(Wishes { accessible: false, ..sitting.wishes.clone() }),
            Strand::AccessGone => lacks(Wishes { area: None, ..sitting.wishes }),
            Strand::TableGone | Strand::NoTable => false,
        };
        if remains { Some(strand) } else { sitting.tables.is_empty().then_some(Strand::NoTable) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refit {
    pub strand: Option<Strand>,
    /// The party must give up its tables, and be seated anew if there is room.
    pub unseat: bool,
}

impl Refit {
    /// Only what the change makes worse counts: a host may have bent the old rules on purpose.
    pub fn of(reservation: &Reservation, old: &Venue, new: &Venue) -> Refit {
        let sitting = &reservation.sitting;
        let lost = |holds: &dyn Fn(&Venue) -> bool| holds(old) && !holds(new);
        let promises = |wishes: Wishes| move |venue: &Venue| venue.plan.traits(&wishes) != 0;
        let table_lost = lost(&|venue| venue.plan.holds(&sitting.tables, sitting.party))
            || lost(&|venue| venue.plan.named(&sitting.tables).is_ok())
            || lost(&|venue| {
                let plan = &venue.plan;
                plan.suits(
                    &plan.known(&sitting.tables),
                    sitting.party,
                    plan.traits(&sitting.wishes),
                )
            });
        let seated = reservation.state == State::Seated;
        let strand = if !seated && lost(&|venue| venue.is_open(sitting.at)) {
            Some(Strand::Closed)
        } else if table_lost && (seated || sitting.pinned) {
            Some(Strand::TableGone)
        } else if lost(&promises(Wishes { accessible: false, ..sitting.wishes.clone() })) {
            Some(Strand::AreaGone)
        } else if lost(&promises(Wishes { area: None, ..sitting.wishes })) {
            Some(Strand::AccessGone)
        } else {
            None
        };
        Refit { strand, unseat: table_lost && !seated }
    }
}
