//! Learns what happens to a payment later: a failed refund, or a dispute. Stripe's webhooks report
//! these at once, and without them Maitre finds out by polling.

use std::time::Duration;

use jiff::SignedDuration;
use maitre_integrations::{Dispute, Processor, RefundState, StripeEvent};
use maitre_runtime::{Actor, Error, Maitre, Result, WriteContext};
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState, tables::charges};

use crate::{
    charges::{
        failures::{record_failure, store_dispute},
        locked_charge,
    },
    processing::{paying::refresh_checkout, sending::LEASE},
    processor::card_processor,
};

/// A card's bank can send a refund back for 30 days.
const REFUND_WATCH: SignedDuration = SignedDuration::from_hours(32 * 24);
const LONGEST_BETWEEN_CHECKS: SignedDuration = SignedDuration::from_hours(24);
const BETWEEN_DISPUTE_CHECKS: Duration = Duration::from_secs(10 * 60);

/// Handles one of Stripe's webhooks. If this fails, Stripe sends the event again later.
pub async fn handle_stripe_webhook(maitre: &Maitre, signature: &str, body: &[u8]) -> Result<()> {
    let Processor::Stripe(stripe) = card_processor(maitre)? else {
        return Err(Error::not_found("route"));
    };
    let unsigned = || Error::invalid("Stripe-Signature", "is wrong or too old");
    match stripe.read_webhook(signature, body).ok_or_else(unsigned)? {
        StripeEvent::Checkout(id) => refresh_checkout(maitre, id).await,
        StripeEvent::RefundFailed { refund, sent_as, reason } => {
            let record = move |ctx: &mut WriteContext| match find_refund(ctx, refund, sent_as)? {
                Some(id) => fail_refund(ctx, id, reason),
                None => Ok(()),
            };
            maitre.write(Actor::processor(), record).await
        }
        StripeEvent::Dispute(dispute) => record_dispute(maitre, dispute).await,
        StripeEvent::Other => Ok(()),
    }
}

pub async fn keep_watching_disputes(maitre: &Maitre) {
    while let Ok(Processor::Stripe(stripe)) = card_processor(maitre) {
        // A call that fails is logged, and shows at /status.
        for dispute in stripe.recent_disputes().await.unwrap_or_default().into_iter().rev() {
            if let Err(error) = record_dispute(maitre, dispute).await {
                error.reported("collecting");
            }
        }
        tokio::time::sleep(BETWEEN_DISPUTE_CHECKS).await;
    }
}

/// Asks Stripe whether a refund has failed, and plans the next check. Each wait is as long as the
/// refund is old, up to a day.
pub(crate) async fn check_refund(maitre: &Maitre, refund: Charge) -> Result<()> {
    let state = match (card_processor(maitre)?, &refund.reference) {
        (Processor::Stripe(stripe), Some(id)) => stripe.refund_state(id).await.ok(),
        _ => None,
    };
    let record = move |ctx: &mut WriteContext| {
        if let Some(RefundState::Failed(reason)) = state {
            return fail_refund(ctx, refund.id, reason);
        }
        let Some(mut refund) = locked_charge(ctx, refund.id)? else { return Ok(()) };
        let age = ctx.now - refund.first_sent_at.unwrap_or(refund.created_at);
        let next_look = ctx.now + age.clamp(LEASE, LONGEST_BETWEEN_CHECKS);
        refund.next_look = refund.next_look.and(Some(next_look)).filter(|_| age < REFUND_WATCH);
        Ok(charges::put(ctx.tx, &refund).map(drop)?)
    };
    maitre.write(Actor::processor(), record).await
}

async fn record_dispute(maitre: &Maitre, dispute: Dispute) -> Result<()> {
    maitre.write(Actor::processor(), move |ctx| store_dispute(ctx, &dispute)).await
}

fn find_refund(
    ctx: &mut WriteContext,
    id: String,
    sent_as: Option<(String, String)>,
) -> Result<Option<i64>> {
    let (payment, key) = sent_as.unzip();
    let reference = Some(id).filter(|_| payment.is_none());
    let found =
        charges::list(ctx.tx, &ChargeFilter { payment, reference, ..Default::default() }, 1000)?;
    let is_that_refund = |charge: &&Charge| {
        charge.kind == ChargeKind::Refund
            && key.as_ref().is_none_or(|key| *key == charge.idempotency_key)
    };
    Ok(found.iter().find(is_that_refund).map(|refund| refund.id))
}

fn fail_refund(ctx: &mut WriteContext, id: i64, reason: String) -> Result<()> {
    let found = locked_charge(ctx, id)?.filter(|refund| refund.state != ChargeState::Failed);
    found.map_or(Ok(()), |refund| record_failure(ctx, refund, reason))
}
