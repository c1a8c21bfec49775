//! Which of a day's seatings a party could book. Each verdict is worked out once.

use maitre_seating::Demand;
use smallvec::smallvec;

use super::{
    Ask, Service, Solver, Unsolved,
    service::{PartyKind, Verdict, Verdicts},
    solver::Needs,
};
use crate::{Area, LocalTime, Reason, Seating, Wishes, venue::ONLINE};

/// Far more kinds of party than a day is really asked about.
const MOST_PARTY_KINDS: usize = 64;

/// The verdicts on a day's seatings for one kind of party that books online. The service keeps
/// those that are new once this is dropped.
pub(super) struct Offers<'a> {
    service: &'a Service,
    verdicts: Verdicts,
    has_new_verdicts: bool,
}

impl Offers<'_> {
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
            Ok(demand) => {
                let fits = solver.fits(&self.service.room.layout, demand, needs)?;
                fits.then_some(()).ok_or(Reason::Full)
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
            demand.is_ok_and(|demand| self.service.has_free_seat(&demand))
        };
        self.verdicts.by_seating[nth].map_or_else(has_free_seat, |verdict| verdict.is_ok())
    }

    /// What the party would need of a table, unless a cap rules the seating out.
    fn demand(&self, seating: &Seating) -> Result<Demand, Reason> {
        let PartyKind { size, traits, minutes } = self.verdicts.kind;
        self.service.check_caps(seating, size)?;
        let turn = || Some(self.service.shift(seating)?.turn(size));
        let minutes = minutes.or_else(turn).ok_or(Reason::Closed)?;
        let span = self.service.context.venue.table_span(seating.minute, minutes);
        Ok(Demand { size: size.get(), span, traits })
    }
}

impl Drop for Offers<'_> {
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
    pub(super) fn offers(&self, ask: &Ask) -> Offers<'_> {
        let traits = self.context.venue.floor_plan.traits(&ask.wishes) | ONLINE;
        let kind = PartyKind { size: ask.party, traits, minutes: ask.minutes };
        let known = self.verdicts.lock().iter().find(|known| known.kind == kind).cloned();
        let verdicts = known
            .unwrap_or_else(|| Verdicts { kind, by_seating: smallvec![None; self.seatings.len()] });
        Offers { service: self, verdicts, has_new_verdicts: false }
    }

    /// The areas that have a table for a party with nobody moved. Asking the solver about each
    /// area would multiply the cost of a search.
    pub fn free_areas(&self, ask: &Ask, at: LocalTime) -> Vec<Area> {
        let venue = &self.context.venue;
        let minutes =
            ask.minutes.unwrap_or_else(|| venue.turn_near(self.context.day, at, ask.party));
        let span = venue.table_span(venue.zone().minute(at), minutes);
        let is_only =
            venue.online_areas().count() == 1 && venue.file.tables.iter().all(|t| t.area.is_some());
        let has_room = |area: &&Area| {
            let traits =
                venue.floor_plan.traits(&Wishes { area: Some(Area::clone(area)), ..ask.wishes })
                    | ONLINE;
            is_only || self.has_free_seat(&Demand { size: ask.party.get(), span, traits })
        };
        match &ask.wishes.area {
            Some(asked) => vec![asked.clone()],
            None => venue.online_areas().filter(has_room).cloned().collect(),
        }
    }

    fn has_free_seat(&self, demand: &Demand) -> bool {
        self.room.layout.night.free_seat(demand).is_some()
    }
}
