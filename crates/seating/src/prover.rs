//! The prover: shows that no plan exists, even if parties could be split between places.
//!
//! Each cell has a price: its overbooking, plus a penalty that grows while that lasts. Fractions of
//! parties flow from costly places to cheap ones. (This is the augmented Lagrangian method on the
//! linear relaxation.) If every party's cheapest place, added up, costs more than all the tables
//! are worth, no plan exists. That holds for any prices, and the sums are in integers, so a
//! refusal from here is a proof.

use crate::{
    budget::Budget,
    problem::{Item, PlaceIx, Problem},
};

/// One whole party, in the fixed-point units of a share.
const WHOLE: i64 = 1 << 14;
const SLIGHT_EXCESS: i64 = WHOLE / 200;
/// Keeps the sums far from overflow.
const HIGHEST_PENALTY: i64 = 1 << 28;
/// A pool of stools is overbooked, and paid for, several stools at a time. Unless its prices are
/// divided by 2 to this power, they drown those of the tables and the flow is slow to settle.
const STOOL_PRICE_SHIFT: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    NoRoom,
    /// The split parties fit, or very nearly, so this method cannot prove that there is no room.
    FractionsFit,
    Undecided,
}

pub(crate) struct Prover<'a> {
    problem: &'a Problem,
    /// For each item, how much of it is in each place that it uses.
    shares: Vec<Vec<(PlaceIx, i64)>>,
    /// Fractions of a table overbooked in each cell; negative where there is room.
    excess: Vec<i64>,
    penalties: Vec<i64>,
    /// Running totals of the prices along each pool.
    totals: Vec<i64>,
    /// The items still to flow before the penalties next change.
    waiting: usize,
    verdict: Verdict,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Prover<'a> {
        let mut prover = Prover {
            problem,
            shares: problem.items.iter().map(|item| vec![(item.home, WHOLE)]).collect(),
            excess: problem.spare.iter().map(|&spare| -i64::from(spare) * WHOLE).collect(),
            penalties: vec![0; problem.spare.len()],
            totals: vec![0; problem.spare.len()],
            waiting: problem.items.len(),
            verdict: Verdict::Undecided,
        };
        (0..problem.pool_count()).for_each(|pool| prover.update_totals(pool));
        prover
    }

    /// A later call carries on where this one stopped.
    pub(crate) fn run(&mut self, budget: &mut Budget) -> Verdict {
        while self.verdict == Verdict::Undecided && !budget.is_spent() {
            if self.waiting > 0 {
                self.waiting -= 1;
                self.flow(self.waiting, budget);
            } else if self.is_proof(budget) {
                self.verdict = Verdict::NoRoom;
            } else if self.excess.iter().all(|&excess| excess < SLIGHT_EXCESS) {
                self.verdict = Verdict::FractionsFit;
            } else {
                self.adjust_penalties();
                self.waiting = self.shares.len();
                budget.spend(self.penalties.len());
            }
        }
        self.verdict
    }

    /// The running totals of a pool's prices.
    pub(crate) fn totals_of(&self, pool: usize) -> &[i64] {
        &self.totals[self.problem.row(pool)]
    }

    /// The place that holds most of each item. Few items are split, so this is near an answer.
    pub(crate) fn rounded(&self) -> Vec<PlaceIx> {
        let largest = self.shares.iter().flat_map(|held| held.iter().max_by_key(|share| share.1));
        largest.map(|&(place, _)| place).collect()
    }

    /// Moves some of one item from its costliest place to its cheapest.
    fn flow(&mut self, ix: usize, budget: &mut Budget) {
        let (problem, item) = (self.problem, &self.problem.items[ix]);
        let held = self.shares[ix].iter().enumerate();
        let costliest = held.map(|(nth, share)| (self.price(item, share.0), nth)).max();
        budget.spend(self.shares[ix].len());
        let Some((high, nth)) = costliest.filter(|&(price, _)| price > 0) else { return };
        let Some((low, to)) = self.cheapest(item, budget) else { return };
        let (from, share) = self.shares[ix][nth];
        let cells = (self.stiffness(from) + self.stiffness(to)) * item.peaks.len() as i64;
        // Move 1.5 times the amount that would level the two prices, which converges in fewer
        // passes.
        let amount = share.min(((high - low) << STOOL_PRICE_SHIFT) * 3 / (2 * cells));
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
            let (pools, tables) = problem.draws(place);
            let change = change * tables as i64;
            for &pool in pools {
                self.excess[problem.cells(pool, &item.peaks)].iter_mut().for_each(|e| *e += change);
                self.update_totals(pool);
                budget.spend(problem.stride / 2);
            }
        }
    }

    /// How fast a place's price at one peak rises as an item flows in, shifted left by
    /// `STOOL_PRICE_SHIFT`. Taking n stools raises their pool's price n times as fast, and pays it
    /// n times.
    fn stiffness(&self, place: PlaceIx) -> i64 {
        match self.problem.draws(place) {
            (&[pool], stools) if self.problem.stool_pool == Some(pool) => (stools * stools) as i64,
            (pools, _) => (pools.len() as i64) << STOOL_PRICE_SHIFT,
        }
    }

    /// The price of each cell but the very last. A row's last cell is no peak, and costs nothing.
    pub(crate) fn cell_prices(&self) -> impl Iterator<Item = i64> {
        self.totals.windows(2).map(|pair| (pair[1] - pair[0]).max(0))
    }

    /// Whether the overbooking with every item at home costs more than all the items could save,
    /// each by going to its cheapest place.
    fn is_proof(&self, budget: &mut Budget) -> bool {
        let cells = self.cell_prices().zip(&self.problem.spare);
        let mut shortfall: i64 = cells.map(|(price, &spare)| price * -i64::from(spare)).sum();
        self.problem.items.iter().all(|item| {
            let home = self.price(item, item.home);
            if home > 0 {
                shortfall -= self.cheapest(item, budget).map_or(0, |(low, _)| home - low);
            }
            shortfall > 0
        })
    }

    fn adjust_penalties(&mut self) {
        for (penalty, excess) in self.penalties.iter_mut().zip(&self.excess) {
            *penalty = (*penalty + excess / 2).clamp(0, HIGHEST_PENALTY);
        }
        (0..self.problem.pool_count()).for_each(|pool| self.update_totals(pool));
    }

    fn cheapest(&self, item: &Item, budget: &mut Budget) -> Option<(i64, PlaceIx)> {
        let mut best = None;
        for &place in self.problem.choices.get(item.choices) {
            budget.spend(self.problem.places.get(place).len());
            let price = self.price(item, place);
            if best.is_none_or(|(low, _)| price < low) {
                best = Some((price, place));
            }
            if price == 0 {
                break;
            }
        }
        best
    }

    fn price(&self, item: &Item, place: PlaceIx) -> i64 {
        let pools = self.problem.places.get(place).iter();
        let cells = pools.map(|&pool| self.problem.cells(pool, &item.peaks));
        cells.map(|cells| self.totals[cells.end] - self.totals[cells.start]).sum()
    }

    fn update_totals(&mut self, pool: usize) {
        let row = self.problem.row(pool);
        let cells = self.excess[row.clone()].iter().zip(&self.penalties[row.clone()]);
        let mut sum = 0;
        for (total, (excess, penalty)) in self.totals[row.clone()].iter_mut().zip(cells) {
            *total = sum;
            sum += (excess + penalty).max(0);
        }
        if self.problem.stool_pool == Some(pool) {
            self.totals[row].iter_mut().for_each(|total| *total >>= STOOL_PRICE_SHIFT);
        }
    }
}
