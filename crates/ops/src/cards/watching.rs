//! Learns what became of a payment afterwards. Stripe's webhooks tell at once. Without them,
//! Maitre finds the same by asking.

use std::time::Duration;

use jiff::SignedDuration;
use maitre_integrations::{Dispute, Processor, RefundState, StripeEvent};
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState};

use super::charging::LEASE;
use crate::{Caller, Error, Maitre, Result, runtime::WriteContext};

/// A card's bank can send a refund back for 30 days.
const REFUND_WATCH: SignedDuration = SignedDuration::from_hours(32 * 24);
const LONGEST_BETWEEN_LOOKS: SignedDuration = SignedDuration::from_hours(24);
const BETWEEN_LOOKS_AT_DISPUTES: Duration = Duration::from_secs(10 * 60);

impl WriteContext<'_, '_> {
    fn fail_refund(&mut self, id: i64, reason: String) -> Result<()> {
        let found = self.locked_charge(id)?.filter(|refund| refund.state != ChargeState::Failed);
        found.map_or(Ok(()), |refund| self.record_failure(refund, reason))
    }

    fn find_refund(
        &mut self,
        id: String,
        sent_as: Option<(String, String)>,
    ) -> Result<Option<i64>> {
        let (payment, key) = sent_as.unzip();
        let reference = Some(id).filter(|_| payment.is_none());
        let found =
            self.tx.charges(&ChargeFilter { payment, reference, ..Default::default() }, 1000)?;
        let is_it = |charge: &&Charge| {
            charge.kind == ChargeKind::Refund
                && key.as_ref().is_none_or(|key| *key == charge.idempotency_key)
        };
        Ok(found.iter().find(is_it).map(|refund| refund.id))
    }
}

impl Maitre {
    /// An error has Stripe send it again later.
    pub async fn hear_stripe(&self, signature: &str, body: &[u8]) -> Result<()> {
        let Processor::Stripe(stripe) = self.0.processor()? else {
            return Err(Error::not_found("route"));
        };
        let unsigned = || Error::invalid("Stripe-Signature", "is wrong or too old");
        match stripe.read_webhook(signature, body).ok_or_else(unsigned)? {
            StripeEvent::Checkout(id) => self.check_out(id).await,
            StripeEvent::RefundFailed { refund, sent_as, reason } => {
                let record = move |ctx: &mut WriteContext| match ctx.find_refund(refund, sent_as)? {
                    Some(id) => ctx.fail_refund(id, reason),
                    None => Ok(()),
                };
                self.write(Caller::processor(), record).await.0
            }
            StripeEvent::Dispute(dispute) => self.record_dispute(dispute).await,
            StripeEvent::Other => Ok(()),
        }
    }

    /// Each wait is as long as the refund is old, up to a day.
    pub(super) async fn look_at_refund(&self, refund: Charge) -> Result<()> {
        let state = match (self.0.processor()?, &refund.reference) {
            (Processor::Stripe(stripe), Some(id)) => stripe.refund_state(id).await.ok(),
            _ => None,
        };
        let record = move |ctx: &mut WriteContext| {
            if let Some(RefundState::Failed(reason)) = state {
                return ctx.fail_refund(refund.id, reason);
            }
            let Some(mut refund) = ctx.locked_charge(refund.id)? else { return Ok(()) };
            let age = ctx.now - refund.first_sent_at.unwrap_or(refund.created_at);
            let next_look = ctx.now + age.clamp(LEASE, LONGEST_BETWEEN_LOOKS);
            refund.next_look = refund.next_look.and(Some(next_look)).filter(|_| age < REFUND_WATCH);
            Ok(ctx.tx.put_charge(&refund).map(drop)?)
        };
        self.write(Caller::processor(), record).await.0
    }

    pub(crate) async fn keep_watching_disputes(&self) {
        while let Ok(Processor::Stripe(stripe)) = self.0.processor() {
            // A call that fails is logged, and shows at /status.
            for dispute in stripe.recent_disputes().await.unwrap_or_default().into_iter().rev() {
                if let Err(error) = self.record_dispute(dispute).await {
                    self.finish(error, &Caller::processor(), "collecting").await;
                }
            }
            tokio::time::sleep(BETWEEN_LOOKS_AT_DISPUTES).await;
        }
    }

    async fn record_dispute(&self, dispute: Dispute) -> Result<()> {
        self.write(Caller::processor(), move |ctx| ctx.record_dispute(&dispute)).await.0
    }
}
