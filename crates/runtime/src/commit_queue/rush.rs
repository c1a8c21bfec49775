//! Notices when callers are writing so fast that background work should give way.

use std::time::{Duration, Instant};

/// A rush is this many writes in one `PERIOD`, and lasts for a `PERIOD` more.
const WRITES: usize = 20;
const PERIOD: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(super) struct RushDetector {
    /// When the count began.
    since: Option<Instant>,
    writes: usize,
    rushed_at: Option<Instant>,
}

impl RushDetector {
    pub(super) fn count_write(&mut self, now: Instant) {
        if self.since.is_none_or(|since| now - since >= PERIOD) {
            (self.since, self.writes) = (Some(now), 0);
        }
        self.writes += 1;
        if self.writes >= WRITES {
            self.rushed_at = Some(now);
        }
    }

    pub(super) fn is_rushed(&self, now: Instant) -> bool {
        self.rushed_at.is_some_and(|at| now - at < PERIOD)
    }
}
