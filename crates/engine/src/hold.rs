//! Claims on tables that are not reservations: holds and blocks.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    Area, BlockId, Bounded, CallerId, ConfirmationNumber, Day, HoldId, Line, LocalTime, Minute,
    Rid, Sitting, TableId,
};

/// A table kept for a few minutes while a diner decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hold {
    pub id: HoldId,
    pub rid: Rid,
    pub sitting: Sitting,
    pub made_by: CallerId,
    pub expires_at: Timestamp,
    /// The reservation that would move into this hold.
    pub replaces: Option<ConfirmationNumber>,
    /// If the move needs tables that its reservation still occupies, nobody is re-seated until the
    /// hold is used. Until then the hold reserves all the table time that the re-seating will need.
    pub kept: Vec<Kept>,
    /// Expiry is not recorded: it follows from the clock.
    pub end: Option<HoldEnd>,
}

/// Tables that a hold for a move reserves for a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub tables: Vec<TableId>,
    pub start: Minute,
    pub end: Minute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HoldEnd {
    Booked,
    Released,
}

impl Hold {
    pub fn is_live(&self, now: Timestamp) -> bool {
        self.end.is_none() && now < self.expires_at
    }
}

/// Tables that staff took out of service for a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub id: BlockId,
    pub rid: Rid,
    pub day: Day,
    pub at: LocalTime,
    pub minutes: Bounded<5, 1440>,
    pub tables: Vec<TableId>,
    pub reason: Option<Line<200>>,
    /// Set if it closes a whole area.
    pub closure: Option<AreaClosure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AreaClosure {
    pub area: Area,
    /// The bookings that were promised the area. They go back if it opens again.
    pub chosen_by: Vec<ConfirmationNumber>,
}
