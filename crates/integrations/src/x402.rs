//! An x402 facilitator, which checks a payment and moves the money. Version 2, scheme `exact`.

use std::time::Duration;

use maitre_engine::Money;
use reqwest::Client;
use serde_json::{Value, json};
use url::Url;

use crate::{CoinbaseKey, Failure, Health, TIMEOUT, http_client, root_cause};

/// Each network, with its USDC contract and the token name that signatures use.
const USDC: [(&str, &str, &str); 2] = [
    ("eip155:8453", "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913", "USD Coin"),
    ("eip155:84532", "0x036CbD53842c5426634e7929541eC2318f3dCF7e", "USDC"),
];
const USDC_UNITS_IN_A_CENT: i64 = 10_000;

/// Settling waits for a block on the chain.
const SETTLE_TIMEOUT: Duration = Duration::from_secs(300);

/// Reasons that come with `success: false` for a transfer that may yet go through.
const PENDING: &str = "settlement_pending";
const UNDECIDED: [&str; 3] =
    [PENDING, "settle_exact_evm_transaction_confirmation_timed_out", "settle_exact_node_failure"];

pub enum FacilitatorKey {
    Bearer(String),
    Coinbase(Box<CoinbaseKey>),
}

/// The result of settling. Each variant holds the facilitator's answer, or one in the same form.
pub enum Settlement {
    Paid(Value),
    Failed(Value),
    /// The money may have moved.
    Unknown(Value),
}

pub struct Facilitator {
    client: Client,
    pub(crate) health: Health,
    base: String,
    key: Option<FacilitatorKey>,
    /// The x402 payment requirements for one action.
    pub requirements: Value,
}

impl Facilitator {
    pub fn new(
        base: &Url,
        key: Option<FacilitatorKey>,
        (network, pay_to): (&str, &str),
        price: Money,
    ) -> Result<Facilitator, String> {
        let known = USDC.iter().find(|(known, ..)| *known == network);
        let (_, asset, name) = known.ok_or("the network must be eip155:8453 or eip155:84532")?;
        if pay_to
            .strip_prefix("0x")
            .and_then(|digits| hex::decode(digits).ok())
            .is_none_or(|bytes| bytes.len() != 20)
        {
            return Err("the address to pay must be 0x and 40 hexadecimal digits".into());
        } else if price.currency != maitre_engine::Currency::USD {
            return Err("it is paid in USDC, so the price must be in USD".into());
        }
        let requirements = json!({
            "scheme": "exact", "network": network, "amount": (price.amount_minor * USDC_UNITS_IN_A_CENT).to_string(),
            "asset": asset, "payTo": pay_to, "maxTimeoutSeconds": 120, "extra": {"name": name, "version": "2"},
        });
        let client = http_client(base.scheme() == "https").connect_timeout(TIMEOUT);
        let client = client.build().map_err(root_cause)?;
        let bearer = if let Some(FacilitatorKey::Bearer(key)) = &key { Some(key) } else { None };
        Ok(Facilitator {
            client,
            health: Health::with_secrets(bearer.cloned()),
            base: base.as_str().trim_end_matches('/').into(),
            key,
            requirements,
        })
    }

    pub async fn verify(&self, payment: &Value) -> Result<bool, Failure> {
        Ok(self.ask("verify", "isValid", payment, TIMEOUT).await?["isValid"] == true)
    }

    pub async fn settle(&self, payment: &Value) -> Settlement {
        let ask = || self.ask("settle", "success", payment, SETTLE_TIMEOUT);
        match ask().await {
            Ok(answer) if answer["success"] == true => Settlement::Paid(answer),
            // Asked again, the facilitator looks up the transfer that it has already sent.
            Ok(answer) if answer["errorReason"] == PENDING => match ask().await {
                Ok(again) if again["success"] == true => Settlement::Paid(again),
                _ => Settlement::Unknown(answer),
            },
            Ok(answer) if UNDECIDED.iter().any(|reason| answer["errorReason"] == *reason) => {
                Settlement::Unknown(answer)
            }
            Ok(answer) => Settlement::Failed(answer),
            Err(Failure::Later(_)) => Settlement::Unknown(self.pending_answer()),
            Err(_) => Settlement::Failed(self.unsettled("unexpected_settle_error")),
        }
    }

    /// What a payer is told while the facilitator has not answered.
    pub fn pending_answer(&self) -> Value {
        self.unsettled(PENDING)
    }

    fn unsettled(&self, reason: &str) -> Value {
        let network = &self.requirements["network"];
        json!({"success": false, "errorReason": reason, "transaction": "", "network": network})
    }

    /// Calls the facilitator, and returns an answer whose field `verdict` is a boolean. The
    /// facilitator gets our own requirements, never the payer's copy. After an error, it may have
    /// acted only if the error is `Failure::Later`.
    async fn ask(
        &self,
        step: &str,
        verdict: &str,
        payment: &Value,
        timeout: Duration,
    ) -> Result<Value, Failure> {
        let unsent = |cause: &dyn ToString| Failure::Down(cause.to_string());
        let url = Url::parse(&format!("{}/{step}", self.base)).map_err(|error| unsent(&error))?;
        let request = self.client.post(url.clone()).timeout(timeout).json(&json!({
            "x402Version": 2, "paymentPayload": payment, "paymentRequirements": self.requirements,
        }));
        let request = match &self.key {
            None => request,
            Some(FacilitatorKey::Bearer(key)) => request.bearer_auth(key),
            Some(FacilitatorKey::Coinbase(key)) => {
                request.bearer_auth(key.token(&url).map_err(|error| unsent(&error))?)
            }
        };
        let response =
            self.health.send(request).await.map_err(|error| match error.is_connect() {
                true => Failure::Down(root_cause(error)),
                false => Failure::Later(root_cause(error)),
            })?;
        let (status, answer) = (response.status(), response.json().await.unwrap_or(Value::Null));
        if answer[verdict].is_boolean() {
            return Ok(answer);
        }
        let words = answer["errorMessage"].as_str().unwrap_or_default();
        let problem = self.health.redact(&format!("It answered {status} {words}"));
        // A 400 is about one payment, which any caller can send.
        if status != 400 {
            self.health.report(&problem);
        }
        let is_refusal = status.is_client_error() && status != 408;
        Err(if is_refusal { Failure::Down(problem) } else { Failure::Later(problem) })
    }
}
