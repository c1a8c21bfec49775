//! Solves a problem whose stools are merged by trying every place for each party, in order of
//! arrival. That is practical because the merging leaves each party few places to choose from.
//!
//! It backs up when the parties still to come must pay more than the spare tables are worth, which
//! is sound at any prices, or when the same spare tables, with as many stools or more, have
//! already failed them.

use std::{cmp::Reverse, collections::HashMap, ops::Range};

use crate::{
    budget::Budget,
    problem::{Item, Outcome, PlaceIx, Problem},
    rng::Rng,
};

pub(crate) struct Exhaustive<'a> {
    problem: &'a Problem,
    /// The items in order of arrival, and then the largest first.
    order: Vec<usize>,
    places: Vec<PlaceIx>,
    /// Tables left in each cell by the items placed so far.
    spare: Vec<i32>,
    prices: Vec<i64>,
    /// For each position in `order`, the least that the items from there on can pay.
    least_to_pay: Vec<i64>,
    /// A random number for each cell of a table, from which fingerprints are made.
    salts: Vec<u64>,
    /// By a position in `order` and a fingerprint of the spare tables, the spare stools that were
    /// not enough: one row of the remaining peaks after another.
    dead_ends: HashMap<(usize, u64), Vec<i32>>,
    stool_pool: usize,
    rng: Rng,
}

impl<'a> Exhaustive<'a> {
    pub(crate) fn new(problem: &'a Problem, stool_pool: usize) -> Exhaustive<'a> {
        let most_tables = |item: &Item| {
            let choices = problem.choices.get(item.choices).iter();
            choices.map(|&place| problem.places.get(place).len()).max()
        };
        let mut order: Vec<usize> = (0..problem.items.len()).collect();
        order.sort_by_cached_key(|&ix| {
            (problem.items[ix].peaks.start, Reverse(most_tables(&problem.items[ix])))
        });
        let mut rng = Rng::new();
        let mut salts: Vec<u64> = problem.spare.iter().map(|_| rng.next()).collect();
        salts[problem.row(stool_pool)].fill(0);
        Exhaustive {
            problem,
            places: vec![0; order.len()],
            spare: problem.capacities(),
            prices: Vec::new(),
            least_to_pay: vec![0; order.len() + 1],
            salts,
            dead_ends: HashMap::new(),
            stool_pool,
            rng,
            order,
        }
    }

    /// Finds a place for each item, given a price for each cell. A later call skips the dead ends
    /// that this one found, and tries the places in another order.
    pub(crate) fn run(&mut self, prices: Vec<i64>, budget: &mut Budget) -> Outcome<Vec<PlaceIx>> {
        self.set_prices(prices, budget);
        if self.place_from(0, budget) {
            Outcome::Found(self.places.clone())
        } else if budget.is_spent() {
            Outcome::Undecided
        } else {
            Outcome::Impossible
        }
    }

    fn set_prices(&mut self, prices: Vec<i64>, budget: &mut Budget) {
        let problem = self.problem;
        for (nth, item) in self.order.iter().map(|&ix| &problem.items[ix]).enumerate().rev() {
            let price = |&place: &PlaceIx| {
                let pools = problem.places.get(place).iter();
                pools.flat_map(|&pool| &prices[problem.cells(pool, &item.peaks)]).sum::<i64>()
            };
            let choices = problem.choices.get(item.choices);
            budget.spend(choices.len() * item.peaks.len());
            let least = choices.iter().map(price).min().unwrap_or(0);
            self.least_to_pay[nth] = self.least_to_pay[nth + 1] + least;
        }
        self.prices = prices;
    }

    fn place_from(&mut self, nth: usize, budget: &mut Budget) -> bool {
        let Some(&ix) = self.order.get(nth) else { return true };
        let (problem, item) = (self.problem, &self.problem.items[ix]);
        let (worth, fingerprint) = self.sum_up_from(item.peaks.start, budget);
        let stools = problem.cells(self.stool_pool, &(item.peaks.start..problem.stride));
        let key = (nth, fingerprint);
        if worth < self.least_to_pay[nth] || self.has_failed(key, stools.clone(), budget) {
            return false;
        }
        // Tables come first, as the fewer stools are taken, the likelier they can be packed.
        let choices = problem.choices.get(item.choices);
        let (before, after) = choices.split_at(self.rng.below(choices.len()));
        let (shuffled, stool_pool) = (after.iter().chain(before), self.stool_pool);
        let is_table = |place: &&PlaceIx| !problem.places.get(**place).contains(&stool_pool);
        for &place in shuffled.clone().filter(is_table).chain(shuffled.filter(|p| !is_table(p))) {
            budget.spend(item.peaks.len());
            self.places[ix] = place;
            let is_solved = self.add_spare(item, place, -1) && self.place_from(nth + 1, budget);
            self.add_spare(item, place, 1);
            if is_solved || budget.is_spent() {
                return is_solved;
            }
        }
        self.dead_ends.entry(key).or_default().extend(&self.spare[stools]);
        false
    }

    /// Whether a dead end under `key` had at least as much to spare in each of the cells `stools`.
    fn has_failed(&self, key: (usize, u64), stools: Range<usize>, budget: &mut Budget) -> bool {
        let now = &self.spare[stools];
        self.dead_ends.get(&key).into_iter().flat_map(|rows| rows.chunks(now.len())).any(|then| {
            budget.spend(1);
            then.iter().zip(now).all(|(then, now)| then >= now)
        })
    }

    /// The worth and the fingerprint of the tables that are spare from `peak` on.
    fn sum_up_from(&self, peak: usize, budget: &mut Budget) -> (i64, u64) {
        let (pools, peaks) = (self.problem.pool_count(), peak..self.problem.stride - 1);
        budget.spend(20 + pools * peaks.len() / 3);
        let (mut worth, mut fingerprint) = (0, 0_u64);
        for cell in (0..pools).flat_map(|pool| self.problem.cells(pool, &peaks)) {
            worth += self.prices[cell] * i64::from(self.spare[cell]);
            let term = self.salts[cell].wrapping_mul(self.spare[cell] as u64);
            fingerprint = fingerprint.wrapping_add(term);
        }
        (worth, fingerprint)
    }

    /// Takes or gives back a place's tables. Returns whether none of them is then overbooked.
    fn add_spare(&mut self, item: &Item, place: PlaceIx, sign: i32) -> bool {
        let mut fits = true;
        let (pools, tables) = self.problem.draws(place);
        for &pool in pools {
            for spare in &mut self.spare[self.problem.cells(pool, &item.peaks)] {
                *spare += sign * tables as i32;
                fits &= *spare >= 0;
            }
        }
        fits
    }
}
