//! Every call that Maitre makes to another machine. None is made inside a transaction.

mod advisers;
mod coinbase;
mod guard;
mod mail;
pub mod providers;
mod pulse;
mod redact;
mod stripe;
mod texts;
mod web;
mod x402;

use std::{error::Error, time::Duration};

pub use advisers::{Geocoder, Hit, Model};
pub use coinbase::CoinbaseKey;
pub use guard::Guard;
pub use mail::{Letter, Smtp};
use pulse::Pulse;
pub use redact::redact;
pub use stripe::{
    CardFailure, Checkout, Dispute, DisputeState, Processor, RefundState, Session, Stripe,
    StripeEvent,
};
pub use texts::Twilio;
pub use web::{Web, Webhook};
pub use x402::{Facilitator, FacilitatorKey, Settlement};

/// The longest that a call may take, unless its service has a limit of its own.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// For a mail or a text that got no answer. Sending it again could give the guest two.
const UNCONFIRMED: &str = "it was sent but not confirmed, so it may have arrived";

#[derive(Default)]
pub struct Integrations {
    /// With none, mail goes to the local mailbox.
    pub smtp: Option<Smtp>,
    /// With none, no texts are sent.
    pub texts: Option<Twilio>,
    pub web: Web,
    pub model: Option<Model>,
    pub geocoder: Option<Geocoder>,
    pub providers: Vec<providers::Provider>,
    pub cards: Option<Processor>,
    pub x402: Option<Facilitator>,
}

/// Why something was not delivered, in words for the delivery log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The fault is the service's or the sender's, so it waits for as long as that lasts.
    Down(String),
    /// This one may work later.
    Later(String),
    /// This one must not be sent again.
    Never(String),
}

/// The start of every HTTP client. It follows no redirects, which could lead anywhere.
pub fn http_client(uses_tls: bool) -> reqwest::ClientBuilder {
    #[expect(deprecated, reason = "the other provider adds minutes to every build")]
    drop(rustls::crypto::ring::default_provider().install_default());
    let client = reqwest::Client::builder().timeout(TIMEOUT).user_agent("Maitre");
    let client = client.redirect(reqwest::redirect::Policy::none());
    // A proxy would see the credentials, and the machine's certificates are slow to load.
    if uses_tls { client } else { client.no_proxy().tls_certs_only([]) }
}

/// The cause at the bottom of an HTTP error. It leaves out the URL, which may hold a secret.
pub fn root_cause(error: reqwest::Error) -> String {
    innermost_cause(&error.without_url())
}

fn innermost_cause(error: &dyn Error) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}
