//! The order of the stages, and the steps that each may take.

use std::cell::LazyCell;

use crate::{
    Allowance, Demand, Night, Plan, Proofs, SeatIx, TooLong,
    counter_problem::CounterProblem,
    counter_search::CounterSearch,
    finder::Finder,
    formulate, headcount,
    pools::Pools,
    prices::Prices,
    problem::{Outcome, PlaceIx, Problem},
    prover::{Prover, Verdict},
    repair::Repair,
    scope::Scope,
    shorten::shorten,
    stools::Stools,
    unpool,
};

/// The finder's first try, which is enough for the many requests that need only a move or two.
const FIRST_TRY_STEPS: usize = 1000;
/// A pass of the prover costs more the more peaks there are, as on nights off the quarter-hour.
const MERGED_PROOF_STEPS_PER_PARTY_AND_PEAK: usize = 100;
const MOST_MERGED_PROOF_STEPS: usize = 4_000_000;
/// The finder's steps in the first round. Each round doubles them.
const FINDER_STEPS_PER_PARTY: usize = 20;
/// Hard requests are mostly refused, so the prover has the larger part of a round.
const PROVER_STEPS_PER_FINDER_STEP: usize = 3;
const MOST_ROUNDS: usize = 11;
/// Cuts the rounds short on large nights.
const MOST_FINDER_STEPS_IN_A_ROUND: usize = 2_000_000;
/// From this round on, the finder restarts from the prover's rounded fractions. Before it, they
/// have not moved far enough to help.
const FIRST_GUIDED_ROUND: usize = 2;
/// On a floor with counters, their own search takes a turn in each round from this one on.
const FIRST_COUNTER_ROUND: usize = 3;
const COUNTER_STEPS_PER_FINDER_STEP: usize = 3;
/// The counters' search ignores where parties sit now. So before its answer becomes a plan, the
/// finder has these steps to come up with one that moves fewer.
const LAST_TRY_STEPS_PER_PARTY: usize = 10_000;
const REPAIR_STEPS_PER_PARTY: usize = 400;
const SHORTEN_STEPS_PER_PARTY: usize = 1000;
/// What it costs to set a problem up for its stages, or to turn its solution into seats.
const SET_UP_STEPS_PER_PARTY: usize = 50;

/// What a caller wants to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only whether the party fits, which saves the work of keeping moves few.
    Verdict,
    Plan,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It has a plan, unless the goal was only a verdict.
    Room(Option<Plan>),
    /// There is none, or none was found within the budget.
    NoRoom,
}

impl Finding {
    pub fn fits(&self) -> bool {
        matches!(self, Finding::Room(_))
    }

    pub fn into_plan(self) -> Option<Plan> {
        if let Finding::Room(plan) = self { plan } else { None }
    }
}

enum Packing {
    /// A place for every party in scope, then one for the request.
    Found(Vec<PlaceIx>),
    Disproved(Prices),
    /// Every possibility has failed, which leaves no proof to keep.
    Exhausted,
    GaveUp,
}

impl Night {
    /// The best free seat if there is one, else a plan that moves as few others as it can.
    /// `None` means that there is no room, or that no plan was found within the budget.
    pub fn find(&self, demand: &Demand) -> Option<Plan> {
        self.decide(demand, Goal::Plan)?.into_plan()
    }

    /// Always equal to `find(demand).is_some()`, without the work of keeping moves few.
    pub fn fits(&self, demand: &Demand) -> bool {
        self.decide(demand, Goal::Verdict).is_some_and(|finding| finding.fits())
    }

    /// The best seat that is free as things stand.
    pub fn free_seat(&self, demand: &Demand) -> Option<SeatIx> {
        let mut seats = self.floor.seats().iter();
        seats.position(|seat| seat.suits(demand) && self.is_free(&seat.tables, demand.span))
    }

