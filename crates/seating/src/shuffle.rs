//! The finder: moves parties off overbooked pools until none is left.
//!
//! Each cell has a price, which rises while it stays overbooked. The search so learns where the
//! night is tight, and is pushed out of arrangements that no single move improves.

use crate::budget::Budget;
use crate::dice::Dice;
use crate::puzzle::{Piece, PlaceIx, Puzzle};

/// A piece that has moved may have to rest, so that it does not keep going straight back.
const LONGEST_REST_TURNS: usize = 2;

#[derive(Clone, Copy)]
struct Move {
    cost: i32,
    piece: usize,
    to: PlaceIx,
}

pub(crate) struct Shuffle<'a> {
    puzzle: &'a Puzzle,
    places: Vec<PlaceIx>,
    /// The pieces on each pool.
    members: Vec<Vec<usize>>,
    spare: Vec<i32>,
    prices: Vec<i32>,
    /// Running totals along each pool of the prices of full cells, and of overbooked ones.
    full_totals: Vec<i32>,
    over_totals: Vec<i32>,
    overbooked: Vec<usize>,
    rests_until: Vec<usize>,
    turn: usize,
    dice: Dice,
}

impl<'a> Shuffle<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Shuffle<'a> {
        let cells = puzzle.spare.len();
        let mut members = vec![Vec::new(); puzzle.pool_count()];
        for (ix, piece) in puzzle.pieces.iter().enumerate() {
            puzzle.places.get(piece.home).iter().for_each(|&pool| members[pool].push(ix));
        }
        let mut shuffle = Shuffle {
            puzzle,
            places: puzzle.pieces.iter().map(|piece| piece.home).collect(),
            members,
            spare: puzzle.spare.clone(),
            prices: vec![1; cells],
            full_totals: vec![0; cells],
            over_totals: vec![0; cells],
            overbooked: (0..cells).filter(|&cell| puzzle.spare[cell] < 0).collect(),
            rests_until: vec![0; puzzle.pieces.len()],
            turn: 0,
            dice: Dice::new(),
        };
        (0..puzzle.pool_count()).for_each(|pool| shuffle.total(pool));
        shuffle
    }

    /// Where each piece is now.
    pub fn places(&self) -> &[PlaceIx] {
        &self.places
    }

    /// Whether no pool is overbooked any more. A later call carries on where this one stopped.
    pub fn run(&mut self, mut budget: Budget) -> bool {
        while !self.overbooked.is_empty() && !budget.is_spent() {
            self.step(&mut budget);
        }
        self.is_solved()
    }

    pub fn is_solved(&self) -> bool {
        self.overbooked.is_empty()
    }

    /// Takes one party out of an overbooked cell, even when that makes things worse.
    pub fn step(&mut self, budget: &mut Budget) {
        let Some(&cell) = self.overbooked.get(self.dice.roll(self.overbooked.len())) else {
            return;
        };
        self.turn += 1;
        let best = self.best_move(cell, budget);
        if best.is_none_or(|best| best.cost >= 0) {
            self.prices[cell] += 1;
            self.total(cell / self.puzzle.stride);
            budget.spend(self.puzzle.stride / 2);
        }
        if let Some(best) = best {
            budget.spend(self.shift(best.piece, best.to));
        }
    }

    /// Starts again from `places`, keeping the prices it has learnt. Returns the steps that took.
    pub fn jump_to(&mut self, places: &[PlaceIx]) -> usize {
        let mut steps = places.len() / 2;
        for (ix, &place) in places.iter().enumerate() {
            if self.places[ix] != place {
                steps += self.shift(ix, place);
            }
        }
        steps
    }

    /// Moves one piece. Returns the steps that took.
    pub fn shift(&mut self, ix: usize, to: PlaceIx) -> usize {
        let (puzzle, peaks) = (self.puzzle, &self.puzzle.pieces[ix].peaks);
        let (left, taken) = (puzzle.places.get(self.places[ix]), puzzle.places.get(to));
        for &pool in left {
            self.members[pool].retain(|&member| member != ix);
            self.spare[puzzle.cells(pool, peaks)].iter_mut().for_each(|spare| *spare += 1);
            self.total(pool);
        }
        self.overbooked.retain(|&cell| self.spare[cell] < 0);
        for &pool in taken {
            self.members[pool].push(ix);
            for cell in puzzle.cells(pool, peaks) {
                self.spare[cell] -= 1;
                if self.spare[cell] == -1 {
                    self.overbooked.push(cell);
                }
            }
            self.total(pool);
        }
        self.places[ix] = to;
        self.rests_until[ix] = self.turn + self.dice.roll(LONGEST_REST_TURNS + 1);
        (left.len() + taken.len()) * puzzle.stride / 2 + self.overbooked.len()
    }

    /// The cheapest way out of `cell`, with ties settled by the dice.
    fn best_move(&mut self, cell: usize, budget: &mut Budget) -> Option<Move> {
        let puzzle = self.puzzle;
        let (crowded, peak) = (cell / puzzle.stride, cell % puzzle.stride);
        let (mut best, mut lowest, mut ties) = (None, i32::MAX, 0);
        budget.spend(10 + self.members[crowded].len());
        for &ix in &self.members[crowded] {
            let piece = &puzzle.pieces[ix];
            if !piece.peaks.contains(&peak) || self.turn <= self.rests_until[ix] {
                continue;
            }
            let held = puzzle.places.get(self.places[ix]);
            let relief = self.cost(piece, self.places[ix], held);
            for &to in puzzle.choices.get(piece.choices) {
                budget.spend(puzzle.places.get(to).len());
                if puzzle.places.get(to).contains(&crowded) {
                    continue;
                }
                let cost = self.cost(piece, to, held) - relief;
                if cost < lowest {
                    (lowest, ties) = (cost, 0);
                }
                if cost == lowest {
                    ties += 1;
                    if self.dice.roll(ties) == 0 {
                        best = Some(Move { cost, piece: ix, to });
                    }
                }
            }
        }
        best
    }

    /// What a piece that now holds the pools `held` would pay to be in `place`.
    /// Being away from home costs a little, which keeps plans short.
    fn cost(&self, piece: &Piece, place: PlaceIx, held: &[usize]) -> i32 {
        let overbooking = self.puzzle.places.get(place).iter().map(|pool| {
            let totals = if held.contains(pool) { &self.over_totals } else { &self.full_totals };
            let cells = self.puzzle.cells(*pool, &piece.peaks);
            totals[cells.end] - totals[cells.start]
        });
        overbooking.sum::<i32>() + i32::from(place != piece.home)
    }

    fn total(&mut self, pool: usize) {
        let row = self.puzzle.row(pool);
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
