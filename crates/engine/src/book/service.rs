//! One service day at one moment: the snapshot that answers searches and decides bookings.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_seating::{Demand, Span};
use schemars::JsonSchema;
use serde::Serialize;

use super::{DayBook, EntryId, Move, day_context::DayContext, offers::Verdicts, room::Room};
use crate::{ConfirmationNumber, Covers, Day, PartySize, Reason, Seating, Shift, Venue, minute_of};

#[derive(Debug)]
pub struct Service {
    pub(super) context: DayContext,
    pub(super) day: Day,
    pub(super) seatings: Vec<Seating>,
    pub(super) reach: Span,
    pub(super) room: Room,
    settled: Vec<Move>,
    valid_until: Timestamp,
    pub(super) verdicts: Verdicts,
}

/// Something about a party that a host should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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
    ) -> Service {
        let [before, own, after] = day_books;
        let seatings = venue.seatings(day);
        let context =
            DayContext { venue, now, own, neighbours: [before, after], absent: Vec::new() };
        let mut service = Service::lay_out(context, day, seatings);
        service.reseat_stuck_parties();
        service
    }

    fn lay_out(context: DayContext, day: Day, seatings: Vec<Seating>) -> Service {
        let turn = context.venue.file.shifts_on(day).map(Shift::longest_turn).max().unwrap_or(0);
        let offered = seatings.iter().map(|s| Span { start: s.minute, end: s.minute + turn });
        let reach = offered.chain(context.own().map(|entry| entry.span)).reduce(union);
        let reach = reach.unwrap_or(Span { start: 0, end: 0 });
        let changes = context.everything().filter_map(|entry| entry.changes_at(context.now));
        Service {
            valid_until: changes.min().unwrap_or(Timestamp::MAX),
            room: Room::lay_out(&context, reach, &[], &[]),
            settled: Vec::new(),
            verdicts: Verdicts::default(),
            context,
            day,
            seatings,
            reach,
        }
    }

    fn reseat_stuck_parties(&mut self) {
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
            if !room.reseat(entry) {
                refused.extend(entry.tables.is_empty().then(|| (entry.demand(0), entry.by_staff)));
                continue;
            }
            for change in room.moves(&self.context.venue.floor_plan) {
                Arc::make_mut(&mut self.context.own).apply(&change);
                self.settled.push(change);
            }
        }
        if !self.settled.is_empty() {
            self.room = Room::lay_out(&self.context, self.reach, &[], &[]);
        }
    }

    /// The same service as if these entries were not there.
    pub fn without(&self, absent: Vec<EntryId>) -> Service {
        Service::lay_out(
            DayContext { absent, ..self.context.clone() },
            self.day,
            self.seatings.clone(),
        )
    }

    /// Whether an entry is on this day's page or beside it.
    pub fn has(&self, id: EntryId) -> bool {
        self.context.everything().any(|entry| entry.id == id || entry.replaces() == Some(id))
    }

    /// The moves that opening made, in order. They come before those of any decision.
    pub fn settled(&self) -> &[Move] {
        &self.settled
    }

    /// Whether the clock alone has changed nothing since it was opened.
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
            (entry.stay(self.context.now)? != entry.span).then_some(Alert::Overstay)
        }
    }

    pub(super) fn shift(&self, seating: &Seating) -> Option<&Shift> {
        self.context.venue.file.shifts_on(self.day).nth(seating.shift)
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
