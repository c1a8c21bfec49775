//! What an operator watches: Prometheus metrics for the whole process, and a log line for a call.

use std::{sync::LazyLock, time::Duration};

use maitre_engine::Rid;
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use super::{Call, Maitre, outbox_worker::CHANNELS};
use crate::{Caller, Code, Error, Result};

const SLOW: Duration = Duration::from_secs(1);

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub(super) struct Metrics {
    calls: Family<Labels<3>, Counter>,
    call_seconds: Family<Labels<1>, Histogram>,
    pub commit_seconds: Histogram,
}

pub(super) static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
    let seconds: fn() -> Histogram = || Histogram::new(exponential_buckets(0.00025, 4.0, 8));
    let call_seconds = Family::new_with_constructor(seconds);
    Metrics { calls: Family::default(), call_seconds, commit_seconds: seconds() }
});

/// Nothing that a caller sent goes into a label or a line.
pub(super) fn observe(call: &Call, rid: Option<Rid>, outcome: &'static str, took: Duration) {
    let (operation, door) = (call.action.spec.name, call.actor.door.name());
    METRICS
        .calls
        .get_or_create(&[("operation", operation), ("door", door), ("outcome", outcome)])
        .inc();
    METRICS.call_seconds.get_or_create(&[("operation", operation)]).observe(took.as_secs_f64());
    let (request_id, caller) = (&*call.actor.request_id, &**call.actor.caller.id());
    let (rid, micros) = (rid.map(|rid| rid.0), took.as_micros() as u64);
    if took >= SLOW {
        tracing::warn!(request_id, operation, door, caller, rid, outcome, micros, "slow call");
    } else {
        tracing::debug!(request_id, operation, door, caller, rid, outcome, micros, "call");
    }
}

impl Maitre {
    /// In the OpenMetrics text format.
    pub async fn metrics(&self, caller: &Caller) -> Result<String> {
        if !caller.is_admin() {
            let refusal = Error::new(Code::Forbidden, "This needs a key of scope admin.");
            return Err(if caller.is_anonymous() { Error::key_needed() } else { refusal });
        }
        let (mut registry, core) = (Registry::with_prefix("maitre"), &self.0);
        registry.register("calls", "Calls that were answered", METRICS.calls.clone());
        registry.register("call_seconds", "How long calls took", METRICS.call_seconds.clone());
        registry.register(
            "commit_seconds",
            "How long transactions took",
            METRICS.commit_seconds.clone(),
        );
        let unknown = self
            .blocking(|core| Ok(core.store.read(|tx| tx.unsettled_reservations(None))?))
            .await?;
        let gauges = [
            ("orders_unknown", "Orders to providers that are not settled", unknown.len() as i64),
            ("writes_waiting", "Writes in the queue", core.queue.len() as i64),
            (
                "audit_waiting",
                "Reads and refusals that are yet to be recorded",
                core.journal.len() as i64,
            ),
            ("cache_bytes", "An estimate of the pages in memory", core.cache.bytes() as i64),
        ];
        for (name, help, value) in gauges {
            registry.register(name, help, ConstGauge::new(value));
        }
        let lags = Family::<[(&str, String); 1], Gauge>::default();
        for channel in CHANNELS {
            let oldest =
                self.blocking(move |core| Ok(core.store.read(|tx| tx.oldest_due(channel))?));
            let lag = oldest.await?.map_or(0, |due| (self.now() - due).as_secs().max(0));
            lags.get_or_create(&[("channel", format!("{channel:?}").to_lowercase())]).set(lag);
        }
        registry.register("outbox_lag_seconds", "How overdue the oldest delivery is", lags);
        let mut text = String::new();
        encode(&mut text, &registry).map_err(Error::internal)?;
        Ok(text)
    }
}
