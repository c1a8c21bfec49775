//! Notices when callers keep this node so busy that background work should give way.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use parking_lot::Mutex;

/// A rush is this many calls a second for each core.
const CALLS_A_SECOND: f64 = 5000.0;
/// A write costs about as much as this many other calls.
const WRITE_WEIGHT: u64 = 10;
/// The rate is measured over no less than this.
const SHORTEST_PERIOD: Duration = Duration::from_millis(20);
/// Background work gives way for no longer than this, so that steady load cannot starve it.
const LONGEST_RUSH: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct RushDetector {
    writes: AtomicU64,
    last: Mutex<Option<Sample>>,
}

#[derive(Clone, Copy)]
struct Sample {
    at: Instant,
    load: u64,
    rushed_since: Option<Instant>,
}

impl RushDetector {
    pub(super) fn count_write(&self) {
        self.writes.fetch_add(1, Ordering::Relaxed);
    }

    /// `calls` is how many this node has had in all.
    pub(super) fn is_rushed(&self, calls: u64, cores: usize, now: Instant) -> bool {
        let load = calls + WRITE_WEIGHT * self.writes.load(Ordering::Relaxed);
        let mut last = self.last.lock();
        let last = last.get_or_insert(Sample { at: now, load, rushed_since: None });
        if now - last.at >= SHORTEST_PERIOD {
            let rate = load.saturating_sub(last.load) as f64 / (now - last.at).as_secs_f64();
            let is_busy = rate >= CALLS_A_SECOND * cores as f64;
            let rushed_since = is_busy.then(|| last.rushed_since.unwrap_or(now));
            *last = Sample { at: now, load, rushed_since };
        }
        last.rushed_since.is_some_and(|since| now - since < LONGEST_RUSH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rush_ends_when_calls_slow_down_or_after_a_minute() {
        let (detector, start) = (RushDetector::default(), Instant::now());
        let is_rushed =
            |(seconds, calls)| detector.is_rushed(calls, 1, start + Duration::from_secs(seconds));
        let samples = [(0, 0), (1, 6000), (2, 7000), (3, 13_000), (62, 400_000), (63, 406_000)];
        assert_eq!(samples.map(is_rushed), [false, true, false, true, true, false]);
    }
}
