//! Puts the features together into a running Maitre.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use maitre_booking::{Demand, follow_with_guest_consent, reassign_freed_tables};
use maitre_concierge::{DirectSender, OrderSender};
use maitre_integrations::Integrations;
use maitre_metering::{Metering, follow_with_ledger};
use maitre_notify::{follow_with_mail, follow_with_webhooks};
use maitre_payments::{follow_with_charges, follow_with_payment_links};
use maitre_providers::{ProviderDeadline, check_no_unconfirmed_booking};
use maitre_runtime::{
    Abilities, Clock, Config, Entropy, Hooks, Interceptor, Maitre, SystemClock, SystemEntropy,
};
use maitre_store::Store;
use type_map::concurrent::TypeMap;

use crate::{catalogue::actions, privacy::retention::Retention};

pub struct Settings {
    /// Calls a minute for each key. None turns rate limits off.
    pub rate_limit: Option<NonZeroU32>,
    /// Where callers reach this server. Links and the OAuth issuer come from it.
    pub public_url: String,
    /// None in a process that leaves the outbox to another.
    pub integrations: Option<Integrations>,
    /// This and `interceptor` let a sandbox see, and interfere with, the concierge's orders and
    /// every call.
    pub order_sender: Arc<dyn OrderSender>,
    pub interceptor: Option<Arc<dyn Interceptor>>,
    pub retention: Retention,
    pub metering: Metering,
    /// How long a search waits for a provider.
    pub provider_deadline: Duration,
    pub clock: Arc<dyn Clock>,
    pub entropy: Arc<dyn Entropy>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rate_limit: None,
            public_url: "http://127.0.0.1:8080".into(),
            integrations: None,
            order_sender: Arc::new(DirectSender),
            interceptor: None,
            retention: Retention::default(),
            metering: Metering::default(),
            provider_deadline: ProviderDeadline::default().0,
            clock: Arc::new(SystemClock),
            entropy: Arc::new(SystemEntropy),
        }
    }
}

pub fn start(store: Store, settings: Settings) -> Maitre {
    let Settings {
        rate_limit,
        public_url,
        integrations,
        order_sender,
        interceptor,
        retention,
        metering,
        provider_deadline,
        clock,
        entropy,
    } = settings;
    let mut hooks = Hooks {
        subscribers: vec![
            follow_with_charges,
            follow_with_payment_links,
            follow_with_ledger,
            follow_with_webhooks,
            follow_with_mail,
            follow_with_guest_consent,
            reassign_freed_tables,
        ],
        guest_checks: Vec::new(),
        meter: metering.action_price.map(|_| Box::new(metering) as _),
        interceptor,
    };
    let (mut features, mut abilities) = (TypeMap::new(), Abilities::default());
    if let Some(integrations) = integrations {
        abilities = Abilities {
            sends_texts: integrations.texts.is_some(),
            takes_cards: integrations.cards.is_some(),
        };
        if !integrations.providers.is_empty() {
            hooks.guest_checks.push(check_no_unconfirmed_booking);
        }
        features.insert(integrations);
    }
    features.insert(Demand::default());
    features.insert(ProviderDeadline(provider_deadline));
    features.insert(metering);
    features.insert(order_sender);
    features.insert(retention);
    let catalogue = actions();
    Maitre::new(
        store,
        Config { rate_limit, public_url, clock, entropy, abilities, catalogue, hooks, features },
    )
}
