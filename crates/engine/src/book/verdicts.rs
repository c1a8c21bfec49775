//! Which of a day's seatings a party could book. Each verdict is worked out once.

use maitre_seating::{Demand, Span};
use smallvec::smallvec;

use super::{
    Ask, Service, Solver, Unsolved,
    service::{PartyKind, Verdict, Verdicts},
    solver::Needs,
};
use crate::{
    Area, LocalTime, PartySize, Reason, Seating, Wishes,
    venue::{ONLINE, SeatNeeds},
};

/// Far more kinds of party than a day is really asked about.
const MOST_PARTY_KINDS: usize = 64;

/// The verdicts on a day's seatings for one kind of party that books online. The service keeps
/// those that are new once this is dropped.
pub(super) struct SeatingVerdicts<'a> {
    service: &'a Service,
    wishes: &'a Wishes,
    verdicts: Verdicts,
    has_new_verdicts: bool,
}

impl SeatingVerdicts<'_> {
    /// The verdict on the service's `nth` seating.
    pub(super) fn verdict(
        &mut self,
        nth: usize,
        solver: &Solver,
        needs: Needs,
    ) -> Result<Verdict, Unsolved> {
        if let Some(verdict) = self.verdicts.by_seating[nth] {
            return Ok(verdict);
        }
        let verdict = match self.demand(&self.service.seatings[nth]) {
            Ok((_, demand)) if solver.fits(&self.service.room.layout, demand, needs)? => Ok(()),
            Ok((own, demand)) => {
                Err(self.service.why_no_room(self.verdicts.kind.size, own, demand))
            }
            Err(reason) => Err(reason),
        };
        self.has_new_verdicts = true;
        Ok(*self.verdicts.by_seating[nth].insert(verdict))
    }

    /// Whether the `nth` seating is known to be free, or has a table with nobody moved.
    pub(super) fn is_plainly_free(&self, nth: usize) -> bool {
        let has_free_seat = || {
            let demand = self.demand(&self.service.seatings[nth]);
            demand.is_ok_and(|(_, demand)| self.service.has_free_seat(&demand))
        };
        self.verdicts.by_seating[nth].map_or_else(has_free_seat, |verdict| verdict.is_ok())
    }

    /// What the party would need of a table, unless a cap rules the seating out.
    fn demand(&self, seating: &Seating) -> Result<(SeatNeeds, Demand), Reason> {
        let PartyKind { size, minutes, .. } = self.verdicts.kind;
        self.service.check_caps(seating, size)?;
        let turn = || Some(self.service.shift(seating)?.turn(size));
        let minutes = minutes.or_else(turn).ok_or(Reason::Closed)?;
        let span = self.service.context.venue.table_span(seating.minute, minutes);
        Ok(self.service.online_demand(size, self.wishes, seating.at, span))
    }
}

impl Drop for SeatingVerdicts<'_> {
    fn drop(&mut self) {
        if self.has_new_verdicts {
            let mut all = self.service.verdicts.lock();
            all.retain(|known| known.kind != self.verdicts.kind);
            if all.len() >= MOST_PARTY_KINDS {
                all.clear();
            }
            all.push(self.verdicts.clone());
        }
    }
}

impl Service {
    pub(super) fn verdicts_for<'a>(&'a self, ask: &'a Ask) -> SeatingVerdicts<'a> {
        let traits = self.context.venue.floor_plan.traits(&ask.wishes) | ONLINE;
        let kind = PartyKind { size: ask.party, traits, minutes: ask.minutes };
        let known = self.verdicts.lock().iter().find(|known| known.kind == kind).cloned();
        let verdicts = known
            .unwrap_or_else(|| Verdicts { kind, by_seating: smallvec![None; self.seatings.len()] });
        SeatingVerdicts { service: self, wishes: &ask.wishes, verdicts, has_new_verdicts: false }
    }

    /// The areas that have a table for a party with nobody moved, less those that are opt-in.
    /// Asking the solver about each area would multiply the cost of a search.
    pub fn free_areas(&self, ask: &Ask, at: LocalTime) -> Vec<Area> {
        let venue = &self.context.venue;
        if ask.wishes.area.is_some() || !venue.floor_plan.has_areas() {
            return ask.wishes.area.iter().cloned().collect();
        }
        let minutes =
            ask.minutes.unwrap_or_else(|| venue.turn_near(self.context.day, at, ask.party));
        let span = venue.table_span(venue.zone().minute(at), minutes);
        let is_only =
            venue.online_areas().count() == 1 && venue.tables.iter().all(|t| t.area.is_some());
        let has_room = |area: &&Area| {
            let wishes = Wishes { area: Some(Area::clone(area)), ..ask.wishes };
            let is_open = venue.check_area(&wishes, (self.context.day, at), true).is_ok();
            let has_seat =
                || self.has_free_seat(&self.online_demand(ask.party, &wishes, at, span).1);
            is_open && !venue.is_opt_in(area) && (is_only || has_seat())
        };
        venue.online_areas().filter(has_room).cloned().collect()
    }

    /// A party's own needs, and its demand, which also keeps it from leaving a lone seat.
    fn online_demand(
        &self,
        party: PartySize,
        wishes: &Wishes,
        at: LocalTime,
        span: Span,
    ) -> (SeatNeeds, Demand) {
        let own = self.context.venue.needs_at(wishes, (self.context.day, at)).in_tier(ONLINE);
        (own, own.avoiding(self.lone_seat_zones(party, own, span)).demand(party.get(), span))
    }

    fn has_free_seat(&self, demand: &Demand) -> bool {
        self.room.layout.night.free_seat(demand).is_some()
    }
}
