//! A book kept beside the solver's night, which answers by trying everything.

use std::sync::Arc;

use maitre_seating::{Demand, Floor, Night, Plan, Seat, SeatIx, Span, TableIx};

#[derive(Clone, Debug)]
pub(crate) struct Book {
    pub floor: Arc<Floor>,
    pub fixed: Vec<(TableIx, Span)>,
    pub parties: Vec<(Demand, SeatIx)>,
}

impl Book {
    pub(crate) fn new(table_count: usize, seats: Vec<Seat>) -> Book {
        let floor = Arc::new(Floor::new(table_count, seats));
        Book { floor, fixed: Vec::new(), parties: Vec::new() }
    }

    pub(crate) fn night(&self) -> Night {
        let mut night = Night::new(self.floor.clone());
        self.fixed.iter().for_each(|&(table, span)| night.fix(&[table], span));
        self.parties.iter().for_each(|&(demand, seat)| _ = night.add(demand, seat));
        night
    }

    pub(crate) fn apply(&mut self, demand: Demand, plan: &Plan) {
        plan.moves.iter().for_each(|&(party, seat)| self.parties[party].1 = seat);
        self.parties.push((demand, plan.seat));
    }

    pub(crate) fn suits(&self, seat: SeatIx, demand: &Demand) -> bool {
        let Seat { min, max, traits, zones, .. } = self.floor.seats()[seat];
        (min..=max).contains(&demand.size)
            && traits & demand.traits == demand.traits
            && zones & demand.avoids == 0
    }

    /// Whether neither a fixed span nor any of `others` has one of the seat's tables.
    pub(crate) fn is_clear(&self, seat: SeatIx, span: Span, others: &[(Demand, SeatIx)]) -> bool {
        let seats = self.floor.seats();
        let clashes = |table: &TableIx, other: Span| {
            span.start.max(other.start) < span.end.min(other.end)
                && seats[seat].tables.contains(table)
        };
        !self.fixed.iter().any(|(table, other)| clashes(table, *other))
            && !others.iter().any(|(d, s)| seats[*s].tables.iter().any(|t| clashes(t, d.span)))
    }

    /// Panics unless everyone whom the plan seats has a seat that suits, and shares it with nobody.
    pub(crate) fn check(&self, demand: Demand, plan: &Plan) {
        assert!(plan.moves.is_sorted_by(|a, b| a.0 < b.0), "a party moves twice: {plan:?}");
        assert!(plan.moves.iter().all(|&(party, seat)| self.parties[party].1 != seat), "{plan:?}");
        let mut after = self.clone();
        after.apply(demand, plan);
        for party in plan.moves.iter().map(|&(party, _)| party).chain([self.parties.len()]) {
            let mut others = after.parties.clone();
            let (demand, seat) = others.swap_remove(party);
            assert!(self.suits(seat, &demand), "unsuitable seat: {plan:?} on {self:?}");
            assert!(self.is_clear(seat, demand.span, &others), "shared: {plan:?} on {self:?}");
        }
    }

    /// `None` when there is no way to seat everyone.
    pub(crate) fn fewest_moves(&self, demand: Demand) -> Option<usize> {
        let booked = self.parties.iter().map(|&(demand, seat)| (demand, Some(seat)));
        let mut waiting: Vec<_> = booked.chain([(demand, None)]).collect();
        waiting.sort_by_key(|(demand, _)| demand.span.start);
        let can_seat = |moves| self.can_seat(&waiting, &mut Vec::new(), moves);
        can_seat(waiting.len()).then(|| (0..).take_while(|&moves| !can_seat(moves)).count())
    }

    fn can_seat(
        &self,
        waiting: &[(Demand, Option<SeatIx>)],
        seated: &mut Vec<(Demand, SeatIx)>,
        moves_left: usize,
    ) -> bool {
        let Some((&(demand, home), rest)) = waiting.split_first() else { return true };
        (0..self.floor.seats().len()).any(|seat| {
            let moves = usize::from(home.is_some_and(|home| home != seat));
            let allowed = home == Some(seat) || self.suits(seat, &demand);
            if moves > moves_left || !allowed || !self.is_clear(seat, demand.span, seated) {
                return false;
            }
            seated.push((demand, seat));
            let fits = self.can_seat(rest, seated, moves_left - moves);
            seated.pop();
            fits
        })
    }
}
