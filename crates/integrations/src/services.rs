//! The outside services that this node is set up to use.

use crate::{Facilitator, Geocoder, Model, Processor, Smtp, Twilio, Web, providers::Provider};

#[derive(Default)]
pub struct Integrations {
    /// With none, mail goes to the local mailbox.
    pub smtp: Option<Smtp>,
    /// With none, no texts are sent.
    pub texts: Option<Twilio>,
    pub web: Web,
    pub model: Option<Model>,
    pub geocoder: Option<Geocoder>,
    pub providers: Vec<Provider>,
    pub cards: Option<Processor>,
    pub x402: Option<Facilitator>,
}

impl Integrations {
    /// Each service that is set up and that bookings rest on: its name, and any problem.
    pub fn problems(&self) -> Vec<(String, Option<String>)> {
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
        all.map(|(name, pulse)| (name, pulse.problem())).collect()
    }
}
