//! Every call that Maitre makes to another machine. None is made inside a transaction.

mod advisers;
mod coinbase;
mod failure;
mod guard;
mod health;
mod http;
mod mail;
pub mod providers;
mod redact;
mod services;
mod stripe;
mod texts;
mod web;
mod x402;

pub use advisers::{Geocoder, Hit, Model};
pub use coinbase::CoinbaseKey;
pub use failure::Failure;
use failure::UNCONFIRMED;
pub use guard::Guard;
use health::Health;
use http::innermost_cause;
pub use http::{TIMEOUT, http_client, root_cause};
pub use mail::{Letter, Smtp};
pub use redact::redact;
pub use services::Integrations;
pub use stripe::{
    CardFailure, Checkout, Dispute, DisputeState, Processor, RefundState, Session, Stripe,
    StripeEvent,
};
pub use texts::{Sender, Twilio};
pub use web::{Web, Webhook};
pub use x402::{Facilitator, FacilitatorKey, Settlement};
