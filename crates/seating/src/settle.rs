//! Shortens a long plan: sends a moved party home, mends the clash, and keeps what is no worse.

use crate::budget::Budget;
use crate::dice::Dice;
use crate::puzzle::{PlaceIx, Puzzle};
use crate::shuffle::Shuffle;

/// Many short tries do better than a few long ones.
const MENDING_TURNS: usize = 10;

/// `best` is an answer to the puzzle. So is the result, with no more parties away from home.
pub(crate) fn settle(puzzle: &Puzzle, mut best: Vec<PlaceIx>, mut budget: Budget) -> Vec<PlaceIx> {
    let (mut shuffle, mut dice) = (Shuffle::new(puzzle), Dice::new());
    let mut moved = away_from_home(puzzle, &best);
    while let Some(&sent) = moved.get(dice.roll(moved.len()))
        && !budget.is_spent()
    {
        budget.spend(shuffle.jump_to(&best));
        budget.spend(shuffle.shift(sent, puzzle.pieces[sent].home));
        (0..MENDING_TURNS).for_each(|_| shuffle.step(&mut budget));
        if shuffle.is_solved() {
            let now_moved = away_from_home(puzzle, shuffle.places());
            if now_moved.len() <= moved.len() {
                best.copy_from_slice(shuffle.places());
                moved = now_moved;
            }
        }
    }
    best
}

/// The request has no home to be away from.
fn away_from_home(puzzle: &Puzzle, places: &[PlaceIx]) -> Vec<usize> {
    (0..places.len() - 1).filter(|&ix| places[ix] != puzzle.pieces[ix].home).collect()
}
