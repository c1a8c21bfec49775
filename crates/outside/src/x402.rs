//! An x402 facilitator, which checks a payment and moves the money. Version 2, scheme `exact`.

use maitre_engine::Money;
use reqwest::Client;
use serde_json::{Value, json};
use url::Url;

use crate::{Pulse, http_client, root_cause};

/// Each network's USDC, with the name under which it signs.
const USDC: [(&str, &str, &str); 2] = [
    ("eip155:8453", "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913", "USD Coin"),
    ("eip155:84532", "0x036CbD53842c5426634e7929541eC2318f3dCF7e", "USDC"),
];
const ATOMS_IN_A_CENT: i64 = 10_000;

pub struct Facilitator {
    client: Client,
    pub(crate) pulse: Pulse,
    base: String,
    key: Option<String>,
    /// What one action must be paid with.
    pub requirements: Value,
}

impl Facilitator {
    pub fn new(
        base: &Url,
        key: Option<String>,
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
            "scheme": "exact", "network": network, "amount": (price.amount_minor * ATOMS_IN_A_CENT).to_string(),
            "asset": asset, "payTo": pay_to, "maxTimeoutSeconds": 120, "extra": {"name": name, "version": "2"},
        });
        let client = http_client(base.scheme() == "https").build().map_err(root_cause)?;
        Ok(Facilitator {
            client,
            pulse: Pulse::default(),
            base: base.as_str().trim_end_matches('/').into(),
            key,
            requirements,
        })
    }

    /// `step` is `verify` or `settle`. It is given our own requirements, never the payer's copy.
    pub async fn ask(&self, step: &str, payment: &Value) -> Result<Value, String> {
        let body = json!({"x402Version": 2, "paymentPayload": payment, "paymentRequirements": self.requirements});
        let request = self.client.post(format!("{}/{step}", self.base)).json(&body);
        let request = self.key.iter().fold(request, |request, key| request.bearer_auth(key));
        self.pulse.send(request).await.map_err(root_cause)?.json().await.map_err(root_cause)
    }
}
