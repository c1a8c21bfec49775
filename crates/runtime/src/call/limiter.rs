//! Rate limits. Calls are counted in one-minute windows, each of which starts with a caller's first
//! call.

use std::{num::NonZeroU32, sync::Arc};

use jiff::Timestamp;
use maitre_engine::CallerId;
use parking_lot::Mutex;
use quick_cache::sync::Cache;

use crate::{bounded_cache::cache_of, caller::Caller};

const CALLERS: usize = 100_000;

/// How much of its rate limit a caller has left after a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    pub limit: u32,
    pub remaining: u32,
    pub reset_seconds: u32,
    pub exceeded: bool,
}

impl Quota {
    pub const WINDOW_SECONDS: u32 = 60;
}

#[derive(Default)]
struct Window {
    ends_second: i64,
    calls: u32,
}

pub(crate) struct Limiter {
    per_key: Option<NonZeroU32>,
    windows: Cache<CallerId, Arc<Mutex<Window>>>,
}

impl Limiter {
    pub(crate) fn new(per_key: Option<NonZeroU32>) -> Limiter {
        Limiter { per_key, windows: cache_of(CALLERS) }
    }

    /// An address is counted apart at the host stand, so that guests on a restaurant's own network do
    /// not use up the calls with which its staff sign in.
    pub(crate) fn count(
        &self,
        caller: &Caller,
        is_at_stand: bool,
        now: Timestamp,
    ) -> Option<Quota> {
        let per_key = self.per_key?.get();
        // An address gets a tenth of a key's limit, but not so little that nobody could book.
        let limit =
            if caller.is_vouched_for() { per_key } else { (per_key / 10).max(per_key.min(60)) };
        let at_stand = (is_at_stand && caller.is_anonymous())
            .then(|| CallerId::stored(format!("{} at the stand", caller.id())));
        let id = at_stand.as_ref().unwrap_or(caller.id());
        let window = self.windows.get_or_insert_with(id, || Ok::<_, ()>(Arc::default()));
        let (window, second) = (window.ok()?, now.as_second());
        let mut window = window.lock();
        if !(1..=i64::from(Quota::WINDOW_SECONDS)).contains(&(window.ends_second - second)) {
            *window = Window { ends_second: second + i64::from(Quota::WINDOW_SECONDS), calls: 0 };
        }
        window.calls = window.calls.saturating_add(1);
        Some(Quota {
            limit,
            remaining: limit.saturating_sub(window.calls),
            reset_seconds: (window.ends_second - second) as u32,
            exceeded: window.calls > limit,
        })
    }
}
