//! Looks for the shortest plan: seat the request, then whoever it displaces, and so on.

use std::ops::Range;

use crate::{Demand, Night, PartyIx, Plan, SeatIx, Span, budget::Budget};

/// Bounds the recursion. A longer chain is out of the budget's reach anyway.
const MOST_MOVES: usize = 24;

/// A seat that a party could take, and the parties that occupy it now.
#[derive(Clone)]
struct Opening {
    seat: SeatIx,
    occupants: Range<usize>,
}

pub(crate) struct Repair<'a> {
    night: &'a Night,
    request: &'a Demand,
    budget: &'a mut Budget,
    /// Each party's openings, listed when first needed. The request is the last party.
    listed: Vec<Option<Range<usize>>>,
    openings: Vec<Opening>,
    occupants: Vec<PartyIx>,
    /// The parties that need a new seat. `given` has the seats chosen so far, in the same order.
    displaced: Vec<PartyIx>,
    given: Vec<SeatIx>,
    /// What displacing each party adds to the moves: nothing if it is displaced already.
    costs: Vec<usize>,
    claims: Vec<Vec<Span>>,
}

impl<'a> Repair<'a> {
    pub(crate) fn new(night: &'a Night, request: &'a Demand, budget: &'a mut Budget) -> Repair<'a> {
        Repair {
            night,
            request,
            budget,
            listed: vec![None; night.parties.len() + 1],
            openings: Vec::new(),
            occupants: Vec::new(),
            displaced: vec![night.parties.len()],
            given: Vec::new(),
            costs: vec![1; night.parties.len()],
            claims: vec![Vec::new(); night.floor.table_count()],
        }
    }

    /// The plan with the fewest moves, if it has fewer than `moves` and the budget reaches it.
    pub(crate) fn below(&mut self, moves: usize) -> Option<Plan> {
        (1..moves.min(MOST_MOVES + 1)).find(|&allowed| self.seat_next(allowed))?;
        let mut moves: Vec<_> = self.displaced.drain(..).zip(self.given.drain(..)).collect();
        let (_, seat) = moves.swap_remove(0);
        moves.sort_unstable();
        Some(Plan { seat, moves })
    }

    /// Whether the budget ran out, so that a shorter plan may have been missed.
    pub(crate) fn gave_up(&self) -> bool {
        self.budget.is_spent()
    }

    fn seat_next(&mut self, moves_left: usize) -> bool {
        let Some(&party) = self.displaced.get(self.given.len()) else { return true };
        if self.budget.is_spent() {
            return false;
        }
        let span = self.demand(party).span;
        for nth in self.list_openings(party) {
            let Opening { seat, occupants } = self.openings[nth].clone();
            self.budget.spend(1 + occupants.len());
            let cost: usize =
                self.occupants[occupants.clone()].iter().map(|&r| self.costs[r]).sum();
            if cost > moves_left || self.is_claimed(seat, span) {
                continue;
            }
            let waiting = self.displaced.len();
            for &occupant in &self.occupants[occupants] {
                if std::mem::take(&mut self.costs[occupant]) > 0 {
                    self.displaced.push(occupant);
                }
            }
            self.given.push(seat);
            self.night.floor.tables_of(seat).for_each(|table| self.claims[table].push(span));
            if self.seat_next(moves_left - cost) {
                return true;
            }
            self.night.floor.tables_of(seat).for_each(|table| _ = self.claims[table].pop());
            self.given.pop();
            self.displaced.drain(waiting..).for_each(|occupant| self.costs[occupant] = 1);
        }
        false
    }

    fn is_claimed(&mut self, seat: SeatIx, span: Span) -> bool {
        self.night.floor.tables_of(seat).any(|table| {
            self.budget.spend(2);
            self.claims[table].iter().any(|claim| claim.overlaps(span))
        })
    }

    fn demand(&self, party: PartyIx) -> &'a Demand {
        self.night.parties.get(party).map_or(self.request, |party| &party.demand)
    }

    fn list_openings(&mut self, party: PartyIx) -> Range<usize> {
        if let Some(listed) = &self.listed[party] {
            return listed.clone();
        }
        let (start, demand) = (self.openings.len(), self.demand(party));
        for seat in self.night.floor.seats_for(demand) {
            if let Some(occupants) = self.list_occupants(seat, demand.span) {
                self.openings.push(Opening { seat, occupants });
            }
        }
        self.listed[party].insert(start..self.openings.len()).clone()
    }

    /// The parties that occupy `seat` during `span`. `None` if a fixed stay, or too many parties,
    /// are in the way.
    fn list_occupants(&mut self, seat: SeatIx, span: Span) -> Option<Range<usize>> {
        let (night, start) = (self.night, self.occupants.len());
        for stay in night.floor.tables_of(seat).flat_map(|table| night.stays_on(table)) {
            self.budget.spend(1);
            match stay.party {
                _ if !stay.span.overlaps(span) => {}
                Some(occupant) if self.occupants[start..].contains(&occupant) => {}
                Some(occupant) if self.occupants.len() - start < MOST_MOVES => {
                    self.occupants.push(occupant)
                }
                _ => {
                    self.occupants.truncate(start);
                    return None;
                }
            }
        }
        Some(start..self.occupants.len())
    }
}
