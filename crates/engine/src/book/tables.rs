//! Chooses a party's tables: those a host named, those it has, or the best that can be made free.

use maitre_seating::Span;
use smallvec::smallvec;

use super::{
    Entry, EntryId, Move, Request, Service, Solver, entry::TableTime, request::Channel, room::Room,
    service::union,
};
use crate::{
    Reason, minute_of,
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
    ) -> Result<TableChoice, Reason> {
        let pinned = named.is_none() && request.reservation.is_some_and(|r| r.sitting.pinned);
        if let Some(tables) = named.filter(|tables| !tables.is_empty()) {
            let moves = self.take(request, &tables, span, true, solver).ok_or(Reason::Full)?;
            return Ok(TableChoice { tables, pinned: true, moves });
        }
        let (party, when) = (request.ask.party, (self.context.day, request.at));
        let own = self.context.venue.needs_at(&request.ask.wishes, when);
        let lone = request
            .minds_lone_seats()
            .then(|| self.lone_seat_zones(party, own.in_tier(ONLINE), span));
        let needs = own.avoiding(lone.unwrap_or(0));
        if let Some(tables) = self.tables_to_keep(request, needs) {
            match self.take(request, &tables, span, pinned || request.stays_put(), solver) {
                Some(moves) => return Ok(TableChoice { tables, pinned, moves }),
                None if request.stays_put() || (pinned && request.is_undisturbed()) => {
                    return Err(Reason::Full);
                }
                None => {}
            }
        }
        self.find(request, needs, span, solver).ok_or_else(|| {
            let seats = self.context.venue.floor_plan.floor.seats();
            match seats.iter().all(|seat| seat.max < party.get()) {
                true => Reason::PartySize,
                false => self.why_no_room(party, own, needs.demand(party.get(), span)),
            }
        })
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

    /// The moves that free exactly these tables, or None if they cannot be freed. Other parties
    /// are moved only if `may_move_others`.
    fn take(
        &self,
        request: &Request,
        tables: &Tables,
        span: Span,
        may_move_others: bool,
        solver: &Solver,
    ) -> Option<Vec<Move>> {
        let cell = TableTime { tables: tables.clone(), span };
        if self.occupied_tables(request, span).iter().any(|taken| taken.meets(tables, span)) {
            return None;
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
        self.in_way(&claims).iter().all(|entry| is_held && !entry.kept.is_empty()).then(Vec::new)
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

    /// For a party that is being seated, the tables at which other parties are sitting.
    fn occupied_tables(&self, request: &Request, span: Span) -> Vec<TableTime> {
        if request.seated_at.is_none() {
            return Vec::new();
        }
        let moment = Span { start: span.start, end: span.start + 1 };
        let now = minute_of(self.context.now);
        let is_here = |entry: &&Entry| {
            entry.stay(self.context.now).is_some_and(|s| (s.start..s.end).contains(&now))
        };
        let seated = self.context.own().chain(self.context.neighbours().filter(is_here));
        let seated = seated.filter(|entry| entry.is_seated());
        seated.map(|entry| TableTime { tables: entry.tables.clone(), span: moment }).collect()
    }

    pub(super) fn in_way(&self, claims: &[TableTime]) -> Vec<&Entry> {
        let all = self.context.own().chain(self.context.neighbours());
        all.filter(|entry| claims.iter().any(|claim| entry.obstructs(claim, self.context.now)))
            .collect()
    }

    /// Re-seats those in the way, keeping clear of all of `cell`.
    pub(super) fn evict(
        &self,
        cell: &TableTime,
        in_way: Vec<&Entry>,
        solver: &Solver,
    ) -> Option<Vec<Move>> {
        let floor_plan = &self.context.venue.floor_plan;
        let lifted: Vec<EntryId> = in_way.iter().map(|entry| entry.id).collect();
        if !in_way
            .iter()
            .all(|entry| entry.is_movable() && self.context.own.get(entry.id).is_some())
        {
            return None;
        }
        let mut room =
            Room::lay_out(&self.context, self.reach, &lifted, std::slice::from_ref(cell));
        in_way.iter().all(|entry| room.reseat(entry, solver)).then(|| room.moves(floor_plan))
    }

    fn find(
        &self,
        request: &Request,
        needs: SeatNeeds,
        span: Span,
        solver: &Solver,
    ) -> Option<TableChoice> {
        let (floor_plan, party) = (&self.context.venue.floor_plan, request.ask.party.get());
        let (reach, taken) = (union(self.reach, span), self.occupied_tables(request, span));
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
