//! Sends requests to Stripe's API, and sorts its errors.

use std::sync::Mutex;

use maitre_engine::Money;
use reqwest::{Client, RequestBuilder};
use serde_json::Value;
use url::Url;

use crate::{Health, http_client, root_cause};

/// The API version that is asked for, whatever the account's default. It is the first with
/// `managed_payments`.
const VERSION: &str = "2026-04-22.dahlia";

pub(super) const SESSIONS: &str = "checkout/sessions";

/// Refusals that are about one payment, and say nothing of the account.
const ABOUT_ONE_PAYMENT: [&str; 5] = [
    "amount_too_small",
    "charge_already_refunded",
    "charge_disputed",
    "refund_disputed_payment",
    "resource_missing",
];

pub struct Stripe {
    client: Client,
    pub(crate) health: Health,
    /// Why the last Checkout session was refused. Only a session that opens clears this.
    checkout_problem: Mutex<Option<String>>,
    base: String,
    key: String,
    pub(super) webhook_secret: Option<String>,
}

pub enum Processor {
    Stripe(Stripe),
    /// The sandbox's fake processor. The name of the card decides whether a charge succeeds.
    Pretend,
}

/// Why a call did not succeed. Each holds Stripe's code for that, or else the cause in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardFailure {
    /// The card's bank said no, or wants the cardholder to authenticate.
    Declined(String),
    /// Stripe did not act, and sending the call again would not help.
    Refused(String),
    /// Stripe did not act, and the call may work later: the key is wrong, or Stripe was not
    /// reached.
    NotSent(String),
    /// Stripe may have acted.
    Unanswered(String),
}

impl CardFailure {
    pub fn cause(&self) -> &str {
        use CardFailure::{Declined, NotSent, Refused, Unanswered};
        let (Declined(cause) | Refused(cause) | NotSent(cause) | Unanswered(cause)) = self;
        cause
    }
}

type Form<'a> = Vec<(&'a str, String)>;

/// An amount and a currency in Stripe's form. Its minor units differ from ISO 4217 for three
/// currencies.
pub(super) fn amount_and_currency(money: Money) -> (String, String) {
    let currency = money.currency.to_string().to_lowercase();
    let units = match &*currency {
        "isk" | "ugx" => money.amount_minor * 100,
        "mga" => money.amount_minor / 100,
        _ => money.amount_minor,
    };
    (units.to_string(), currency)
}

/// The id of a Stripe object, whether or not the object is expanded. It is checked to be safe in a
/// URL's path.
pub(super) fn id(value: &Value) -> Result<String, CardFailure> {
    let id = value.as_str().or(value["id"].as_str());
    let is_plain = |id: &&str| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let missing = CardFailure::Unanswered("its answer has no id".into());
    id.filter(is_plain).map(String::from).ok_or(missing)
}

impl Stripe {
    pub fn new(base: &Url, key: String, webhook_secret: Option<String>) -> Result<Stripe, String> {
        Ok(Stripe {
            client: http_client(base.scheme() == "https").build().map_err(root_cause)?,
            health: Health::with_secrets([key.clone()]),
            checkout_problem: Mutex::default(),
            base: format!("{}/v1", base.as_str().trim_end_matches('/')),
            key,
            webhook_secret,
        })
    }

    /// Makes a call that changes nothing. An error is in Stripe's words, and may be those of an earlier
    /// refusal to open a checkout.
    pub async fn try_account(&self) -> Result<(), String> {
        let failure = self.get("disputes?limit=1").await.err();
        self.health.problem().or(failure.map(|it| it.cause().into())).map_or(Ok(()), Err)
    }

    pub fn is_in_test_mode(&self) -> bool {
        self.key.starts_with("sk_test_") || self.key.starts_with("rk_test_")
    }

    pub fn takes_webhooks(&self) -> bool {
        self.webhook_secret.is_some()
    }

    pub(super) async fn get(&self, path: &str) -> Result<Value, CardFailure> {
        self.send(self.client.get(format!("{}/{path}", self.base)), false).await
    }

    pub(super) async fn post(
        &self,
        path: &str,
        key: &str,
        form: Form<'_>,
    ) -> Result<Value, CardFailure> {
        let request = self.client.post(format!("{}/{path}", self.base));
        let request = request.header("idempotency-key", key).form(&form);
        self.send(request, path == SESSIONS).await
    }

    async fn send(
        &self,
        request: RequestBuilder,
        opens_checkout: bool,
    ) -> Result<Value, CardFailure> {
        let request = request.bearer_auth(&self.key).header("stripe-version", VERSION);
        let response =
            self.health.send(request).await.map_err(|error| match error.is_connect() {
                true => CardFailure::NotSent(root_cause(error)),
                false => CardFailure::Unanswered(root_cause(error)),
            })?;
        let (status, body) =
            (response.status().as_u16(), response.json::<Value>().await.unwrap_or_default());
        let code =
            body["error"]["code"].as_str().map_or_else(|| format!("status {status}"), String::from);
        let message = self.health.redact(body["error"]["message"].as_str().unwrap_or(&code));
        if status >= 300 {
            tracing::warn!(status, code, "Stripe refused a call: {message}");
        }
        let is_about_account = !matches!(status, 200..300 | 402 | 404)
            && (opens_checkout || !ABOUT_ONE_PAYMENT.contains(&&*code));
        self.report(is_about_account.then_some(message), opens_checkout);
        match status {
            200..300 => Ok(body),
            402 => Err(CardFailure::Declined(code)),
            400 | 404 => Err(CardFailure::Refused(code)),
            401 | 403 | 429 => Err(CardFailure::NotSent(code)),
            _ => Err(CardFailure::Unanswered(code)),
        }
    }

    fn report(&self, problem: Option<String>, opens_checkout: bool) {
        let Ok(mut checkout_problem) = self.checkout_problem.lock() else { return };
        if opens_checkout {
            checkout_problem.clone_from(&problem);
        }
        if let Some(problem) = problem.as_ref().or(checkout_problem.as_ref()) {
            self.health.report(problem);
        }
    }
}
