//! Who sits where, and the search for room for one more.

use std::sync::Arc;

use crate::{Demand, Floor, SeatIx, Span, TableIx};

pub type PartyIx = usize;

/// A seat for a new party, and the parties that change seats to make room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub seat: SeatIx,
    pub moves: Vec<(PartyIx, SeatIx)>,
}

#[derive(Clone, Debug)]
pub struct Night {
    floor: Arc<Floor>,
    stays: Vec<Vec<(Span, Option<PartyIx>)>>,
    parties: Vec<(Demand, SeatIx)>,
}

impl Night {
    pub fn new(floor: Arc<Floor>) -> Night {
        Night { stays: vec![Vec::new(); floor.table_count], floor, parties: Vec::new() }
    }

    pub fn fix(&mut self, tables: &[TableIx], span: Span) {
        tables.iter().for_each(|&table| self.stays[usize::from(table)].push((span, None)));
    }

    pub fn is_free(&self, tables: &[TableIx], span: Span) -> bool {
        tables.iter().all(|&t| self.stays[usize::from(t)].iter().all(|s| !s.0.overlaps(span)))
    }

    pub fn add(&mut self, demand: Demand, seat: SeatIx) -> PartyIx {
        self.parties.push((demand, seat));
        self.sit(self.parties.len() - 1, seat);
        self.parties.len() - 1
    }

    pub fn find(&self, demand: &Demand) -> Option<Plan> {
        let seats = self.floor.seats();
        let free =
            |seat: &crate::Seat| seat.suits(demand) && self.is_free(&seat.tables, demand.span);
        if let Some(seat) = seats.iter().position(free) {
            return Some(Plan { seat, moves: Vec::new() });
        }
        let mut trial = self.clone();
        let new = trial.parties.len();
        trial.parties.push((*demand, 0));
        let mut steps = 20_000;
        (1..=5).find(|&moves| trial.place(&[new], &mut vec![new], moves, &mut steps))?;
        let moved = (0..new).filter(|&party| trial.seat_of(party) != self.seat_of(party));
        let moves = moved.map(|party| (party, trial.seat_of(party))).collect();
        Some(Plan { seat: trial.seat_of(new), moves })
    }

    pub fn fits(&self, demand: &Demand) -> bool {
        self.find(demand).is_some()
    }

    pub fn apply(&mut self, demand: Demand, plan: &Plan) -> PartyIx {
        for &(party, seat) in &plan.moves {
            self.lift(party);
            self.sit(party, seat);
        }
        self.add(demand, plan.seat)
    }

    pub fn seat_of(&self, party: PartyIx) -> SeatIx {
        self.parties[party].1
    }

    fn sit(&mut self, party: PartyIx, seat: SeatIx) {
        self.parties[party].1 = seat;
        for &table in &self.floor.seats()[seat].tables {
            self.stays[usize::from(table)].push((self.parties[party].0.span, Some(party)));
        }
    }

    fn lift(&mut self, party: PartyIx) {
        for &table in &self.floor.seats()[self.parties[party].1].tables {
            self.stays[usize::from(table)].retain(|stay| stay.1 != Some(party));
        }
    }

    fn place(
        &mut self,
        waiting: &[PartyIx],
        moved: &mut Vec<PartyIx>,
        moves: usize,
        steps: &mut u32,
    ) -> bool {
        let Some((&party, rest)) = waiting.split_first() else { return true };
        let (floor, (demand, home)) = (self.floor.clone(), self.parties[party]);
        for (ix, seat) in floor.seats().iter().enumerate().filter(|(_, s)| s.suits(&demand)) {
            if *steps == 0 {
                break;
            }
            *steps -= 1;
            let stays = seat.tables.iter().flat_map(|&t| &self.stays[usize::from(t)]);
            let rivals = stays.filter(|stay| stay.0.overlaps(demand.span));
            let rivals: Option<Vec<_>> =
                rivals.map(|s| s.1.filter(|p| !moved.contains(p))).collect();
            let Some(mut rivals) = rivals else { continue };
            rivals.sort_unstable();
            rivals.dedup();
            if rivals.len() > moves {
                continue;
            }
            rivals.iter().for_each(|&rival| self.lift(rival));
            self.sit(party, ix);
            moved.extend(&rivals);
            if self.place(&[&rivals, rest].concat(), moved, moves - rivals.len(), steps) {
                return true;
            }
            moved.truncate(moved.len() - rivals.len());
            self.lift(party);
            self.parties[party].1 = home;
            rivals.iter().for_each(|&rival| self.sit(rival, self.seat_of(rival)));
        }
        false
    }
}
