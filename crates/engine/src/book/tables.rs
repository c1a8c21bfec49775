//! Chooses a party's tables: those a host named, those it has, or the best that can be made free.

use maitre_seating::Span;
use smallvec::smallvec;

use super::{
    Entry, EntryId, Move, Request, Service, Solver, entry::TableTime, request::Channel, room::Room,
    service::union,
};
use crate::{
    Reason, Refusal, minute_of,
    venue::{ONLINE, SeatNeeds, Tables},
};

pub(super) struct TableChoice {
    pub tables: Tables,
    pub pinned: bool,
    pub moves: Vec<Move>,
}

impl Service {
    pub(super) fn choose(
        &self,
        request: &Request,
        named: Option<Tables>,
        span: Span,
        solver: &Solver,
    ) -> Result<TableChoice, Refusal> {
        let pinned = named.is_none() && request.reservation.is_some_and(|r| r.sitting.pinned);
        let joined = self.tables_against_rules(request).filter(|_| pinned);
        if let Some(tables) = named.filter(|tables| !tables.is_empty()) {
            let moves =
                self.take(request, &tables, span, true, solver).map_err(Refusal::TablesTaken)?;
            return Ok(TableChoice { tables, pinned: true, moves });
        }
        let (party, when) = (request.ask.party, (self.context.day, request.at));
        let own = self.context.venue.needs_at(&request.ask.wishes, when);
        let lone = request
            .minds_lone_seats()
            .then(|| self.lone_seat_zones(party, own.in_tier(ONLINE), span));
        let needs = own.avoiding(lone.unwrap_or(0));
        let (may_be_told, is_joined) = (request.channel != Channel::Online, joined.is_some());
        let mut in_way = None;
        if let Some(tables) = joined.or_else(|| self.tables_to_keep(request, needs)) {
            match self.take(request, &tables, span, pinned || request.stays_put(), solver) {
                Ok(moves) => return Ok(TableChoice { tables, pinned, moves }),
                Err(ids) if request.stays_put() || (pinned && request.is_undisturbed()) => {
                    return Err(if may_be_told {
                        Refusal::TablesTaken(ids)
                    } else {
                        Reason::Full.into()
                    });
                }
                Err(ids) => in_way = is_joined.then_some(ids),
            }
        }
        self.find(request, needs, span, solver).ok_or_else(|| {
            let seats = self.context.venue.floor_plan.floor.seats();
            match in_way {
                Some(ids) => Refusal::TablesTaken(ids),
                None if seats.iter().all(|seat| seat.max < party.get()) => Reason::PartySize.into(),
                None => self.why_no_room(party, own, needs.demand(party.get(), span)).into(),
            }
        })
    }

    /// The tables that a host has pinned a party to although the floor lists no such place for it, as
    /// when two were pushed together. Staff's later changes keep them while they have enough seats.
    pub(super) fn tables_against_rules(&self, request: &Request) -> Option<Tables> {
        let (venue, had) = (&self.context.venue, &request.reservation?.sitting);
        let tables = venue.floor_plan.known(&had.tables);
        let is_staffs = had.pinned && request.channel != Channel::Online && !tables.is_empty();
        if !is_staffs || venue.floor_plan.suits(&tables, had.party, SeatNeeds::default()) {
            return None;
        }
        let seats = match venue.floor_plan.seat_of(&tables) {
            Some(listed) => venue.floor_plan.seat(listed).max,
            None => tables.iter().map(|&n| venue.tables[usize::from(n)].max.get()).sum(),
        };
        let fits = request.overrides || request.ask.party.get() <= seats.max(had.party.get());
        (fits && request.ask.wishes.area == had.wishes.area).then_some(tables)
    }

    /// The tables of the party's hold or reservation, if they still suit the party.
    fn tables_to_keep(&self, request: &Request, needs: SeatNeeds) -> Option<Tables> {
        let floor_plan = &self.context.venue.floor_plan;
        let id = request.absent().pop()?;
        // Re-seating may have moved the party since its record was read.
        let current = self.context.own.get(id).map(|entry| entry.tables.clone());
        let tables =
            current.or_else(|| Some(floor_plan.known(&request.reservation?.sitting.tables)))?;

        let tier = if request.channel == Channel::Online { ONLINE } else { 0 };
        let suits = floor_plan.suits(&tables, request.ask.party, needs.in_tier(tier));
        (!tables.is_empty() && (suits || request.is_undisturbed() || request.stays_put()))
            .then_some(tables)
    }