    /// The finding, if it takes no search: a seat is free, or a count rules the party out.
    pub fn glance(&self, demand: &Demand) -> Option<Finding> {
        if let Some(seat) = self.free_seat(demand) {
            return Some(Finding::Room(Some(Plan { seat, moves: Vec::new() })));
        }
        let has_no_seat = self.floor.seats_for(demand).next().is_none();
        (has_no_seat || headcount::rules_out(self, demand)).then_some(Finding::NoRoom)
    }

    /// Searches for a party on which `glance` has no finding. It finds any plan, and then shortens
    /// it. Only the first part can refuse, so both goals give the same verdict.
    pub fn search(
        &self,
        request: &Demand,
        goal: Goal,
        proofs: &mut Proofs,
        allowance: &mut Allowance,
    ) -> Result<Finding, TooLong> {
        if proofs.rule_out(self, request, allowance)? {
            return Ok(Finding::NoRoom);
        }
        allowance.spend(SET_UP_STEPS_PER_PARTY * (self.parties.len() + 1))?;
        let scope = Scope::new(self, request);
        let pools = Pools::of_twins(self, &scope);
        let Some(problem) = formulate::problem(self, request, &scope, &pools) else {
            return Ok(Finding::NoRoom);
        };
        let stools = self.floor.stools.as_ref();
        Ok(match pack(&problem, &scope, &pools, stools, goal, allowance)? {
            Packing::Found(_) if goal == Goal::Verdict => Finding::Room(None),
            Packing::Found(places) => {
                allowance.spend(SET_UP_STEPS_PER_PARTY * places.len())?;
                let seats = unpool::seats(self, request, &scope, &pools, &places);
                Finding::Room(Some(shortest_plan(self, request, &scope, seats, allowance)?))
            }
            Packing::Disproved(prices) => {
                proofs.add(prices);
                Finding::NoRoom
            }
            Packing::Exhausted | Packing::GaveUp => Finding::NoRoom,
        })
    }

    fn decide(&self, demand: &Demand, goal: Goal) -> Option<Finding> {
        let (mut proofs, mut allowance) = (Proofs::default(), Allowance::UNLIMITED);
        self.glance(demand).or_else(|| self.search(demand, goal, &mut proofs, &mut allowance).ok())
    }
}

/// The plan with the fewest moves that can be found, given `seats` that work.
fn shortest_plan(
    night: &Night,
    request: &Demand,
    scope: &Scope,
    seats: Vec<SeatIx>,
    allowance: &mut Allowance,
) -> Result<Plan, TooLong> {
    let (plan, parties) = (plan_for(night, scope, &seats), seats.len());
    let (shortest, gave_up) = allowance.run(REPAIR_STEPS_PER_PARTY * parties, |budget| {
        let mut repair = Repair::new(night, request, budget);
        (repair.below(plan.moves.len()), repair.gave_up())
    })?;
    if let Some(shortest) = shortest {
        return Ok(shortest);
    }
    // A move between twins is still a move, so shortening works on single tables and not on pools.
    if gave_up
        && let Some(problem) =
            formulate::problem(night, request, scope, &Pools::of_one(&night.floor))
    {
        let steps = SHORTEN_STEPS_PER_PARTY * parties;
        let seats = allowance.run(steps, |budget| shorten(&problem, seats, budget))?;
        return Ok(plan_for(night, scope, &seats));
    }
    Ok(plan)
}

