//! Stripe. Cards are typed on its own Checkout pages, so their numbers never come here.

use hmac::{Hmac, KeyInit, Mac};
use maitre_engine::{Card, Money};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use sha2::Sha256;
use url::Url;

use crate::{Failure, Pulse, http_client, root_cause};

/// What is read here is as this version writes it, whatever the account's own.
const VERSION: &str = "2024-06-20";

/// Stripe's shortest, and a minute for the clocks to differ.
const SESSION_SECONDS: i64 = 31 * 60;
const WEBHOOK_TOLERANCE_SECONDS: u64 = 300;

pub struct Stripe {
    client: Client,
    pub(crate) pulse: Pulse,
    base: String,
    key: String,
    webhook_secret: Option<String>,
}

pub enum Processor {
    Stripe(Stripe),
    /// A world's. What becomes of a charge follows from the name of its card.
    Pretend,
}

pub struct Checkout<'a> {
    /// Comes back in webhooks.
    pub id: i64,
    /// With nothing to pay, the card is only saved.
    pub amount: Money,
    pub what: &'a str,
    pub email: Option<&'a str>,
    pub return_url: &'a str,
    pub idempotency_key: &'a str,
}

pub enum Session {
    Open,
    Expired,
    /// With the payment's id, if there was anything to pay.
    Paid(Option<String>, Card),
}

