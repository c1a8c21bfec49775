//! Claims on tables that are not reservations: holds and blocks.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    BlockId, Bounded, CallerId, ConfirmationNumber, Day, HoldId, Line, LocalTime, Minute, Rid,
    Sitting, TableId,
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
    /// Where the move needs room that its reservation still has, nobody can change tables yet.
    /// The hold then keeps all the room that its plan will use.
    pub kept: Vec<Kept>,
    /// Expiry is not recorded: it follows from the clock.
    pub end: Option<HoldEnd>,
}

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
}
