//! What an operator watches: Prometheus metrics for the whole process, and a log line for a call.

use std::{
    sync::{LazyLock, OnceLock},
    time::Duration,
};

use maitre_engine::Rid;
use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::actor::{Actor, Door};

const SLOW: Duration = Duration::from_secs(1);

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub(crate) struct Metrics {
    calls: Family<Labels<3>, Counter>,
    call_seconds: Family<Labels<1>, Histogram>,
    pub commit_seconds: Histogram,
}

pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
    let seconds: fn() -> Histogram = || Histogram::new(exponential_buckets(0.00025, 4.0, 8));
    let call_seconds = Family::new_with_constructor(seconds);
    Metrics { calls: Family::default(), call_seconds, commit_seconds: seconds() }
});

/// One operation's metrics. It keeps those that nearly every call uses, since finding one by its
/// labels takes a lock and a hash.
#[derive(Debug)]
pub(crate) struct CallMetrics {
    operation: &'static str,
    seconds: OnceLock<Histogram>,
    successes_by_door: [OnceLock<Counter>; Door::COUNT],
}

impl CallMetrics {
    pub(crate) fn new(operation: &'static str) -> CallMetrics {
        CallMetrics { operation, seconds: OnceLock::new(), successes_by_door: Default::default() }
    }

    /// Counts, times and logs a call. Nothing that a caller sent goes into a label or a log line.
    pub(crate) fn observe(
        &self,
        actor: &Actor,
        rid: Option<Rid>,
        outcome: &'static str,
        took: Duration,
    ) {
        let (operation, door) = (self.operation, actor.door.name());
        let labels = [("operation", operation), ("door", door), ("outcome", outcome)];
        let counter = || METRICS.calls.get_or_create(&labels).clone();
        match self.successes_by_door.get(actor.door as usize).filter(|_| outcome == "ok") {
            Some(successes) => successes.get_or_init(counter).inc(),
            None => counter().inc(),
        };
        let seconds = || METRICS.call_seconds.get_or_create(&[("operation", operation)]).clone();
        self.seconds.get_or_init(seconds).observe(took.as_secs_f64());
        let (request_id, caller) = (&*actor.request_id, &**actor.caller.id());
        let (rid, micros) = (rid.map(|rid| rid.0), took.as_micros() as u64);
        // A command, such as an import or filling the demo, is expected to take a while.
        if took >= SLOW && actor.door != Door::CommandLine {
            tracing::warn!(request_id, operation, door, caller, rid, outcome, micros, "slow call");
        } else {
            tracing::debug!(request_id, operation, door, caller, rid, outcome, micros, "call");
        }
    }
}

/// Adds the metrics of calls and commits.
pub fn register_call_metrics(registry: &mut Registry) {
    registry.register("calls", "Calls that were answered", METRICS.calls.clone());
    registry.register("call_seconds", "How long calls took", METRICS.call_seconds.clone());
    registry.register(
        "commit_seconds",
        "How long transactions took",
        METRICS.commit_seconds.clone(),
    );
}
