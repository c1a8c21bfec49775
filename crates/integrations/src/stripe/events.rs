//! Stripe's webhooks, about sessions, refunds that fail, and disputes.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::Value;
use sha2::Sha256;

use super::{
    charges::RefundState,
    client::{CardFailure, Stripe, id},
};

const WEBHOOK_TOLERANCE_SECONDS: u64 = 300;

pub enum StripeEvent {
    /// Something happened to the checkout with this id. Fetch its session to learn what.
    Checkout(i64),
    RefundFailed {
        refund: String,
        /// The refunded payment's id, and our idempotency key for the refund. These identify a
        /// refund that fails before its id has been stored.
        sent_as: Option<(String, String)>,
        reason: String,
    },
    Dispute(Dispute),
    Other,
}

/// A cardholder's claim to their bank that a payment was wrong.
#[derive(Clone, Debug)]
pub struct Dispute {
    pub id: String,
    pub payment: String,
    pub state: DisputeState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisputeState {
    Open,
    /// The venue keeps the money.
    Won,
    Lost,
}

impl Dispute {
    fn read(dispute: &Value) -> Option<Dispute> {
        let state = match dispute["status"].as_str() {
            Some("won" | "warning_closed") => DisputeState::Won,
            Some("lost" | "prevented") => DisputeState::Lost,
            _ => DisputeState::Open,
        };
        Some(Dispute {
            id: id(dispute).ok()?,
            payment: id(&dispute["payment_intent"]).ok()?,
            state,
        })
    }
}

impl StripeEvent {
    fn about(object: &Value) -> Option<StripeEvent> {
        let ours = |name: &str| object["metadata"][name].as_str();
        match (object["object"].as_str(), RefundState::of(object)) {
            (Some("dispute"), _) => Dispute::read(object).map(StripeEvent::Dispute),
            (Some("refund"), RefundState::Failed(reason)) => {
                let key = ours("maitre_charge").map(String::from);
                let sent_as = id(&object["payment_intent"]).ok().zip(key);
                Some(StripeEvent::RefundFailed { refund: id(object).ok()?, sent_as, reason })
            }
            _ => ours("maitre_checkout")?.parse().ok().map(StripeEvent::Checkout),
        }
    }
}

impl Stripe {
    /// The webhook's event, or None if its signature is not Stripe's or is too old.
    pub fn read_webhook(&self, signatures: &str, body: &[u8]) -> Option<StripeEvent> {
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
        // A stranger's body is never parsed.
        let event: Value = (is_signed && is_fresh).then(|| serde_json::from_slice(body))?.ok()?;
        Some(StripeEvent::about(&event["data"]["object"]).unwrap_or(StripeEvent::Other))
    }

    /// The account's newest hundred disputes, for a server that gets no webhooks about them.
    pub async fn recent_disputes(&self) -> Result<Vec<Dispute>, CardFailure> {
        let listed = self.get("disputes?limit=100").await?;
        Ok(listed["data"].as_array().into_iter().flatten().filter_map(Dispute::read).collect())
    }
}
