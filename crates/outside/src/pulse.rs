//! Whether each outside service answered the last call that this node made to it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use reqwest::{RequestBuilder, Response};

use crate::{Outside, Processor};

#[derive(Default)]
pub(crate) struct Pulse {
    has_failed: AtomicBool,
}

impl Pulse {
    pub fn note(&self, has_answered: bool) {
        self.has_failed.store(!has_answered, Relaxed);
    }

    /// A service that turns our credentials away is as good as down.
    pub async fn send(&self, request: RequestBuilder) -> reqwest::Result<Response> {
        let sent = request.send().await;
        self.note(sent.as_ref().is_ok_and(|sent| !matches!(sent.status().as_u16(), 401 | 500..)));
        sent
    }
}

impl Outside {
    /// Each service that is set up and that bookings rest on, by name.
    pub fn answering(&self) -> Vec<(String, bool)> {
        let stripe = if let Some(Processor::Stripe(own)) = &self.cards { Some(own) } else { None };
        let own = [
            ("mail", self.smtp.as_ref().map(|own| &own.pulse)),
            ("texts", self.texts.as_ref().map(|own| &own.pulse)),
            ("cards", stripe.map(|own| &own.pulse)),
            ("x402", self.x402.as_ref().map(|own| &own.pulse)),
        ];
        let providers = self
            .providers
            .iter()
            .map(|provider| (format!("provider:{}", provider.name), provider.connector.pulse()));
        let all = own
            .into_iter()
            .filter_map(|(name, pulse)| Some((name.into(), pulse?)))
            .chain(providers);
        all.map(|(name, pulse)| (name, !pulse.has_failed.load(Relaxed))).collect()
    }
}
