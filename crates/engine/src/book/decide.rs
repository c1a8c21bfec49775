//! Decides a request: the venue's rules first, then a table.

use maitre_seating::Span;

use super::{
    EntryId, Placement, Request, Service, Solver,
    entry::{Presence, TableTime, day_span, seated_from},
    request::Channel,
    tables::TableChoice,
};
use crate::{
    Block, Invalid, Kept, Minute, Minutes, Move, Problem, Reason, Refusal, Seating, Sitting,
    minute_of, venue::SeatNeeds,
};

impl Service {
    pub fn decide(&self, request: &Request, solver: &Solver) -> Result<Placement, Refusal> {
        let absent = request.absent();
        if absent.is_empty() {
            self.place(request, solver)
        } else {
            self.without(absent).place(request, solver)
        }
    }

    /// The moves that clear this day's parties off a block's tables. Blocks may overlap.
    pub fn clear_for(&self, block: &Block, solver: &Solver) -> Result<Vec<Move>, Refusal> {
        let venue = &self.context.venue;
        let start = venue.zone().minute(block.at);
        let span = Span { start, end: start + i64::from(block.minutes) };
        let cell = TableTime { tables: venue.floor_plan.named(&block.tables)?, span };
        let mut in_way = self.in_way(std::slice::from_ref(&cell));
        in_way.retain(|entry| {
            entry.presence != Presence::Blocked && self.context.own.get(entry.id).is_some()
        });
        self.evict(&cell, in_way, solver).map_err(Refusal::TablesTaken)
    }

    fn place(&self, request: &Request, solver: &Solver) -> Result<Placement, Refusal> {
        let (venue, party) = (&self.context.venue, request.ask.party);
        let named = request.tables.map(|ids| venue.floor_plan.named(ids)).transpose()?;
        let start = venue.zone().minute(request.at);
        let interval = self.interval(start);
        if !request.overrides {
            self.check_time(request, start, interval)?;
            self.check_size(request, named.as_deref())?;
            self.check_area(request)?;
            self.check_restrictions(request)?;
            interval.map_or(Ok(()), |seating| self.check_caps(seating, party))?;
        }
        let minutes = self.minutes(request, interval);
        let span = self.within_day_book(self.span(request, start, minutes))?;
        let TableChoice { tables, pinned, mut moves } =
            self.choose(request, named, span, solver)?;
        if request.needs_card() {
            return Err(Refusal::CardRequired);
        }
        let sitting = Sitting {
            day: self.context.day,
            at: request.at,
            party,
            minutes,
            custom_minutes: request.ask.minutes.is_some(),
            wishes: request.ask.wishes.clone(),
            tables: venue.floor_plan.ids(&tables),
            pinned,
            by_staff: !venue.floor_plan.is_online(&tables),
        };
        let kept = self.table_time_to_keep(request, TableTime { tables, span }, &moves);
        if !kept.is_empty() {
            moves.clear();
        }
        Ok(Placement { sitting, moves, kept })
    }

    fn check_time(
        &self,
        request: &Request,
        start: Minute,
        interval: Option<&Seating>,
    ) -> Result<(), Reason> {
        let (venue, now) = (&self.context.venue, self.context.now);
        if request.channel == Channel::WalkIn {
            return Ok(());
        }
        // A hold or an accepted request met the notice and window rules when it was made.
        let unheld = request.hold.is_none() && !request.is_accepted;
        let (day, is_online) = (self.context.day, unheld && request.channel == Channel::Online);
        if let Some(had) = request.at_same_time() {
            let adds_covers = is_online && had.party < request.ask.party;
            let is_refused = adds_covers && venue.is_stopped_at(day, request.at);
            return if is_refused { Err(Reason::Stopped) } else { Ok(()) };
        }
        if unheld && start * 60 < now.as_second() {
            Err(Reason::Past)
        } else if interval.is_none_or(|seating| seating.minute != start) {
            Err(if venue.is_open(request.at) { Reason::BetweenSeatings } else { Reason::Closed })
        } else if unheld && start < venue.earliest(now) {
            Err(Reason::TooSoon)
        } else if unheld && venue.window(now).is_too_far(day) {
            Err(Reason::TooFar)
        } else if is_online {
            venue.check_online(day, request.at, now)
        } else {
            Ok(())
        }
    }

    fn check_size(&self, request: &Request, named: Option<&[u16]>) -> Result<(), Reason> {
        let (floor_plan, party) = (&self.context.venue.floor_plan, request.ask.party);
        let current = request.reservation.map(|r| floor_plan.known(&r.sitting.tables));
        let named = named.filter(|tables| !tables.is_empty());
        if request.is_same_party() && named.is_none_or(|named| current.as_deref() == Some(named)) {
            return Ok(());
        }
        if named.is_none() && self.tables_against_rules(request).is_some() {
            return Ok(());
        }
        if let Some(tables) = named.or(current.as_deref().filter(|_| request.stays_put())) {
            return floor_plan
                .suits(tables, party, SeatNeeds::default())
                .then_some(())
                .ok_or(Reason::WrongTables);
        }
        let needs = self.context.venue.usual_needs(&request.ask.wishes);
        let fits = request
            .channel
            .tiers()
            .iter()
            .any(|&tier| floor_plan.could_seat(party, needs.in_tier(tier)));
        fits.then_some(()).ok_or(Reason::PartySize)
    }

