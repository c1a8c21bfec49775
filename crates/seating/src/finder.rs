//! The finder: moves parties off overbooked pools until none is left.
//!
//! Each cell has a price, which rises while it stays overbooked. The search so learns where the
//! night is tight, and is pushed out of arrangements that no single move improves.

use crate::{
    budget::Budget,
    problem::{Item, PlaceIx, Problem},
    rng::Rng,
};

/// An item that has moved is frozen for up to this many turns, so that it does not go straight
/// back.
const LONGEST_FREEZE_TURNS: usize = 2;

#[derive(Clone, Copy)]
struct Move {
    cost: i32,
    item: usize,
    to: PlaceIx,
}

pub(crate) struct Finder<'a> {
    problem: &'a Problem,
    places: Vec<PlaceIx>,
    /// The items on each pool.
    members: Vec<Vec<usize>>,
    spare: Vec<i32>,
    prices: Vec<i32>,
    /// Running totals along each pool of the prices of full cells, and of overbooked ones.
    full_totals: Vec<i32>,
    over_totals: Vec<i32>,
    overbooked: Vec<usize>,
    frozen_until: Vec<usize>,
    turn: usize,
    rng: Rng,
}

impl<'a> Finder<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Finder<'a> {
        let cells = problem.spare.len();
        let mut members = vec![Vec::new(); problem.pool_count()];
        for (ix, item) in problem.items.iter().enumerate() {
            problem.draws(item.home).0.iter().for_each(|&pool| members[pool].push(ix));
        }
        let mut finder = Finder {
            problem,
            places: problem.items.iter().map(|item| item.home).collect(),
            members,
            spare: problem.spare.clone(),
            prices: vec![1; cells],
            full_totals: vec![0; cells],
            over_totals: vec![0; cells],
            overbooked: (0..cells).filter(|&cell| problem.spare[cell] < 0).collect(),
            frozen_until: vec![0; problem.items.len()],
            turn: 0,
            rng: Rng::new(),
        };
        (0..problem.pool_count()).for_each(|pool| finder.update_totals(pool));
        finder
    }

    /// Where each item is now.
    pub(crate) fn places(&self) -> &[PlaceIx] {
        &self.places
    }

    /// Searches until the problem is solved or the budget is spent, and returns whether it is
    /// solved. A later call carries on where this one stopped.
    pub(crate) fn run(&mut self, budget: &mut Budget) -> bool {
        while !self.overbooked.is_empty() && !budget.is_spent() {
            self.step(budget);
        }
        self.is_solved()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.overbooked.is_empty()
    }

    /// Takes one party out of an overbooked cell, even when that makes things worse.
    pub(crate) fn step(&mut self, budget: &mut Budget) {
        let Some(&cell) = self.overbooked.get(self.rng.below(self.overbooked.len())) else {
            return;
        };
        self.turn += 1;
        let best = match self.problem.stool_pool {
            Some(_) => self.best_move::<true>(cell, budget),
            None => self.best_move::<false>(cell, budget),
        };
        if best.is_none_or(|best| best.cost >= 0) {
            self.prices[cell] += 1;
            self.update_totals(cell / self.problem.stride);
            budget.spend(self.problem.stride / 2);
        }
        if let Some(best) = best {
            budget.spend(self.shift(best.item, best.to));
        }
    }

    /// Starts again from `places`, keeping the prices it has learnt. Returns the steps that took.
    pub(crate) fn jump_to(&mut self, places: &[PlaceIx]) -> usize {
        let mut steps = places.len() / 2;
        for (ix, &place) in places.iter().enumerate() {
            if self.places[ix] != place {
                steps += self.shift(ix, place);
            }
        }
        steps
    }

    /// Moves one item. Returns the steps that took.
    pub(crate) fn shift(&mut self, ix: usize, to: PlaceIx) -> usize {
        let (problem, peaks) = (self.problem, &self.problem.items[ix].peaks);
        let (left, tables_left) = problem.draws(self.places[ix]);
        let (taken, tables_taken) = problem.draws(to);
        let (tables_left, tables_taken) = (tables_left as i32, tables_taken as i32);
        for &pool in left {
            self.members[pool].retain(|&member| member != ix);
            self.spare[problem.cells(pool, peaks)].iter_mut().for_each(|n| *n += tables_left);
            self.update_totals(pool);
        }
        self.overbooked.retain(|&cell| self.spare[cell] < 0);
        for &pool in taken {
            self.members[pool].push(ix);
            for cell in problem.cells(pool, peaks) {
                self.spare[cell] -= tables_taken;
                if (-tables_taken..0).contains(&self.spare[cell]) {
                    self.overbooked.push(cell);
                }
            }
            self.update_totals(pool);
        }
        self.places[ix] = to;
        self.frozen_until[ix] = self.turn + self.rng.below(LONGEST_FREEZE_TURNS + 1);
        (left.len() + taken.len()) * problem.stride / 2 + self.overbooked.len()
    }

    /// The cheapest move of an item out of `cell`. Ties are broken at random.
    /// `MERGED_STOOLS` is a constant because testing for it slows other problems by a fifth.
    fn best_move<const MERGED_STOOLS: bool>(
        &mut self,
        cell: usize,
        budget: &mut Budget,
    ) -> Option<Move> {
        let problem = self.problem;
        let (crowded, peak) = (cell / problem.stride, cell % problem.stride);
        let (mut best, mut lowest, mut ties) = (None, i32::MAX, 0);
        budget.spend(10 + self.members[crowded].len());
        for &ix in &self.members[crowded] {
            let item = &problem.items[ix];
            if !item.peaks.contains(&peak) || self.turn <= self.frozen_until[ix] {
                continue;
            }
            let held = problem.places.get(self.places[ix]);
            let saving = self.cost::<MERGED_STOOLS>(item, self.places[ix], held);
            for &to in problem.choices.get(item.choices) {
                budget.spend(problem.places.get(to).len());
                if problem.places.get(to).contains(&crowded) {
                    continue;
                }
                let cost = self.cost::<MERGED_STOOLS>(item, to, held) - saving;
                if cost < lowest {
                    (lowest, ties) = (cost, 0);
                }
                if cost == lowest {
                    ties += 1;
                    if self.rng.below(ties) == 0 {
                        best = Some(Move { cost, item: ix, to });
                    }
                }
            }
        }
        best
    }

    /// What an item that now holds the pools `held` would pay to be in `place`.
    /// Being away from home costs a little, which keeps plans short.
    fn cost<const MERGED_STOOLS: bool>(&self, item: &Item, place: PlaceIx, held: &[usize]) -> i32 {
        let away = i32::from(place != item.home);
        if MERGED_STOOLS && let (&[pool], stools @ 2..) = self.problem.draws(place) {
            return self.cost_of_stools(item, pool, stools, held) + away;
        }
        let overbooking = self.problem.places.get(place).iter().map(|pool| {
            let totals = if held.contains(pool) { &self.over_totals } else { &self.full_totals };
            let cells = self.problem.cells(*pool, &item.peaks);
            totals[cells.end] - totals[cells.start]
        });
        overbooking.sum::<i32>() + away
    }

    /// What an item would pay for several stools of one pool. The running totals cannot tell that:
    /// a cell with one stool to spare is full for a party of two.
    fn cost_of_stools(&self, item: &Item, pool: usize, stools: usize, held: &[usize]) -> i32 {
        let (stools, own) = (stools as i32, held.iter().filter(|&&p| p == pool).count() as i32);
        let missing = |cell: usize| (stools - own - self.spare[cell]).clamp(0, stools);
        self.problem.cells(pool, &item.peaks).map(|cell| self.prices[cell] * missing(cell)).sum()
    }

    fn update_totals(&mut self, pool: usize) {
        let row = self.problem.row(pool);
        let cells = self.spare[row.clone()].iter().zip(&self.prices[row.clone()]);
        let totals = self.full_totals[row.clone()].iter_mut().zip(&mut self.over_totals[row]);
        let (mut full, mut over) = (0, 0);
        for ((&spare, &price), (full_total, over_total)) in cells.zip(totals) {
            (*full_total, *over_total) = (full, over);
            full += if spare <= 0 { price } else { 0 };
            over += if spare < 0 { price } else { 0 };
        }
    }
}
