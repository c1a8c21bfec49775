//! A day's entries laid out on the floor, for the seating solver.

use std::sync::Arc;

use maitre_seating::{Demand, Night, SeatIx, Span};

use super::{
    Entry, EntryId, Move, Solver,
    day_context::DayContext,
    entry::{Presence, TableTime},
    findings::Layout,
};
use crate::venue::{FloorPlan, ONLINE, STAFF, Tables};

#[derive(Clone, Debug)]
pub(super) struct Room {
    pub layout: Arc<Layout>,
    /// The solver's movable parties, in its order.
    parties: Vec<MovableParty>,
    /// Parties that have no table, or whose table somebody else has not left.
    pub stuck: Vec<EntryId>,
}

#[derive(Clone, Copy, Debug)]
struct MovableParty {
    id: EntryId,
    span: Span,
    /// Where it began.
    home: Option<SeatIx>,
}

impl Room {
    /// Lays out every entry but those in `lifted`, and marks `taken` as occupied. Entries of other
    /// days are included only if they overlap `reach`.
    pub(super) fn lay_out(
        context: &DayContext,
        reach: Span,
        lifted: &[EntryId],
        taken: &[TableTime],
    ) -> Room {
        let night = Night::new(context.venue.floor_plan.floor.clone());
        let mut room = RoomBuilder { night, parties: Vec::new(), stuck: Vec::new() };
        let stay = |entry| Some((entry, Entry::stay(entry, context.now)?));
        let own = context.own().filter(|entry| !lifted.contains(&entry.id)).filter_map(stay);
        let others = context.neighbours().filter_map(stay).filter(|(_, stay)| stay.overlaps(reach));
        let is_there = |entry: &Entry| entry.is_seated() || entry.presence == Presence::Blocked;
        for (entry, stay) in others.chain(own.clone().filter(|(entry, _)| is_there(entry))) {
            room.night.fix(&entry.tables, stay);
        }
        let all = context.own().chain(context.neighbours());
        let kept: Vec<&TableTime> = all.flat_map(|entry| &entry.kept).chain(taken).collect();
        let awaited = own.filter(|(entry, _)| !is_there(entry) && entry.kept.is_empty());
        let (movable, fixed): (Vec<_>, Vec<_>) = awaited.partition(|(entry, stay)| {
            entry.is_movable() && !kept.iter().any(|cell| cell.meets(&entry.tables, *stay))
        });
        for (entry, stay) in fixed {
            room.put(entry, stay, None);
        }
        for cell in kept {
            room.night.fix(&cell.tables, cell.span);
        }
        for (entry, stay) in movable {
            room.put(entry, stay, entry.seat);
        }
        let RoomBuilder { night, parties, stuck } = room;
        Room { layout: Layout::new(context.venue.rid, context.day, night), parties, stuck }
    }

    /// Finds a seat for a party that is not in the room, moving others if need be.
    pub(super) fn reseat(&mut self, entry: &Entry, solver: &Solver) -> bool {
        let tiers: &[u64] = if entry.by_staff { &[STAFF, ONLINE] } else { &[ONLINE] };
        let seated = tiers.iter().any(|&tier| self.admit(entry.demand(tier), solver).is_some());
        if seated {
            self.parties.push(MovableParty { id: entry.id, span: entry.span, home: None });
        }
        seated
    }

    pub(super) fn admit(&mut self, demand: Demand, solver: &Solver) -> Option<SeatIx> {
        let plan = solver.find(&self.layout, demand)?;
        let mut night = self.layout.night.clone();
        night.apply(demand, &plan);
        self.layout = Layout::new(self.layout.rid, self.layout.day, night);
        Some(plan.seat)
    }

    /// The parties that are no longer where they began.
    pub(super) fn moves(&self, floor_plan: &FloorPlan) -> Vec<Move> {
        let moved = self.parties.iter().enumerate().filter_map(|(party, movable)| {
            let MovableParty { id, span, home } = *movable;
            let seat = Some(self.layout.night.seat_of(party)).filter(|&seat| Some(seat) != home)?;
            let tables = Tables::from_slice(&floor_plan.seat(seat).tables);
            Some(Move {
                id,
                tables: floor_plan.ids(&tables),
                cell: TableTime { tables, span },
                seat,
            })
        });
        moved.collect()
    }
}

/// A [`Room`] whose entries are still being laid out.
struct RoomBuilder {
    night: Night,
    parties: Vec<MovableParty>,
    stuck: Vec<EntryId>,
}

impl RoomBuilder {
    /// A party that is stuck keeps its claim, so that no third party is given the same table.
    fn put(&mut self, entry: &Entry, stay: Span, seat: Option<SeatIx>) {
        let has_room = !entry.tables.is_empty() && self.night.is_free(&entry.tables, stay);
        if !has_room {
            self.stuck.push(entry.id);
        }
        match seat.filter(|_| has_room) {
            Some(seat) => {
                self.night.add(entry.demand(ONLINE), seat);
                self.parties.push(MovableParty { id: entry.id, span: stay, home: Some(seat) });
            }
            None => self.night.fix(&entry.tables, stay),
        }
    }
}
