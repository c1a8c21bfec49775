//! Sends the charges and refunds that are on record, each under an idempotency key of its own.

use jiff::SignedDuration;
use maitre_engine::Card;
use maitre_integrations::CardFailure;
use maitre_runtime::{
    Actor, ChargeChange, Code, Event, Maitre, PaymentState, Result, WriteContext,
};
use maitre_store::{Charge, ChargeKind, ChargeState, tables::charges};

use crate::{
    charges::{
        failures::record_failure,
        locked_charge,
        reconciling::{reconcile_reservation, refund_unused_payment},
    },
    checkout::{locked_checkout, save_checkout},
    processing::completing::complete_checkout,
    processor::card_processor,
};

/// Stripe may forget an idempotency key after a day, and would then charge again.
const KEY_LIFE: SignedDuration = SignedDuration::from_hours(23);
/// How long a charge is reserved for the node that sends it. This is longer than one try can take.
pub(crate) const LEASE: SignedDuration = SignedDuration::from_secs(12);
/// The longest wait before retrying a charge that never reached the processor.
const LONGEST_WAIT_TO_SEND: SignedDuration = SignedDuration::from_mins(5);

/// The processor's answer. On success, its id for the payment or the refund, if it gave one.
type ProcessorAnswer = Result<Option<String>, CardFailure>;

/// Sends one charge or refund, and records the answer. Returns the reason if it was sent and did
/// not succeed.
pub(crate) async fn send_charge(maitre: &Maitre, id: i64) -> Result<Option<CardFailure>> {
    let processor = card_processor(maitre)?;
    let leased = maitre.write(Actor::processor(), move |ctx| lease_charge(ctx, id)).await?;
    let Some((charge, is_first_try)) = leased else { return Ok(None) };
    let (amount, key) = ((charge.amount, charge.account.as_deref()), &charge.idempotency_key);
    let outcome = match (&charge.card, &charge.payment) {
        (_, Some(payment)) if charge.kind == ChargeKind::Refund => {
            processor.refund(payment, amount, key).await
        }
        (Some(card), _) => {
            processor.charge(card, amount, key, charge.checkout.is_none()).await.map(Some)
        }
        _ => Err(CardFailure::Refused("there is no card".into())),
    };
    let failure = outcome.clone().err();
    if let Some(failure) = &failure {
        tracing::warn!(charge = id, ?failure, "a charge or refund did not succeed");
    }
    let record =
        move |ctx: &mut WriteContext| record_charge(ctx, id, outcome.clone(), is_first_try);
    maitre.write_with_searches(Actor::processor(), record).await.map(|()| failure)
}

/// Leases a charge that is due. Returns it, and whether no earlier try can have reached the
/// processor.
fn lease_charge(ctx: &mut WriteContext, id: i64) -> Result<Option<(Charge, bool)>> {
    let now = ctx.now;
    let is_due = |c: &Charge| c.state == ChargeState::Pending && c.due_at <= now;
    let Some(mut charge) = locked_charge(ctx, id)?.filter(is_due) else { return Ok(None) };
    let is_first_try = charge.first_sent_at.is_none();
    let age = ctx.now - *charge.first_sent_at.get_or_insert(ctx.now);
    charge.due_at = ctx.now + age.clamp(LEASE, SignedDuration::from_hours(1));
    if age > KEY_LIFE {
        charge.state = ChargeState::Unknown;
        ctx.publish(Event::Charge { charge: &charge, change: ChargeChange::Unknown })?;
    }
    charges::put(ctx.tx, &charge)?;
    Ok((charge.state == ChargeState::Pending).then_some((charge, is_first_try)))
}

fn record_charge(
    ctx: &mut WriteContext,
    id: i64,
    outcome: ProcessorAnswer,
    is_first_try: bool,
) -> Result<()> {
    let found = locked_charge(ctx, id)?.filter(|charge| charge.state == ChargeState::Pending);
    let Some(mut charge) = found else { return Ok(()) };
    let is_for_checkout = charge.checkout.is_some() && charge.kind != ChargeKind::Refund;
    match outcome {
        Ok(payment) if is_for_checkout => finish_checkout(ctx, Charge { payment, ..charge }),
        Ok(made) => record_success(ctx, charge, made),
        // The processor never saw the charge, so `KEY_LIFE` has not begun to run.
        Err(CardFailure::NotSent(_)) if is_first_try && !is_for_checkout => {
            let wait = (ctx.now - charge.created_at).clamp(LEASE, LONGEST_WAIT_TO_SEND);
            (charge.first_sent_at, charge.due_at) = (None, ctx.now + wait);
            Ok(charges::put(ctx.tx, &charge).map(drop)?)
        }
        Err(CardFailure::Unanswered(_)) => Ok(()),
        Err(CardFailure::NotSent(_)) if !is_first_try => Ok(()),
        Err(failure) if is_for_checkout => {
            (charge.state, charge.failure) = (ChargeState::Failed, Some(failure.cause().into()));
            finish_checkout(ctx, charge)
        }
        Err(failure) => record_failure(ctx, charge, failure.cause().into()),
    }
}

fn record_success(ctx: &mut WriteContext, mut charge: Charge, made: Option<String>) -> Result<()> {
    (charge.state, charge.card) = (ChargeState::Succeeded, None);
    let change = if charge.kind == ChargeKind::Refund {
        (charge.next_look, charge.reference) = (made.as_ref().map(|_| ctx.now + LEASE), made);
        ChargeChange::Refunded
    } else {
        charge.payment = made;
        ChargeChange::FeeCharged
    };
    charges::put(ctx.tx, &charge)?;
    ctx.publish(Event::Charge { charge: &charge, change })?;
    // A fee may have been waived while it was being charged.
    reconcile_reservation(ctx, charge.number)
}

/// Follows the answer to a charge that pays for a checkout with a saved card.
fn finish_checkout(ctx: &mut WriteContext, mut charge: Charge) -> Result<()> {
    let card: Option<Card> = charge.card.take();
    charges::put(ctx.tx, &charge)?;
    let Some((id, card)) = charge.checkout.zip(card) else { return Ok(()) };
    match (locked_checkout(ctx, id), charge.payment.clone()) {
        // The checkout is gone, because its guest has been erased meanwhile.
        (Err(error), Some(_)) if error.code == Code::NotFound => refund_unused_payment(ctx, charge),
        (Err(error), None) if error.code == Code::NotFound => Ok(()),
        (Err(error), _) => Err(error),
        (Ok(mut checkout), payment @ Some(_)) => {
            complete_checkout(ctx, &mut checkout, payment, card)
        }
        (Ok(mut checkout), None) if checkout.state == PaymentState::Charging => {
            checkout.state = PaymentState::Open;
            save_checkout(ctx, &checkout)
        }
        (Ok(_), None) => Ok(()),
    }
}
