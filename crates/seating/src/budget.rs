//! Work counted in steps, so that a search ends at the same place on every machine.

/// The steps of one stage of a search. A step is about one look at one table: a few nanoseconds.
#[derive(Debug)]
pub(crate) struct Budget {
    steps_left: usize,
}

impl Budget {
    pub(crate) fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }

    /// Runs `work` on at most `steps` of this budget.
    pub(crate) fn lend<T>(&mut self, steps: usize, work: impl FnOnce(&mut Budget) -> T) -> T {
        let lent = steps.min(self.steps_left);
        let mut part = Budget { steps_left: lent };
        let result = work(&mut part);
        self.spend(lent - part.steps_left);
        result
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.steps_left == 0
    }
}

/// The steps that a caller can spare for its searches. It never changes an answer: a search that
/// needs more stops with [`TooLong`].
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    steps: usize,
    steps_used: usize,
}

/// A search needs more steps than its [`Allowance`] has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

impl Allowance {
    pub const UNLIMITED: Allowance = Allowance::new(usize::MAX);

    pub const fn new(steps: usize) -> Allowance {
        Allowance { steps, steps_used: 0 }
    }

    pub fn steps_used(&self) -> usize {
        self.steps_used
    }

    /// Pays in advance for work of a known size.
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), TooLong> {
        let used = self.steps_used.checked_add(steps).filter(|&used| used <= self.steps);
        self.steps_used = used.ok_or(TooLong)?;
        Ok(())
    }

    /// Runs a stage on a budget of `steps`. Fails if the allowance ran out before that budget did.
    pub(crate) fn run<T>(
        &mut self,
        steps: usize,
        stage: impl FnOnce(&mut Budget) -> T,
    ) -> Result<T, TooLong> {
        let granted = steps.min(self.steps - self.steps_used);
        let mut budget = Budget { steps_left: granted };
        let result = stage(&mut budget);
        self.steps_used += granted - budget.steps_left;
        if granted < steps && budget.is_spent() { Err(TooLong) } else { Ok(result) }
    }
}
