//! One service day at one moment: the snapshot that answers searches and decides bookings.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_seating::{Demand, Span};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{DayBook, EntryId, Move, Solver, day_context::DayContext, room::Room};
use crate::{
    ConfirmationNumber, Covers, Day, Minutes, PartySize, Reason, Seating, Shift, Venue, minute_of,
};

/// Whether a party can book a seating, or why not.
pub(super) type Verdict = Result<(), Reason>;

/// All that a verdict depends on, of the party that asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PartyKind {
    pub size: PartySize,
    pub traits: u64,
    /// A length of its own, in place of the shift's turn.
    pub minutes: Option<Minutes>,
}

/// The verdicts so far for one kind of party. Those of a usual day are stored in place, since a
/// search spends more on fetching them from memory than on anything else.
#[derive(Clone, Debug)]
pub(super) struct Verdicts {
    pub kind: PartyKind,
    pub by_seating: SmallVec<[Option<Verdict>; 32]>,
}

/// One venue's service day, with the days on either side, laid out on the floor.
#[derive(Debug)]
pub struct Service {
    pub(super) context: DayContext,
    pub(super) seatings: Vec<Seating>,
    /// From the day's first seating or entry to the end of its last turn.
    pub(super) reach: Span,
    pub(super) room: Room,
    reseating_moves: Vec<Move>,
    valid_until: Timestamp,
    pub(super) verdicts: Mutex<Vec<Verdicts>>,
}

/// Something about a party that a host should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Alert {
    Unassigned,
    TableOccupied,
    Overstay,
}

impl Service {
    /// `day_books` are those of the day before, the day, and the day after. Parties with no table
    /// get the first room that there is, before anyone new is considered.
    pub fn open(
        venue: Arc<Venue>,
        day: Day,
        day_books: [Arc<DayBook>; 3],
        now: Timestamp,
        solver: &Solver,
    ) -> Service {
        let [before, own, after] = day_books;
        let seatings = venue.seatings(day);
        let context =
            DayContext { venue, day, now, own, neighbours: [before, after], absent: Vec::new() };
        let mut service = Service::lay_out(context, seatings);
        service.reseat_stuck_parties(solver);
        service
    }

    pub(super) fn lay_out(context: DayContext, seatings: Vec<Seating>) -> Service {
        let turn =
            context.venue.file.shifts_on(context.day).map(Shift::longest_turn).max().unwrap_or(0);
        let length = turn + context.venue.reset_minutes();
        let offered = seatings.iter().map(|s| Span { start: s.minute, end: s.minute + length });
        let reach = offered.chain(context.own().map(|entry| entry.span)).reduce(union);
        let reach = reach.unwrap_or(Span { start: 0, end: 0 });
        let changes = context.everything().filter_map(|entry| entry.changes_at(context.now));
        Service {
            valid_until: changes.min().unwrap_or(Timestamp::MAX),
            room: Room::lay_out(&context, reach, &[], &[]),
            reseating_moves: Vec::new(),
            verdicts: Mutex::default(),
            context,
            seatings,
            reach,
        }
    }

    /// Finds tables for parties that have none, or whose table is still occupied.
    fn reseat_stuck_parties(&mut self, solver: &Solver) {
        let mut refused: Vec<(Demand, bool)> = Vec::new();
        for id in self.room.stuck.clone() {
            let Some(entry) = self.context.own.get(id) else { continue };
            let is_over = entry.span.end <= minute_of(self.context.now);
            if is_over
                || !entry.is_movable()
                || refused.contains(&(entry.demand(0), entry.by_staff))
            {
                continue;
            }
            let mut room = Room::lay_out(&self.context, self.reach, &[id], &[]);
            if !room.reseat(entry, solver) {
                refused.extend(entry.tables.is_empty().then(|| (entry.demand(0), entry.by_staff)));
                continue;
            }
            for change in room.moves(&self.context.venue.floor_plan) {
                Arc::make_mut(&mut self.context.own).apply(&change);
                self.reseating_moves.push(change);
            }
        }
        if !self.reseating_moves.is_empty() {
            self.room = Room::lay_out(&self.context, self.reach, &[], &[]);
        }
    }

    /// The same service as if these entries were not there.
    pub fn without(&self, absent: Vec<EntryId>) -> Service {
        Service::lay_out(DayContext { absent, ..self.context.clone() }, self.seatings.clone())
    }

    /// Whether an entry, or a hold for moving it, is in this day's book or a neighbouring day's.
    pub fn has(&self, id: EntryId) -> bool {
        self.context.everything().any(|entry| entry.id == id || entry.replaces() == Some(id))
    }

    /// The moves by which `open` found tables for parties that had none, in order. They must be
    /// applied before the moves of any decision.
    pub fn reseating_moves(&self) -> &[Move] {
        &self.reseating_moves
    }

    /// Whether this snapshot still holds at `now`: no hold has expired, and no overstay has grown.
    pub fn is_current(&self, now: Timestamp) -> bool {
        now < self.valid_until
    }

    pub fn entry_count(&self) -> usize {
        self.context.own.entries().len()
    }

    pub fn alert(&self, number: ConfirmationNumber) -> Option<Alert> {
        let entry = self.context.own.get(EntryId::Reservation(number))?;
        if self.room.stuck.contains(&entry.id) {
            Some(if entry.tables.is_empty() { Alert::Unassigned } else { Alert::TableOccupied })
        } else {
            entry.is_overstaying(self.context.now).then_some(Alert::Overstay)
        }
    }

    pub(super) fn shift(&self, seating: &Seating) -> Option<&Shift> {
        self.context.venue.file.shifts_on(self.context.day).nth(seating.shift)
    }

    pub(super) fn check_caps(&self, seating: &Seating, party: PartySize) -> Result<(), Reason> {
        let Some(shift) = self.shift(seating) else { return Ok(()) };
        let exceeds = |cap: Option<Covers>, period| {
            cap.is_some_and(|cap| self.context.exceeds(cap.get(), period, party.get()))
        };
        let mut all = self.seatings.iter().filter(|other| other.shift == seating.shift);
        let first = all.next().unwrap_or(seating);
        if exceeds(shift.max_covers, first.minute..all.next_back().unwrap_or(first).until) {
            Err(Reason::Covers)
        } else if exceeds(shift.max_covers_per_interval, seating.minute..seating.until) {
            Err(Reason::Pacing)
        } else {
            Ok(())
        }
    }
}

pub(super) fn union(a: Span, b: Span) -> Span {
    Span { start: a.start.min(b.start), end: a.end.max(b.end) }
}
