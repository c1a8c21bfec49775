//! The outside services that this node is set up to use.

use crate::{Facilitator, Geocoder, Model, Processor, Smtp, Twilio, Web, providers::Provider};

#[derive(Default)]
pub struct Integrations {
    /// With no SMTP server, mail goes to the local mailbox.
    pub smtp: Option<Smtp>,
    /// With no service for texts, none are sent.
    pub texts: Option<Twilio>,
    pub web: Web,
    pub model: Option<Model>,
    pub geocoder: Option<Geocoder>,
    pub providers: Vec<Provider>,
    pub cards: Option<Processor>,
    pub x402: Option<Facilitator>,
}

impl Integrations {
    /// The name and any current problem of each service that is set up and that bookings depend on.
    pub fn problems(&self) -> Vec<(String, Option<String>)> {
        let stripe = if let Some(Processor::Stripe(own)) = &self.cards { Some(own) } else { None };
        let own = [
            ("mail", self.smtp.as_ref().map(|own| &own.health)),
            ("texts", self.texts.as_ref().map(|own| &own.health)),
            ("cards", stripe.map(|own| &own.health)),
            ("x402", self.x402.as_ref().map(|own| &own.health)),
        ];
        let providers = self
            .providers
            .iter()
            .map(|provider| (format!("provider:{}", provider.name), provider.connector.health()));
        let all = own
            .into_iter()
            .filter_map(|(name, health)| Some((name.into(), health?)))
            .chain(providers);
        all.map(|(name, health)| (name, health.problem())).collect()
    }
}
