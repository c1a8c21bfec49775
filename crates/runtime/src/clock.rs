//! The time and the randomness that operations use. Tests and sandboxes bring their own.

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

pub trait Clock: Send + Sync {
    fn now(&self) -> Timestamp;
}

pub trait Entropy: Send + Sync {
    fn fill(&self, bytes: &mut [u8]);

    /// Whether the same calls must get the same bytes, as they do from a seed.
    fn is_repeatable(&self) -> bool {
        true
    }
}

pub struct SystemClock;

impl Clock for SystemClock {
    /// The time in whole microseconds, which is the precision that the store keeps.
    fn now(&self) -> Timestamp {
        let now = Timestamp::now();
        now - SignedDuration::from_nanos((now.subsec_nanosecond() % 1000).into())
    }
}

/// A clock that moves only when it is told to.
pub struct SetClock(Mutex<Timestamp>);

impl SetClock {
    pub fn new(now: Timestamp) -> SetClock {
        SetClock(Mutex::new(now))
    }

    pub fn set(&self, now: Timestamp) {
        *self.0.lock() = now;
    }

    pub fn advance(&self, by: SignedDuration) {
        *self.0.lock() += by;
    }
}

impl Clock for SetClock {
    fn now(&self) -> Timestamp {
        *self.0.lock()
    }
}

pub struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn fill(&self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the system gives random bytes");
    }

    fn is_repeatable(&self) -> bool {
        false
    }
}
