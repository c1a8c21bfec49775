//! Work counted in steps, so that a search ends at the same place on every machine.

/// A step is about one look at one table: a few nanoseconds.
#[derive(Debug)]
pub(crate) struct Budget {
    steps_left: usize,
}

impl Budget {
    pub(crate) fn new(steps: usize) -> Budget {
        Budget { steps_left: steps }
    }

    pub(crate) fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.steps_left == 0
    }
}
