//! Reservations that a forced change to the venue has left unserved.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Reservation, Venue, Wishes};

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

impl Reservation {
    /// Why the venue cannot serve the party, since a forced change. That ends when the booking is
    /// moved, or the venue provides for it again.
    pub fn stranded(&self, venue: &Venue) -> Option<Strand> {
        let (strand, at) = self.stranding?;
        let (sitting, lacks) = (&self.sitting, |wishes| venue.floor_plan.traits(&wishes) == 0);
        let remains = match strand {
            _ if at != sitting.at || !self.state.is_expected() => return None,
            Strand::Closed => !venue.is_open(at),
            Strand::AreaGone => !venue.has_area_then(&sitting.wishes, sitting.when()),
            Strand::AccessGone => lacks(Wishes { area: None, ..sitting.wishes }),
            Strand::TableGone | Strand::NoTable => false,
        };
        if remains { Some(strand) } else { sitting.tables.is_empty().then_some(Strand::NoTable) }
    }
}