    /// The moves that free exactly these tables, or else who is in the way. Other parties
    /// are moved only if `may_move_others`.
    fn take(
        &self,
        request: &Request,
        tables: &Tables,
        span: Span,
        may_move_others: bool,
        solver: &Solver,
    ) -> Result<Vec<Move>, Vec<EntryId>> {
        let cell = TableTime { tables: tables.clone(), span };
        let mut sitting_there = self.seated_now(request);
        sitting_there.retain(|entry| entry.tables.iter().any(|table| tables.contains(table)));
        if !sitting_there.is_empty() {
            return Err(ids_of(&sitting_there));
        }
        let mut claims = self.claims(request, &cell);
        if request.seated_at.is_some() && span.start <= minute_of(self.context.now) {
            // Whatever had these tables earlier is no obstacle to a party that is here now.
            claims.iter_mut().for_each(|claim| {
                claim.span.start = claim.span.start.max(minute_of(self.context.now))
            });
        }
        if may_move_others {
            return self.evict(&cell, self.in_way(&claims), solver);
        }
        // Table time that another hold keeps is no obstacle to booking a hold unchanged: that
        // other hold was planned around this one.
        let hold = request.hold.and_then(|hold| self.context.own.get(EntryId::Hold(hold.id)));
        let is_held =
            hold.is_some_and(|h| h.kept.is_empty() && (&h.tables, h.span) == (tables, span));
        let mut in_way = self.in_way(&claims);
        in_way.retain(|entry| !is_held || entry.kept.is_empty());
        if in_way.is_empty() { Ok(Vec::new()) } else { Err(ids_of(&in_way)) }
    }

    /// The parts of `cell` that the reservation does not have already. Asking only for these lets
    /// a host seat or edit a party that already clashes with another, without widening the clash.
    fn claims(&self, request: &Request, cell: &TableTime) -> Vec<TableTime> {
        let now = self.context.now;
        let entry =
            request.reservation.and_then(|r| self.context.own.get(EntryId::Reservation(r.number)));
        let Some(entry) = entry.filter(|entry| entry.stay(now).is_some()) else {
            return vec![cell.clone()];
        };
        let so_far = if entry.is_seated() { minute_of(now) + 1 } else { entry.span.end };
        let (Span { start, end }, had_until) = (cell.span, entry.span.end.max(so_far));
        let (had, new): (Tables, Tables) =
            cell.tables.iter().copied().partition(|t| entry.tables.contains(t));
        vec![
            TableTime { tables: new, span: cell.span },
            TableTime { tables: had.clone(), span: Span { start, end: end.min(entry.span.start) } },
            TableTime { tables: had, span: Span { start: start.max(had_until), end } },
        ]
    }

    /// For a party that is being seated, the other parties that are at their tables.
    fn seated_now(&self, request: &Request) -> Vec<&Entry> {
        if request.seated_at.is_none() {
            return Vec::new();
        }
        let now = minute_of(self.context.now);
        let is_here = |entry: &&Entry| {
            entry.stay(self.context.now).is_some_and(|s| (s.start..s.end).contains(&now))
        };
        let all = self.context.own().chain(self.context.neighbours().filter(is_here));
        all.filter(|entry| entry.is_seated()).collect()
    }

    pub(super) fn in_way(&self, claims: &[TableTime]) -> Vec<&Entry> {
        let all = self.context.own().chain(self.context.neighbours());
        all.filter(|entry| claims.iter().any(|claim| entry.obstructs(claim, self.context.now)))
            .collect()
    }

    /// Re-seats those in the way, keeping clear of all of `cell`. The error has those who cannot go.
    pub(super) fn evict(
        &self,
        cell: &TableTime,
        in_way: Vec<&Entry>,
        solver: &Solver,
    ) -> Result<Vec<Move>, Vec<EntryId>> {
        let mut fixed = in_way.clone();
        fixed.retain(|entry| !entry.is_movable() || self.context.own.get(entry.id).is_none());
        if !fixed.is_empty() {
            return Err(ids_of(&fixed));
        }
        let mut room =
            Room::lay_out(&self.context, self.reach, &ids_of(&in_way), std::slice::from_ref(cell));
        match in_way.iter().find(|entry| !room.reseat(entry, solver)) {
            Some(stuck) => Err(vec![stuck.id]),
            None => Ok(room.moves(&self.context.venue.floor_plan)),
        }
    }

    fn find(
        &self,
        request: &Request,
        needs: SeatNeeds,
        span: Span,
        solver: &Solver,
    ) -> Option<TableChoice> {
        let (floor_plan, party) = (&self.context.venue.floor_plan, request.ask.party.get());
        let (reach, moment) = (union(self.reach, span), Span { end: span.start + 1, ..span });
        let occupied = |entry: &Entry| TableTime { tables: entry.tables.clone(), span: moment };
        let taken: Vec<_> = self.seated_now(request).into_iter().map(occupied).collect();
        let mut room = if reach == self.reach && taken.is_empty() {
            self.room.clone()
        } else {
            Room::lay_out(&self.context, reach, &[], &taken)
        };
        // An override may put a party at a table whose minimum it does not reach.
        let mut sizes: smallvec::SmallVec<[u16; 8]> = smallvec![party];
        if request.overrides {
            sizes.extend(
                floor_plan.floor.seats().iter().map(|seat| seat.min).filter(|&min| min > party),
            );
            sizes.sort_unstable();
            sizes.dedup();
        }
        let seat = sizes.iter().find_map(|&size| {
            let mut tiers = request.channel.tiers().iter();
            tiers.find_map(|&tier| room.admit(needs.in_tier(tier).demand(size, span), solver))
        })?;
        let tables = Tables::from_slice(&floor_plan.seat(seat).tables);
        Some(TableChoice { tables, pinned: false, moves: room.moves(floor_plan) })
    }
}

fn ids_of(entries: &[&Entry]) -> Vec<EntryId> {
    entries.iter().map(|entry| entry.id).collect()
}
