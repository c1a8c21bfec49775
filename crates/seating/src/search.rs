//! The order of the stages, and the steps that each may take.

use crate::{
    Demand, Night, Plan, SeatIx,
    budget::Budget,
    finder::Finder,
    formulate, headcount,
    pools::Pools,
    problem::{PlaceIx, Problem},
    prover::{Prover, Verdict},
    repair::Repair,
    scope::Scope,
    shorten::shorten,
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
const REPAIR_STEPS_PER_PARTY: usize = 400;
const SHORTEN_STEPS_PER_PARTY: usize = 1000;

/// A place for every party in scope, then one for the request.
struct Solution {
    scope: Scope,
    pools: Pools,
    places: Vec<PlaceIx>,
}

impl Night {
    /// The best free seat if there is one, else a plan that moves as few others as it can.
    /// `None` means that there is no room, or that no plan was found within the budget.
    pub fn find(&self, demand: &Demand) -> Option<Plan> {
        match self.free_seat(demand) {
            Some(seat) => Some(Plan { seat, moves: Vec::new() }),
            None => make_room(self, demand),
        }
    }

    /// Always equal to `find(demand).is_some()`, without the work of keeping moves few.
    pub fn fits(&self, demand: &Demand) -> bool {
        self.free_seat(demand).is_some() || find_solution(self, demand).is_some()
    }

    fn free_seat(&self, demand: &Demand) -> Option<SeatIx> {
        let mut seats = self.floor.seats().iter();
        seats.position(|seat| seat.suits(demand) && self.is_free(&seat.tables, demand.span))
    }
}

/// Finds any plan, then shortens it. Only the first part can refuse, so this agrees with `fits`.
fn make_room(night: &Night, request: &Demand) -> Option<Plan> {
    let Solution { scope, pools, places } = find_solution(night, request)?;
    let seats = unpool::seats(night, request, &scope, &pools, &places);
    let (plan, parties) = (plan_for(night, &scope, &seats), seats.len());
    let mut repair = Repair::new(night, request, Budget::new(REPAIR_STEPS_PER_PARTY * parties));
    if let Some(shortest) = repair.below(plan.moves.len()) {
        return Some(shortest);
    }
    // A move between twins is still a move, so shortening works on single tables and not on pools.
    if repair.gave_up()
        && let Some(problem) =
            formulate::problem(night, request, &scope, &Pools::of_one(&night.floor))
    {
        let seats = shorten(&problem, seats, Budget::new(SHORTEN_STEPS_PER_PARTY * parties));
        return Some(plan_for(night, &scope, &seats));
    }
    Some(plan)
}

fn find_solution(night: &Night, request: &Demand) -> Option<Solution> {
    if night.floor.seats_for(request).next().is_none() || headcount::rules_out(night, request) {
        return None;
    }
    let scope = Scope::new(night, request);
    let pools = Pools::of_twins(night, &scope);
    let places = solve(&formulate::problem(night, request, &scope, &pools)?, &pools)?;
    Some(Solution { scope, pools, places })
}

/// The finder and the prover take turns, as there is no telling which of them will succeed.
fn solve(problem: &Problem, pools: &Pools) -> Option<Vec<PlaceIx>> {
    let parties = problem.items.len();
    let mut finder = Finder::new(problem);
    if !finder.run(Budget::new(FIRST_TRY_STEPS)) {
        let merged = problem.merged(&pools.kind_of_pool);
        let steps = MERGED_PROOF_STEPS_PER_PARTY_AND_PEAK * parties * problem.stride;
        let budget = Budget::new(steps.min(MOST_MERGED_PROOF_STEPS));
        if Prover::new(&merged).run(budget) == Verdict::NoRoom {
            return None;
        }
    }
    let mut prover = None;
    let rounds = (0..MOST_ROUNDS).map(|round| (round, (FINDER_STEPS_PER_PARTY * parties) << round));
    for (round, steps) in rounds.take_while(|&(_, steps)| steps <= MOST_FINDER_STEPS_IN_A_ROUND) {
        if finder.run(Budget::new(steps)) {
            return Some(finder.places().to_vec());
        }
        let prover = prover.get_or_insert_with(|| Prover::new(problem));
        if prover.run(Budget::new(PROVER_STEPS_PER_FINDER_STEP * steps)) == Verdict::NoRoom {
            return None;
        }
        if round >= FIRST_GUIDED_ROUND {
            finder.jump_to(&prover.rounded());
        }
    }
    None
}

fn plan_for(night: &Night, scope: &Scope, seats: &[SeatIx]) -> Plan {
    let moves = scope.movable.iter().copied().zip(seats.iter().copied());
    let mut moves: Vec<_> = moves.filter(|&(party, seat)| night.seat_of(party) != seat).collect();
    moves.sort_unstable();
    Plan { seat: seats[scope.movable.len()], moves }
}
