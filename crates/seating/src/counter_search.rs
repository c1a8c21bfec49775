//! The search for floors with counters, in two parts. First each party is allotted a table or the
//! counters, whose stools are only counted. Then those at the counters are given runs of stools.

use crate::{
    budget::Budget,
    counter_problem::{CounterProblem, STOOL_POOL},
    exhaustive::Exhaustive,
    finder::Finder,
    problem::{Outcome, PlaceIx},
    prover::{Prover, Verdict},
    rng::Rng,
    row_packer::RowPacker,
};

/// A turn's steps are handed out in this many parts: one to the finder, two to the prover, and
/// one to each allotment that is tried.
const PARTS_OF_A_TURN: usize = 4;
/// Parties sent to a random place after an allotment has failed, so that the next one differs.
const PARTIES_SHAKEN: usize = 8;
const PACKER_SET_UP_STEPS_PER_PARTY: usize = 50;

/// The finder, the prover and the exhaustive search here all work on the merged problem.
pub(crate) struct CounterSearch<'a> {
    counters: &'a CounterProblem<'a>,
    finder: Finder<'a>,
    prover: Prover<'a>,
    exhaustive: Exhaustive<'a>,
    is_disproved: bool,
    /// The latest allotment, and the search for its runs.
    packing: Option<(Vec<PlaceIx>, RowPacker)>,
    rng: Rng,
}

impl<'a> CounterSearch<'a> {
    pub(crate) fn new(counters: &'a CounterProblem<'a>) -> CounterSearch<'a> {
        let merged = counters.merged();
        CounterSearch {
            counters,
            finder: Finder::new(merged),
            prover: Prover::new(merged),
            exhaustive: Exhaustive::new(merged, STOOL_POOL),
            is_disproved: false,
            packing: None,
            rng: Rng::new(),
        }
    }

    /// Takes a turn of `steps` to find a place for each item, starting from the places `near`.
    pub(crate) fn run(
        &mut self,
        near: &[PlaceIx],
        steps: usize,
        budget: &mut Budget,
    ) -> Outcome<Vec<PlaceIx>> {
        let part = steps / PARTS_OF_A_TURN;
        budget.spend(self.finder.jump_to(&self.counters.allotment_of(near)));
        // Once there has been an allotment, there is no use in trying to prove that there is none.
        if self.packing.is_none() && !budget.lend(part, |budget| self.finder.run(budget)) {
            if budget.lend(2 * part, |budget| self.prover.run(budget)) == Verdict::NoRoom {
                self.is_disproved = true;
                return Outcome::Impossible;
            }
            match self.exhaustive.run(self.prover.cell_prices().collect(), budget) {
                Outcome::Found(allotment) => budget.spend(self.finder.jump_to(&allotment)),
                no_allotment => return no_allotment,
            }
        }
        while self.finder.run(budget) && !budget.is_spent() {
            match budget.lend(part, |budget| self.pack_rows(budget)) {
                Outcome::Undecided => budget.lend(part, |budget| self.change_allotment(budget)),
                decided => return decided,
            }
        }
        Outcome::Undecided
    }

    /// The prover, if it was that which showed that there is no room.
    pub(crate) fn proof(&self) -> Option<&Prover<'a>> {
        self.is_disproved.then_some(&self.prover)
    }

    /// Looks for runs for the finder's allotment.
    fn pack_rows(&mut self, budget: &mut Budget) -> Outcome<Vec<PlaceIx>> {
        let (counters, allotment) = (self.counters, self.finder.places());
        budget.spend(PACKER_SET_UP_STEPS_PER_PARTY * allotment.len());
        self.packing.take_if(|(earlier, _)| earlier != allotment);
        let (_, packer) = self
            .packing
            .get_or_insert_with(|| (allotment.to_vec(), counters.packer_for(allotment)));
        match packer.run(budget) {
            Outcome::Found(starts) => {
                counters.places(allotment, &starts).map_or(Outcome::Undecided, Outcome::Found)
            }
            Outcome::Impossible if counters.is_forced(allotment) => Outcome::Impossible,
            Outcome::Impossible | Outcome::Undecided => Outcome::Undecided,
        }
    }

    /// Sends the finder elsewhere: to a wholly new allotment, or a little way off.
    fn change_allotment(&mut self, budget: &mut Budget) {
        if self.rng.below(2) == 0
            && let Outcome::Found(allotment) =
                self.exhaustive.run(self.prover.cell_prices().collect(), budget)
        {
            return budget.spend(self.finder.jump_to(&allotment));
        }
        let merged = self.counters.merged();
        for _ in 0..PARTIES_SHAKEN {
            let ix = self.rng.below(merged.items.len());
            let choices = merged.choices.get(merged.items[ix].choices);
            if let Some(&to) = choices.get(self.rng.below(choices.len())) {
                budget.spend(self.finder.shift(ix, to));
            }
        }
    }
}

#[cfg(test)]
mod tests;
