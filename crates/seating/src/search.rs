//! The order of the stages, and the steps that each may take.

use crate::budget::Budget;
use crate::pools::Pools;
use crate::puzzle::{PlaceIx, Puzzle};
use crate::repair::Repair;
use crate::scope::Scope;
use crate::settle::settle;
use crate::shuffle::Shuffle;
use crate::spread::{Spread, Verdict};
use crate::{Demand, Night, Plan, SeatIx, headcount, pose, unpool};

/// Enough for the many requests that need only a move or two.
const GLANCE_STEPS: usize = 1000;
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
/// Before this round the fractions have not moved far enough to be a guide.
const FIRST_GUIDED_ROUND: usize = 2;
const REPAIR_STEPS_PER_PARTY: usize = 400;
const SETTLE_STEPS_PER_PARTY: usize = 1000;

/// A place for every party in scope, then one for the request.
struct Room {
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
        self.free_seat(demand).is_some() || find_room(self, demand).is_some()
    }

    fn free_seat(&self, demand: &Demand) -> Option<SeatIx> {
        let mut seats = self.floor.seats().iter();
        seats.position(|seat| seat.suits(demand) && self.is_free(&seat.tables, demand.span))
    }
}

/// Finds any plan, then shortens it. Only the first part can refuse, so this agrees with `fits`.
fn make_room(night: &Night, request: &Demand) -> Option<Plan> {
    let Room { scope, pools, places } = find_room(night, request)?;
    let seats = unpool::seats(night, request, &scope, &pools, &places);
    let (plan, parties) = (plan_for(night, &scope, &seats), seats.len());
    let mut repair = Repair::new(night, request, Budget::new(REPAIR_STEPS_PER_PARTY * parties));
    if let Some(shortest) = repair.below(plan.moves.len()) {
        return Some(shortest);
    }
    // Moves between twins count too, so settling has to see every table.
    if repair.gave_up()
        && let Some(puzzle) = pose::puzzle(night, request, &scope, &Pools::of_one(&night.floor))
    {
        let seats = settle(&puzzle, seats, Budget::new(SETTLE_STEPS_PER_PARTY * parties));
        return Some(plan_for(night, &scope, &seats));
    }
    Some(plan)
}

fn find_room(night: &Night, request: &Demand) -> Option<Room> {
    if night.floor.seats_for(request).next().is_none() || headcount::rules_out(night, request) {
        return None;
    }
    let scope = Scope::new(night, request);
    let pools = Pools::of_twins(night, &scope);
    let places = solve(&pose::puzzle(night, request, &scope, &pools)?, &pools)?;
    Some(Room { scope, pools, places })
}

/// The finder and the prover take turns, as there is no telling which of them will succeed.
fn solve(puzzle: &Puzzle, pools: &Pools) -> Option<Vec<PlaceIx>> {
    let parties = puzzle.pieces.len();
    let mut finder = Shuffle::new(puzzle);
    if !finder.run(Budget::new(GLANCE_STEPS)) {
        let merged = puzzle.merged(&pools.kind_of_pool);
        let steps = MERGED_PROOF_STEPS_PER_PARTY_AND_PEAK * parties * puzzle.stride;
        let budget = Budget::new(steps.min(MOST_MERGED_PROOF_STEPS));
        if Spread::new(&merged).run(budget) == Verdict::NoRoom {
            return None;
        }
    }
    let mut prover = None;
    let rounds = (0..MOST_ROUNDS).map(|round| (round, (FINDER_STEPS_PER_PARTY * parties) << round));
    for (round, steps) in rounds.take_while(|&(_, steps)| steps <= MOST_FINDER_STEPS_IN_A_ROUND) {
        if finder.run(Budget::new(steps)) {
            return Some(finder.places().to_vec());
        }
        let prover = prover.get_or_insert_with(|| Spread::new(puzzle));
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