    /// A booking that keeps its time and its area is not checked again.
    fn check_area(&self, request: &Request) -> Result<(), Reason> {
        let wishes = &request.ask.wishes;
        let is_same = |had: &Sitting| had.wishes.area == wishes.area;
        if request.at_same_time().is_some_and(is_same) {
            return Ok(());
        }
        let may_request = request.pass.by_request
            || request.is_accepted
            || request.channel == Channel::WalkIn
            || request.hold.is_some_and(|hold| is_same(&hold.sitting));
        self.context.venue.check_area(wishes, (self.context.day, request.at), may_request)
    }

    /// A booking that keeps its time is not checked again, unless a larger party brings a further
    /// restriction into play.
    fn check_restrictions(&self, request: &Request) -> Result<(), Reason> {
        let (venue, at, ask) = (&self.context.venue, request.at, &request.ask);
        let count = |party| venue.restrictions(self.context.day, at, party).len();
        let is_in = request.at_same_time().is_some_and(|had| count(had.party) >= count(ask.party));
        if is_in
            || request.hold.is_some()
            || request.is_accepted
            || request.channel == Channel::WalkIn
        {
            return Ok(());
        }
        venue.admits(&request.pass, self.context.day, at, ask.party)
    }

    /// Whether a party may request a time or join its waitlist, whether or not a table is free.
    pub fn check_enquiry(&self, request: &Request) -> Result<(), Refusal> {
        let start = self.context.venue.zone().minute(request.at);
        self.check_time(request, start, self.interval(start))?;
        self.check_area(request)?;
        self.check_restrictions(request)?;
        // The staff may find a way for any party. The waitlist can offer only what can be booked.
        if !request.pass.by_request {
            self.check_size(request, None)?;
            if request.needs_card() {
                return Err(Refusal::CardRequired);
            }
        }
        Ok(())
    }

    /// The seating in whose pacing interval a time falls.
    fn interval(&self, minute: Minute) -> Option<&Seating> {
        self.seatings.iter().rfind(|seating| (seating.minute..seating.until).contains(&minute))
    }

    /// A party that keeps its time and size keeps its turn, though the venue's may have changed.
    fn minutes(&self, request: &Request, interval: Option<&Seating>) -> Minutes {
        let party = request.ask.party;
        let before = request.at_same_time().or(request.hold.map(|hold| &hold.sitting));
        let promised = before.filter(|sitting| sitting.party == party).map(|s| s.minutes);
        request.ask.minutes.or(promised).unwrap_or_else(|| {
            let usual = interval.and_then(|seating| self.shift(seating)).map(|s| s.turn(party));
            usual.unwrap_or_else(|| {
                self.context.venue.turn_near(self.context.day, request.at, party)
            })
        })
    }

    fn span(&self, request: &Request, start: Minute, minutes: Minutes) -> Span {
        let venue = &self.context.venue;
        let end = venue.table_span(start, minutes).end;
        let Some(since) = request.seated_at else { return Span { start, end } };
        let so_far = (minute_of(self.context.now) + 1).min(day_span(venue, self.context.day).end);
        Span { start: seated_from(venue, self.context.day, start, since), end: end.max(so_far) }
    }

    fn within_day_book(&self, span: Span) -> Result<Span, Invalid> {
        let fits = span.end <= day_span(&self.context.venue, self.context.day).end;
        let problem = Problem::StayTooLong;
        fits.then_some(span).ok_or_else(|| Invalid::new("duration_minutes", problem))
    }

    /// The table time that a hold for a move must reserve. It is empty unless the new seating plan
    /// uses tables that the reservation still occupies, in which case nobody can be moved yet.
    fn table_time_to_keep(&self, request: &Request, cell: TableTime, moves: &[Move]) -> Vec<Kept> {
        let Some(reservation) = request.reservation.filter(|_| request.only_holds) else {
            return Vec::new();
        };
        let id = EntryId::Reservation(reservation.number);
        let entry = self.context.everything().find(|entry| entry.id == id);
        let cells = || moves.iter().map(|change| &change.cell).chain([&cell]);
        if !entry.is_some_and(|entry| cells().any(|cell| entry.obstructs(cell, self.context.now))) {
            return Vec::new();
        }
        let kept = cells().map(|TableTime { tables, span }| Kept {
            tables: self.context.venue.floor_plan.ids(tables),
            start: span.start,
            end: span.end,
        });
        kept.collect()
    }
}
