//! The thorough refusal: no plan exists even if parties could be split between places.
//!
//! Each cell has a price: its overbooking, plus a toll that grows while that lasts. Fractions of
//! parties flow from dear places to cheap ones. (This is the augmented Lagrangian method on the
//! linear relaxation.) If every party's cheapest place, added up, costs more than all the tables
//! are worth, no plan exists. That holds for any prices, and the sums are in integers, so a
//! refusal from here is a proof.

use crate::budget::Budget;
use crate::puzzle::{Piece, PlaceIx, Puzzle};

/// The fractions in one party.
const WHOLE: i64 = 1 << 14;
const SLIGHT_EXCESS: i64 = WHOLE / 200;
/// Keeps the sums far from overflow.
const HIGHEST_TOLL: i64 = 1 << 28;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    NoRoom,
    /// The fractions all but fit, so no proof is to be had here.
    FractionsFit,
    Undecided,
}

pub(crate) struct Spread<'a> {
    puzzle: &'a Puzzle,
    /// For each piece, how much of it is in each place that it uses.
    shares: Vec<Vec<(PlaceIx, i64)>>,
    /// Fractions of a table overbooked in each cell; negative where there is room.
    excess: Vec<i64>,
    tolls: Vec<i64>,
    /// Running totals of the prices along each pool.
    totals: Vec<i64>,
    /// The pieces still to flow before the tolls next change.
    waiting: usize,
    verdict: Verdict,
}

impl<'a> Spread<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Spread<'a> {
        let mut spread = Spread {
            puzzle,
            shares: puzzle.pieces.iter().map(|piece| vec![(piece.home, WHOLE)]).collect(),
            excess: puzzle.spare.iter().map(|&spare| -i64::from(spare) * WHOLE).collect(),
            tolls: vec![0; puzzle.spare.len()],
            totals: vec![0; puzzle.spare.len()],
            waiting: puzzle.pieces.len(),
            verdict: Verdict::Undecided,
        };
        (0..puzzle.pool_count()).for_each(|pool| spread.total(pool));
        spread
    }

    /// A later call carries on where this one stopped.
    pub fn run(&mut self, mut budget: Budget) -> Verdict {
        while self.verdict == Verdict::Undecided && !budget.is_spent() {
            if self.waiting > 0 {
                self.waiting -= 1;
                self.flow(self.waiting, &mut budget);
            } else if self.is_proof(&mut budget) {
                self.verdict = Verdict::NoRoom;
            } else if self.excess.iter().all(|&excess| excess < SLIGHT_EXCESS) {
                self.verdict = Verdict::FractionsFit;
            } else {
                self.adjust_tolls();
                self.waiting = self.shares.len();
                budget.spend(self.tolls.len());
            }
        }
        self.verdict
    }

    /// The place that holds most of each piece. Few pieces are split, so this is near an answer.
    pub fn rounded(&self) -> Vec<PlaceIx> {
        let largest = self.shares.iter().flat_map(|held| held.iter().max_by_key(|share| share.1));
        largest.map(|&(place, _)| place).collect()
    }

    /// Moves some of one piece from its dearest place to its cheapest.
    fn flow(&mut self, ix: usize, budget: &mut Budget) {
        let (puzzle, piece) = (self.puzzle, &self.puzzle.pieces[ix]);
        let held = self.shares[ix].iter().enumerate();
        let dearest = held.map(|(nth, share)| (self.price(piece, share.0), nth)).max();
        budget.spend(self.shares[ix].len());
        let Some((high, nth)) = dearest.filter(|&(price, _)| price > 0) else { return };
        let Some((low, to)) = self.cheapest(piece, budget) else { return };
        let (from, share) = self.shares[ix][nth];
        let tables = puzzle.places.get(from).len() + puzzle.places.get(to).len();
        let cells = (tables * piece.peaks.len()) as i64;
        // Half as much again as would level the two prices, which settles in fewer passes.
        let amount = share.min((high - low) * 3 / (2 * cells));
        if amount <= 0 {
            return;
        }
        let shares = &mut self.shares[ix];
        shares[nth].1 -= amount;
        shares.retain(|share| share.1 > 0);
        match shares.iter_mut().find(|share| share.0 == to) {
            Some(share) => share.1 += amount,
            None => shares.push((to, amount)),
        }
        for (place, change) in [(from, -amount), (to, amount)] {
            for &pool in puzzle.places.get(place) {
                self.excess[puzzle.cells(pool, &piece.peaks)].iter_mut().for_each(|e| *e += change);
                self.total(pool);
                budget.spend(puzzle.stride / 2);
            }
        }
    }

    /// Whether the overbooking with every piece at home costs more than all the pieces could save,
    /// each by going to its cheapest place.
    fn is_proof(&self, budget: &mut Budget) -> bool {
        let cells = self.excess.iter().zip(&self.tolls).zip(&self.puzzle.spare);
        let costs =
            cells.map(|((excess, toll), &spare)| (excess + toll).max(0) * -i64::from(spare));
        let mut shortfall: i64 = costs.sum();
        self.puzzle.pieces.iter().all(|piece| {
            let home = self.price(piece, piece.home);
            if home > 0 {
                shortfall -= self.cheapest(piece, budget).map_or(0, |(low, _)| home - low);
            }
            shortfall > 0
        })
    }

    fn adjust_tolls(&mut self) {
        for (toll, excess) in self.tolls.iter_mut().zip(&self.excess) {
            *toll = (*toll + excess / 2).clamp(0, HIGHEST_TOLL);
        }
        (0..self.puzzle.pool_count()).for_each(|pool| self.total(pool));
    }

    fn cheapest(&self, piece: &Piece, budget: &mut Budget) -> Option<(i64, PlaceIx)> {
        let mut best = None;
        for &place in self.puzzle.choices.get(piece.choices) {
            budget.spend(self.puzzle.places.get(place).len());
            let price = self.price(piece, place);
            if best.is_none_or(|(low, _)| price < low) {
                best = Some((price, place));
            }
            if price == 0 {
                break;
            }
        }
        best
    }

    fn price(&self, piece: &Piece, place: PlaceIx) -> i64 {
        let pools = self.puzzle.places.get(place).iter();
        let cells = pools.map(|&pool| self.puzzle.cells(pool, &piece.peaks));
        cells.map(|cells| self.totals[cells.end] - self.totals[cells.start]).sum()
    }

    fn total(&mut self, pool: usize) {
        let row = self.puzzle.row(pool);
        let cells = self.excess[row.clone()].iter().zip(&self.tolls[row.clone()]);
        let mut sum = 0;
        for (total, (excess, toll)) in self.totals[row].iter_mut().zip(cells) {
            *total = sum;
            sum += (excess + toll).max(0);
        }
    }
}
