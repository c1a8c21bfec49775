//! Shortens a long plan: sends a moved party back to its own seat, resolves the clash, and keeps
//! the result if it is no worse.

use crate::{
    budget::Budget,
    finder::Finder,
    problem::{PlaceIx, Problem},
    rng::Rng,
};

/// Many short tries do better than a few long ones.
const MOVES_PER_TRY: usize = 10;

/// `best` solves the problem. So does the result, and it moves no more parties than `best` does.
pub(crate) fn shorten(
    problem: &Problem,
    mut best: Vec<PlaceIx>,
    budget: &mut Budget,
) -> Vec<PlaceIx> {
    let (mut finder, mut rng) = (Finder::new(problem), Rng::new());
    let mut moved = away_from_home(problem, &best);
    while let Some(&sent) = moved.get(rng.below(moved.len()))
        && !budget.is_spent()
    {
        budget.spend(finder.jump_to(&best));
        budget.spend(finder.shift(sent, problem.items[sent].home));
        (0..MOVES_PER_TRY).for_each(|_| finder.step(budget));
        if finder.is_solved() {
            let now_moved = away_from_home(problem, finder.places());
            if now_moved.len() <= moved.len() {
                best.copy_from_slice(finder.places());
                moved = now_moved;
            }
        }
    }
    best
}

/// The items that have moved. The request is not counted, as it had no seat before.
fn away_from_home(problem: &Problem, places: &[PlaceIx]) -> Vec<usize> {
    (0..places.len() - 1).filter(|&ix| places[ix] != problem.items[ix].home).collect()
}