/// The searches take turns, as there is no telling which of them will succeed.
fn pack(
    problem: &Problem,
    scope: &Scope,
    pools: &Pools,
    stools: Option<&Stools>,
    goal: Goal,
    allowance: &mut Allowance,
) -> Result<Packing, TooLong> {
    let parties = problem.items.len();
    let mut finder = Finder::new(problem);
    if !allowance.run(FIRST_TRY_STEPS, |budget| finder.run(budget))?
        && let Some(prices) = disprove_merged(problem, scope, pools, stools, allowance)?
    {
        return Ok(Packing::Disproved(prices));
    }
    let counters =
        stools.map(|stools| LazyCell::new(|| CounterProblem::new(problem, pools, stools)));
    let (mut prover, mut counter_search) = (None, None);
    let rounds = (0..MOST_ROUNDS).map(|round| (round, (FINDER_STEPS_PER_PARTY * parties) << round));
    for (round, steps) in rounds.take_while(|&(_, steps)| steps <= MOST_FINDER_STEPS_IN_A_ROUND) {
        if allowance.run(steps, |budget| finder.run(budget))? {
            return Ok(Packing::Found(finder.places().to_vec()));
        }
        let prover = prover.get_or_insert_with(|| Prover::new(problem));
        let prover_steps = PROVER_STEPS_PER_FINDER_STEP * steps;
        if allowance.run(prover_steps, |budget| prover.run(budget))? == Verdict::NoRoom {
            return Ok(Packing::Disproved(prices_of(prover, scope, pools, |pool| pool)));
        }
        if round >= FIRST_GUIDED_ROUND {
            finder.jump_to(&prover.rounded());
        }
        let Some(counters) = counters.as_ref().filter(|_| round >= FIRST_COUNTER_ROUND) else {
            continue;
        };
        let search = counter_search.get_or_insert_with(|| CounterSearch::new(counters));
        let steps = COUNTER_STEPS_PER_FINDER_STEP * steps;
        match allowance.run(steps, |budget| search.run(finder.places(), steps, budget))? {
            Outcome::Found(places) if goal == Goal::Verdict => return Ok(Packing::Found(places)),
            Outcome::Found(places) => return last_try(finder, places, allowance),
            Outcome::Impossible => {
                let merged_pool = |pool| counters.merged_pools[pool];
                let prices =
                    search.proof().map(|proof| prices_of(proof, scope, pools, merged_pool));
                return Ok(prices.map_or(Packing::Exhausted, Packing::Disproved));
            }
            Outcome::Undecided => {}
        }
    }
    Ok(Packing::GaveUp)
}

/// A proof that there is no room even with the tables of each kind merged, if one comes quickly.
fn disprove_merged(
    problem: &Problem,
    scope: &Scope,
    pools: &Pools,
    stools: Option<&Stools>,
    allowance: &mut Allowance,
) -> Result<Option<Prices>, TooLong> {
    let kind = |pool: usize| pools.kind_of_pool[pool];
    let stool_kind = stools.and_then(Stools::first_table).map(|t| kind(pools.pool_of_table[t]));
    let merged = problem.merged(&pools.kind_of_pool, stool_kind).problem;
    let steps = MERGED_PROOF_STEPS_PER_PARTY_AND_PEAK * problem.items.len() * problem.stride;
    let mut prover = Prover::new(&merged);
    let verdict = allowance.run(steps.min(MOST_MERGED_PROOF_STEPS), |budget| prover.run(budget))?;
    Ok((verdict == Verdict::NoRoom).then(|| prices_of(&prover, scope, pools, kind)))
}

/// `provers_pool` gives the pool of the prover's problem that each of `pools` is part of.
fn prices_of(
    prover: &Prover,
    scope: &Scope,
    pools: &Pools,
    provers_pool: impl Fn(usize) -> usize,
) -> Prices {
    Prices::new(scope, |table| prover.totals_of(provers_pool(pools.pool_of_table[table])))
}

/// The finder's solution if it reaches one soon, and otherwise `places`.
fn last_try(
    mut finder: Finder,
    places: Vec<PlaceIx>,
    allowance: &mut Allowance,
) -> Result<Packing, TooLong> {
    let steps = (LAST_TRY_STEPS_PER_PARTY * places.len()).min(MOST_FINDER_STEPS_IN_A_ROUND);
    let is_solved = allowance.run(steps, |budget| finder.run(budget))?;
    Ok(Packing::Found(if is_solved { finder.places().to_vec() } else { places }))
}

fn plan_for(night: &Night, scope: &Scope, seats: &[SeatIx]) -> Plan {
    let moves = scope.movable.iter().copied().zip(seats.iter().copied());
    let mut moves: Vec<_> = moves.filter(|&(party, seat)| night.seat_of(party) != seat).collect();
    moves.sort_unstable();
    Plan { seat: seats[scope.movable.len()], moves }
}
