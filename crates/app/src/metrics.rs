//! The metrics that an operator scrapes.

use maitre_notify::CHANNELS;
use maitre_runtime::{
    Caller, Code, Error, Maitre, Result, register_call_metrics, register_memory_metrics,
};
use maitre_store::tables::{outbox, reservations};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        family::Family,
        gauge::{ConstGauge, Gauge},
    },
    registry::Registry,
};

/// All the metrics, in the OpenMetrics text format. Only an admin may read them.
pub async fn render_metrics(maitre: &Maitre, caller: &Caller) -> Result<String> {
    if !caller.is_admin() {
        let refusal = Error::new(Code::Forbidden, "This needs a key of scope admin.");
        return Err(if caller.is_anonymous() { Error::key_needed() } else { refusal });
    }
    let mut registry = Registry::with_prefix("maitre");
    register_call_metrics(&mut registry);
    let unknown =
        maitre.read(|tx| reservations::with_unconfirmed_order(tx, None)).await?.len() as i64;
    registry.register(
        "orders_unknown",
        "Orders to providers that are not settled",
        ConstGauge::new(unknown),
    );
    register_memory_metrics(&mut registry, maitre);
    let lags = Family::<[(&str, String); 1], Gauge>::default();
    for channel in CHANNELS {
        let oldest = maitre.read(move |tx| outbox::oldest_due(tx, channel));
        let lag = oldest.await?.map_or(0, |due| (maitre.now() - due).as_secs().max(0));
        lags.get_or_create(&[("channel", format!("{channel:?}").to_lowercase())]).set(lag);
    }
    registry.register("outbox_lag_seconds", "How overdue the oldest delivery is", lags);
    let mut text = String::new();
    encode(&mut text, &registry).map_err(Error::internal)?;
    Ok(text)
}
