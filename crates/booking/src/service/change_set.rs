//! What a decision would write, and the committing of it.

use std::sync::Arc;

use maitre_engine::{
    ConfirmationNumber, Day, Entry, EntryId, Hold, HoldEnd, Move, Request, Reservation, Venue,
};
use maitre_runtime::{Actor, BookVersion, Code, Error, Result, WriteContext};

use crate::service::{
    holds::{end_hold, release_holds_for},
    snapshot::Snapshot,
};

/// A decision about one record, with the other changes to the floor that it needs.
pub struct ChangeSet<R> {
    venue: Arc<Venue>,
    /// The version of the book that the decision was made on.
    version: BookVersion,
    day: Day,
    /// Other parties that change tables.
    moves: Vec<Move>,
    used_hold: Option<Hold>,
    /// The reservation whose holds for a move are now out of date.
    ends_holds_for: Option<ConfirmationNumber>,
    record: R,
}

/// The reservation or the hold that a change set is about.
pub trait Record {
    type Stored;

    /// Writes the record, and publishes its events.
    fn store(self, ctx: &mut WriteContext, actor: &Actor, venue: &Venue) -> Result<Self::Stored>;
}

impl<R: Record> ChangeSet<R> {
    /// A change set for a record that keeps its tables.
    pub(crate) fn new(book: &Snapshot, record: R) -> Self {
        let (venue, version, day) = (book.venue.clone(), book.version, book.day);
        ChangeSet {
            venue,
            version,
            day,
            moves: Vec::new(),
            used_hold: None,
            ends_holds_for: None,
            record,
        }
    }

    /// A change set for a record that `request` has found tables for.
    pub(crate) fn placed(book: &Snapshot, request: &Request, moves: Vec<Move>, record: R) -> Self {
        ChangeSet {
            moves,
            used_hold: request.hold.cloned(),
            ends_holds_for: request.reservation.map(|r| r.number),
            ..ChangeSet::new(book, record)
        }
    }

    /// Writes the decision. Refuses if the book has changed since then, and the decision must be
    /// made again.
    pub fn commit(self, ctx: &mut WriteContext, actor: &Actor) -> Result<R::Stored> {
        let rid = self.venue.rid;
        if ctx.version(rid)? != self.version {
            return Err(Error::new(
                Code::RevisionConflict,
                "The book has changed since this was decided.",
            ));
        }
        ctx.record_moves(rid, self.day, &self.moves)?;
        if let Some(hold) = &self.used_hold {
            end_hold(ctx, hold, HoldEnd::Booked)?;
        }
        if let Some(number) = self.ends_holds_for {
            release_holds_for(ctx, rid, number)?;
        }
        self.record.store(ctx, actor, &self.venue)
    }
}

/// Puts a stored reservation in its day book.
pub(crate) fn put_on_floor(ctx: &mut WriteContext, venue: &Venue, r: &Reservation) -> Result<()> {
    let entry = Entry::reservation(venue, r.number, r.state, r.seated_at, &r.sitting);
    ctx.set_entry(venue.rid, r.sitting.day, EntryId::Reservation(r.number), entry)
}

pub(crate) fn take_off_floor(ctx: &mut WriteContext, r: &Reservation) -> Result<()> {
    ctx.set_entry(r.rid, r.sitting.day, EntryId::Reservation(r.number), None)
}
