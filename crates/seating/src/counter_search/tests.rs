//! The counters' search by itself, against brute force. Through the public API, the earlier stages
//! settle nearly every night that is small enough for brute force before this search has a turn.

use std::sync::Arc;

use fastrand::Rng;

use super::{CounterProblem, CounterSearch, Exhaustive, Outcome, PlaceIx, STOOL_POOL};
use crate::{
    Allowance, Demand, Floor, Night, Seat, Span, formulate, pools::Pools, problem::Problem,
    scope::Scope,
};

const STOOLS: u16 = 7;
const STEPS: usize = 50_000;

/// Shows `check` a problem for each of many seeded nights, with a request that has no free seat.
fn each_problem(tables: u16, mut check: impl FnMut(&Problem, &CounterProblem)) {
    let seat = |tables, min, max| Seat { tables, min, max, traits: 0, zones: 0 };
    let runs = (1..=4).flat_map(|size| {
        (0..=STOOLS - size).map(move |left| seat((left..left + size).collect(), size, size))
    });
    let tables = (0..tables).map(|nth| seat(vec![STOOLS + nth], 2, 3 + nth));
    let floor = Arc::new(Floor::new(0, runs.chain(tables).collect()));
    let stools = floor.stools.as_ref().expect("the floor has a counter");
    for seed in 0..700 {
        let (mut rng, mut night) = (Rng::with_seed(seed), Night::new(floor.clone()));
        (0..rng.u8(..3)).for_each(|_| night.fix(&[rng.u16(..STOOLS)], demand(&mut rng).span));
        let request = loop {
            let request = demand(&mut rng);
            let Some(seat) = night.free_seat(&request) else { break request };
            night.add(request, seat);
        };
        let scope = Scope::new(&night, &request);
        let pools = Pools::of_twins(&night, &scope);
        if let Some(problem) = formulate::problem(&night, &request, &scope, &pools) {
            check(&problem, &CounterProblem::new(&problem, &pools, stools));
        }
    }
}

fn demand(rng: &mut Rng) -> Demand {
    let start = rng.i64(0..6);
    let span = Span { start, end: start + rng.i64(2..5) };
    Demand { size: rng.u16(1..=4), span, traits: 0, avoids: 0 }
}

/// Whether the first items may have `places`, and overbook nothing there.
fn is_valid(problem: &Problem, places: &[PlaceIx]) -> bool {
    let mut spare = problem.capacities();
    problem.items.iter().zip(places).all(|(item, place)| {
        let pools = problem.places.get(*place).iter();
        pools.flat_map(|&pool| problem.cells(pool, &item.peaks)).for_each(|cell| spare[cell] -= 1);
        problem.choices.get(item.choices).contains(place)
    }) && spare.iter().all(|&tables| tables >= 0)
}

fn can_complete(problem: &Problem, places: &[PlaceIx]) -> bool {
    let Some(item) = problem.items.get(places.len()) else { return true };
    let mut longer = problem.choices.get(item.choices).iter().map(|&to| [places, &[to]].concat());
    longer.any(|places| is_valid(problem, &places) && can_complete(problem, &places))
}

/// How many outcomes of each kind there were. Each must agree with brute force.
#[derive(Debug, Default)]
struct Tally {
    found: usize,
    impossible: usize,
    undecided: usize,
}

impl Tally {
    fn check(&mut self, problem: &Problem, outcome: Outcome<Vec<PlaceIx>>) {
        match outcome {
            Outcome::Found(places) => {
                assert!(places.len() == problem.items.len() && is_valid(problem, &places));
                self.found += 1;
                return;
            }
            Outcome::Impossible => self.impossible += 1,
            Outcome::Undecided => self.undecided += 1,
        }
        assert!(!can_complete(problem, &[]), "a seating was missed");
    }
}

fn search_each(tables: u16) -> Tally {
    let mut tally = Tally::default();
    each_problem(tables, |problem, counters| {
        let homes: Vec<_> = problem.items.iter().map(|item| item.home).collect();
        let (mut search, mut allowance) = (CounterSearch::new(counters), Allowance::UNLIMITED);
        let outcome = allowance.run(STEPS, |budget| search.run(&homes, STEPS, budget));
        tally.check(problem, outcome.expect("the allowance is unlimited"));
    });
    tally
}

#[test]
fn a_short_row_is_always_packed_or_shown_to_be_full() {
    let tally = search_each(0);
    assert!(tally.found > 50 && tally.impossible > 50 && tally.undecided == 0, "{tally:?}");
}

#[test]
fn a_short_row_beside_tables_is_packed_whenever_it_can_be() {
    let tally = search_each(2);
    assert!(tally.found > 50 && tally.impossible > 50, "{tally:?}");
}

#[test]
fn the_exhaustive_search_is_exact_at_any_prices() {
    let (mut tally, mut rng) = (Tally::default(), Rng::with_seed(0));
    each_problem(2, |_, counters| {
        let (merged, mut allowance) = (counters.merged(), Allowance::UNLIMITED);
        let mut search = Exhaustive::new(merged, STOOL_POOL);
        // The first call is cut short, and must leave no false dead ends to the second.
        let [_, outcome] = [rng.usize(..500), STEPS].map(|steps| {
            let prices = merged.spare.iter().map(|_| rng.i64(0..4)).collect();
            allowance.run(steps, |budget| search.run(prices, budget))
        });
        tally.check(merged, outcome.expect("the allowance is unlimited"));
    });
    assert!(tally.found > 50 && tally.impossible > 50 && tally.undecided == 0, "{tally:?}");
}
