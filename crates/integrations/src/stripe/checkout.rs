//! Checkout sessions: Stripe's own page, on which a guest pays or leaves a card.

use maitre_engine::{Card, Money};
use serde_json::json;

use super::client::{CardFailure, SESSIONS, Stripe, amount_and_currency, id};

/// The shortest session that Stripe allows, plus a minute in case the clocks differ.
const SESSION_SECONDS: i64 = 31 * 60;

pub struct Checkout<'a> {
    /// Our id for the checkout, which Stripe's webhooks repeat.
    pub id: i64,
    /// With nothing to pay, the card is only saved.
    pub amount: Money,
    /// The connected account that sells, and is paid. The card stays with the server's own account,
    /// so that it can be used at any venue.
    pub account: Option<&'a str>,
    pub what: &'a str,
    pub email: Option<&'a str>,
    /// Where a guest who has paid goes next, and where one who turns back does.
    pub success_url: &'a str,
    pub cancel_url: &'a str,
    pub idempotency_key: &'a str,
}

#[derive(Clone)]
pub enum Session {
    Open,
    Expired,
    /// The payment's id, if there was anything to pay, and the saved card.
    Paid(Option<String>, Card),
}

impl Stripe {
    /// Gives the session's id and its page.
    pub async fn open(&self, checkout: &Checkout<'_>) -> Result<(String, String), CardFailure> {
        let key = checkout.idempotency_key;
        // The address only fills in Stripe's form, so one that Stripe might refuse is left out.
        let email = checkout.email.filter(|email| email.is_ascii());
        let customer = email.map(|email| ("email", email.into())).into_iter().collect();
        let customer = id(&self.post("customers", &format!("{key}_customer"), customer).await?)?;
        let ((units, currency), ours) =
            (amount_and_currency(checkout.amount), checkout.id.to_string());
        let mut form = vec![
            ("customer", customer),
            // Newer accounts have managed payments on. They are for digital goods, and cannot save
            // a card.
            ("managed_payments[enabled]", "false".into()),
            ("payment_method_types[0]", "card".into()),
            ("success_url", checkout.success_url.into()),
            ("cancel_url", checkout.cancel_url.into()),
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
                // The guest pays the sum that they were shown, not a conversion of it.
                ("adaptive_pricing[enabled]", "false".into()),
                ("line_items[0][quantity]", "1".into()),
                ("line_items[0][price_data][currency]", currency),
                ("line_items[0][price_data][unit_amount]", units),
                ("line_items[0][price_data][product_data][name]", checkout.what.into()),
                ("payment_intent_data[setup_future_usage]", "off_session".into()),
                ("payment_intent_data[metadata][maitre_checkout]", ours),
            ]),
        }
        if let Some(account) = checkout.account {
            let fields: &[&str] = match checkout.amount.amount_minor {
                0 => &["setup_intent_data[on_behalf_of]"],
                _ => &[
                    "payment_intent_data[on_behalf_of]",
                    "payment_intent_data[transfer_data][destination]",
                ],
            };
            form.extend(fields.iter().map(|&field| (field, account.into())));
        }
        let session = self.post(SESSIONS, key, form).await?;
        let missing = CardFailure::Unanswered("its answer has no page".into());
        Ok((id(&session)?, session["url"].as_str().ok_or(missing)?.into()))
    }

    pub async fn session(&self, session: &str) -> Result<Session, CardFailure> {
        let session = self.get(&format!("{SESSIONS}/{session}")).await?;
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
        let card = json!({"customer": id(&session["customer"])?, "method": method, "face": face});
        let missing = |_| CardFailure::Unanswered("its answer has no card".into());
        Ok(Session::Paid(payment, serde_json::from_value(card).map_err(missing)?))
    }
}
