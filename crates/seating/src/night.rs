//! Who sits where, and when. The methods that search for a seat are in `search.rs`.

use std::{
    hash::{Hash, Hasher},
    iter::successors,
    sync::Arc,
};

use crate::{Demand, Floor, SeatIx, Span, TableIx};

/// Movable parties are numbered from 0 in the order they are added.
pub type PartyIx = usize;

/// A seat for a new party, and the parties that change seats to make room, in index order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub seat: SeatIx,
    pub moves: Vec<(PartyIx, SeatIx)>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Party {
    pub demand: Demand,
    pub seat: SeatIx,
}

/// One table taken for one span.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stay {
    pub span: Span,
    /// `None` when the stay is fixed.
    pub party: Option<PartyIx>,
    previous: usize,
}

/// Marks the end of a table's linked list of stays. It is past the end of any `Vec`.
const NO_STAY: usize = usize::MAX;

/// One service on one floor.
#[derive(Clone, Debug)]
pub struct Night {
    pub(crate) floor: Arc<Floor>,
    pub(crate) parties: Vec<Party>,
    pub(crate) fixed: Vec<(usize, Span)>,
    /// The stays of all tables, linked through `Stay::previous`. A night is rebuilt for every
    /// write, and a `Vec` for each table would make that slow.
    stays: Vec<Stay>,
    last_stay: Vec<usize>,
}

/// Hashes all that a search depends on.
impl Hash for Night {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.floor.table_count(), self.floor.seats(), &self.parties, &self.fixed).hash(state);
    }
}

impl Night {
    pub fn new(floor: Arc<Floor>) -> Night {
        let tables = floor.table_count();
        Night {
            floor,
            parties: Vec::with_capacity(3 * tables),
            fixed: Vec::new(),
            stays: Vec::with_capacity(3 * tables),
            last_stay: vec![NO_STAY; tables],
        }
    }

    /// Takes tables for something that never moves: a seated or pinned party, or a block.
    /// It may overlap other fixed spans, but not a movable party.
    pub fn fix(&mut self, tables: &[TableIx], span: Span) {
        for table in tables.iter().map(|&table| usize::from(table)) {
            if table < self.floor.table_count() && !span.is_empty() {
                self.fixed.push((table, span));
                self.take(table, span, None);
            }
        }
    }

    /// Whether the tables are free as things stand.
    pub fn is_free(&self, tables: &[TableIx], span: Span) -> bool {
        tables.iter().all(|&table| self.stays_on(table.into()).all(|s| !s.span.overlaps(span)))
    }

    /// Adds a movable party on a free seat. The seat need not suit it: the party may stay there,
    /// but moves only to seats that do.
    ///
    /// # Panics
    /// If the floor has no such seat.
    pub fn add(&mut self, demand: Demand, seat: SeatIx) -> PartyIx {
        let party = self.parties.len();
        self.parties.push(Party { demand, seat });
        self.sit(party);
        party
    }

    /// Carries out a plan that `find` gave for this demand on the night as it stands.
    pub fn apply(&mut self, demand: Demand, plan: &Plan) -> PartyIx {
        if !plan.moves.is_empty() {
            for &(party, seat) in &plan.moves {
                self.parties[party].seat = seat;
            }
            self.rebuild_stays();
        }
        self.add(demand, plan.seat)
    }

    pub fn seat_of(&self, party: PartyIx) -> SeatIx {
        self.parties[party].seat
    }

    /// Whether a fixed stay has the table for any of `span`.
    pub(crate) fn is_fixed(&self, table: usize, span: Span) -> bool {
        self.stays_on(table).any(|stay| stay.party.is_none() && stay.span.overlaps(span))
    }

    /// Whether a movable party shares a table.
    pub(crate) fn has_clash(&self) -> bool {
        (0..self.floor.table_count()).any(|table| {
            self.stays_on(table).filter(|stay| stay.party.is_some()).any(|stay| {
                self.stays_on(table).any(|s| s.party != stay.party && s.span.overlaps(stay.span))
            })
        })
    }

    pub(crate) fn stays_on(&self, table: usize) -> impl Iterator<Item = &Stay> {
        let last = self.last_stay.get(table).and_then(|&stay| self.stays.get(stay));
        successors(last, |stay| self.stays.get(stay.previous))
    }

    fn sit(&mut self, party: PartyIx) {
        let Party { demand, seat } = self.parties[party];
        for nth in 0..self.floor.seats()[seat].tables.len() {
            self.take(self.floor.seats()[seat].tables[nth].into(), demand.span, Some(party));
        }
    }

    fn take(&mut self, table: usize, span: Span, party: Option<PartyIx>) {
        let previous = std::mem::replace(&mut self.last_stay[table], self.stays.len());
        self.stays.push(Stay { span, party, previous });
    }

    fn rebuild_stays(&mut self) {
        self.stays.clear();
        self.last_stay.fill(NO_STAY);
        for nth in 0..self.fixed.len() {
            let (table, span) = self.fixed[nth];
            self.take(table, span, None);
        }
        (0..self.parties.len()).for_each(|party| self.sit(party));
    }
}
