//! Charges to a saved card, and refunds. Stripe acts only once on calls that repeat an idempotency
//! key within a day.

use maitre_engine::{Card, Money};
use serde_json::Value;

use super::client::{CardFailure, Processor, Stripe, amount_and_currency, id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RefundState {
    /// The refund is made or on its way. The card's bank can still send it back, for up to 30 days.
    Made,
    /// The refund failed, for the reason that Stripe gives.
    Failed(String),
}

impl RefundState {
    pub(super) fn of(refund: &Value) -> RefundState {
        match refund["status"].as_str() {
            Some(status @ ("failed" | "canceled")) => {
                RefundState::Failed(refund["failure_reason"].as_str().unwrap_or(status).into())
            }
            _ => RefundState::Made,
        }
    }
}

impl Stripe {
    pub async fn refund_state(&self, refund: &str) -> Result<RefundState, CardFailure> {
        Ok(RefundState::of(&self.get(&format!("refunds/{refund}")).await?))
    }
}

impl Processor {
    /// Charges the card, and returns the payment's id. `is_unattended` is true if the cardholder
    /// did not ask for the charge just now. The money goes to `account`, if there is one.
    pub async fn charge(
        &self,
        card: &Card,
        (money, account): (Money, Option<&str>),
        key: &str,
        is_unattended: bool,
    ) -> Result<String, CardFailure> {
        let Processor::Stripe(stripe) = self else {
            return match is_unattended && card.method == "declined_later" {
                true => Err(CardFailure::Declined("card_declined".into())),
                false => Ok(format!("pi_{key}")),
            };
        };
        let (amount, currency) = amount_and_currency(money);
        let mut form = vec![
            ("amount", amount),
            ("currency", currency),
            ("customer", card.customer.clone()),
            ("payment_method", card.method.clone()),
            ("payment_method_types[0]", "card".into()),
            ("confirm", "true".into()),
            ("off_session", "true".into()),
            ("metadata[maitre_charge]", key.into()),
        ];
        if let Some(account) = account {
            form.extend(
                ["on_behalf_of", "transfer_data[destination]"].map(|it| (it, account.into())),
            );
        }
        let intent = stripe.post("payment_intents", key, form).await?;
        match intent["status"].as_str() {
            Some("succeeded") => id(&intent),
            Some("requires_action") => Err(CardFailure::Declined("authentication_required".into())),
            Some(status @ ("requires_payment_method" | "canceled")) => {
                Err(CardFailure::Declined(status.into()))
            }
            _ => Err(CardFailure::Unanswered("it has not succeeded yet".into())),
        }
    }

    /// Gives the refund's id, if there is one to look at later. The money comes from `account`, if
    /// the payment went to one.
    pub async fn refund(
        &self,
        payment: &str,
        (money, account): (Money, Option<&str>),
        key: &str,
    ) -> Result<Option<String>, CardFailure> {
        let Processor::Stripe(stripe) = self else { return Ok(None) };
        let mut form = vec![
            ("payment_intent", payment.into()),
            ("amount", amount_and_currency(money).0),
            ("metadata[maitre_charge]", key.into()),
        ];
        form.extend(account.map(|_| ("reverse_transfer", "true".into())));
        let refund = match stripe.post("refunds", key, form).await {
            // Somebody has given all of it back in Stripe's dashboard.
            Err(CardFailure::Refused(code)) if code == "charge_already_refunded" => {
                return Ok(None);
            }
            answer => answer?,
        };
        match RefundState::of(&refund) {
            RefundState::Made => id(&refund).map(Some),
            RefundState::Failed(reason) => Err(CardFailure::Refused(reason)),
        }
    }
}