/// Stripe counts these three otherwise than ISO 4217 does.
fn amount(money: Money) -> [(&'static str, String); 2] {
    let currency = money.currency.to_string().to_lowercase();
    let units = match &*currency {
        "isk" | "ugx" => money.amount_minor * 100,
        "mga" => money.amount_minor / 100,
        _ => money.amount_minor,
    };
    [("amount", units.to_string()), ("currency", currency)]
}

fn id(value: &Value) -> Result<String, Failure> {
    let id = value.as_str().or(value["id"].as_str());
    let is_plain = |id: &&str| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    id.filter(is_plain).map(String::from).ok_or(Failure::Later("its answer has no id".into()))
}

impl Stripe {
    pub fn new(base: &Url, key: String, webhook_secret: Option<String>) -> Result<Stripe, String> {
        let client = http_client(base.scheme() == "https").build().map_err(root_cause)?;
        Ok(Stripe {
            client,
            pulse: Pulse::default(),
            base: format!("{}/v1", base.as_str().trim_end_matches('/')),
            key,
            webhook_secret,
        })
    }

    async fn send(&self, request: RequestBuilder) -> Result<Value, Failure> {
        let sent =
            self.pulse.send(request.bearer_auth(&self.key).header("stripe-version", VERSION)).await;
        let response = sent.map_err(|error| Failure::Later(root_cause(error)))?;
        let (status, body) =
            (response.status().as_u16(), response.json::<Value>().await.unwrap_or_default());
        let code =
            body["error"]["code"].as_str().map_or_else(|| format!("status {status}"), String::from);
        match status {
            200..300 => Ok(body),
            400 | 402 | 404 => Err(Failure::Never(code)),
            _ => Err(Failure::Later(code)),
        }
    }

    async fn get(&self, path: &str) -> Result<Value, Failure> {
        self.send(self.client.get(format!("{}/{path}", self.base))).await
    }

    async fn post(&self, path: &str, key: &str, form: &[(&str, String)]) -> Result<Value, Failure> {
        self.send(
            self.client
                .post(format!("{}/{path}", self.base))
                .header("idempotency-key", key)
                .form(form),
        )
        .await
    }

    /// Gives the session's id and its page.
    pub async fn open(&self, checkout: &Checkout<'_>) -> Result<(String, String), Failure> {
        let (key, email) =
            (checkout.idempotency_key, checkout.email.map(|email| ("email", email.into())));
        let customer =
            id(&self.post("customers", &format!("{key}_customer"), email.as_slice()).await?)?;
        let ([(_, units), (_, currency)], ours) =
            (amount(checkout.amount), checkout.id.to_string());
        let mut form = vec![
            ("customer", customer),
            ("payment_method_types[0]", "card".into()),
            ("success_url", checkout.return_url.into()),
            ("cancel_url", checkout.return_url.into()),
            ("expires_at", (jiff::Timestamp::now().as_second() + SESSION_SECONDS).to_string()),
            ("metadata[maitre_checkout]", ours.clone()),
        ];
        match checkout.amount.amount_minor {
            0 => form.extend([
                ("mode", "setup".into()),
                ("setup_intent_data[metadata][maitre_checkout]", ours),
            ]),
            _ => form.extend([
                ("mode", "payment".into()),
                ("line_items[0][quantity]", "1".into()),
                ("line_items[0][price_data][currency]", currency),
                ("line_items[0][price_data][unit_amount]", units),
                ("line_items[0][price_data][product_data][name]", checkout.what.into()),
                ("payment_intent_data[setup_future_usage]", "off_session".into()),
                ("payment_intent_data[metadata][maitre_checkout]", ours),
            ]),
        }
        let session = self.post("checkout/sessions", key, &form).await?;
        let url = session["url"].as_str().ok_or(Failure::Later("its answer has no page".into()))?;
        Ok((id(&session)?, url.into()))
    }

    pub async fn session(&self, session: &str) -> Result<Session, Failure> {
        let session = self.get(&format!("checkout/sessions/{session}")).await?;
        let payment = id(&session["payment_intent"]).ok();
        let intent = match (session["status"].as_str(), &payment) {
            (Some("expired"), _) => return Ok(Session::Expired),
            (Some("complete"), Some(payment)) => format!("payment_intents/{payment}"),
            (Some("complete"), None) => format!("setup_intents/{}", id(&session["setup_intent"])?),
            _ => return Ok(Session::Open),
        };
        let intent = self.get(&intent).await?;
        if intent["status"] != "succeeded" {
            return Ok(Session::Open);
        }
        let method = id(&intent["payment_method"])?;
        let face = self.get(&format!("payment_methods/{method}")).await?["card"].take();
        let card = serde_json::from_value(
            json!({"customer": id(&session["customer"])?, "method": method, "face": face}),
        );
        Ok(Session::Paid(
            payment,
            card.map_err(|_| Failure::Later("its answer has no card".into()))?,
        ))
    }

    /// The checkout that a webhook is about. None if it is not Stripe's, or is too old.
    pub fn read_webhook(&self, signatures: &str, body: &[u8]) -> Option<Option<i64>> {
        let parts =
            |name| signatures.split(',').filter_map(move |part| part.trim().strip_prefix(name));
        let time = parts("t=").next()?;
        let mac = Hmac::<Sha256>::new_from_slice(self.webhook_secret.as_ref()?.as_bytes()).ok()?;
        let mac = mac.chain_update(format!("{time}.")).chain_update(body);
        let is_signed = parts("v1=")
            .filter_map(|given| hex::decode(given).ok())
            .any(|given| mac.clone().verify_slice(&given).is_ok());
        let is_fresh = time.parse::<i64>().ok()?.abs_diff(jiff::Timestamp::now().as_second())
            <= WEBHOOK_TOLERANCE_SECONDS;
        let event: Value = serde_json::from_slice(body).ok().filter(|_| is_signed && is_fresh)?;
        Some(
            event["data"]["object"]["metadata"]["maitre_checkout"]
                .as_str()
                .and_then(|id| id.parse().ok()),
        )
    }
}

impl Processor {
    /// Gives the payment's id. Sent again under one key within a day, it charges once.
    pub async fn charge(
        &self,
        card: &Card,
        money: Money,
        key: &str,
        is_fee: bool,
    ) -> Result<String, Failure> {
        let Processor::Stripe(stripe) = self else {
            let declines = is_fee && card.method == "declined_later";
            return if declines {
                Err(Failure::Never("card_declined".into()))
            } else {
                Ok(format!("pi_{key}"))
            };
        };
        let ours = [
            ("customer", &*card.customer),
            ("payment_method", &card.method),
            ("metadata[maitre_charge]", key),
        ];
        let how =
            [("payment_method_types[0]", "card"), ("confirm", "true"), ("off_session", "true")];
        let form: Vec<_> = ours
            .into_iter()
            .chain(how)
            .map(|(name, value)| (name, value.into()))
            .chain(amount(money))
            .collect();
        let intent = stripe.post("payment_intents", key, &form).await?;
        match intent["status"].as_str() {
            Some("succeeded") => id(&intent),
            Some(status @ ("requires_action" | "requires_payment_method" | "canceled")) => {
                Err(Failure::Never(status.into()))
            }
            _ => Err(Failure::Later("it has not succeeded yet".into())),
        }
    }

    pub async fn refund(&self, payment: &str, money: Money, key: &str) -> Result<String, Failure> {
        let Processor::Stripe(stripe) = self else { return Ok(format!("re_{key}")) };
        let [units, _] = amount(money);
        let form =
            [("payment_intent", payment.into()), units, ("metadata[maitre_charge]", key.into())];
        let refund = stripe.post("refunds", key, &form).await?;
        // One that is pending waits for the account's balance, and Stripe sees it through.
        if refund["status"] == "failed" || refund["status"] == "canceled" {
            Err(Failure::Never("failed".into()))
        } else {
            id(&refund)
        }
    }
}
