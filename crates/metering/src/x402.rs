//! Calls that carry an x402 payment: verify the payment, run the call, then settle the payment. The
//! call is on the ledger as pending until the facilitator answers.

use std::time::Duration;

use jiff::SignedDuration;
use maitre_engine::{Digest, Money};
use maitre_integrations::{Facilitator, Integrations, Settlement};
use maitre_runtime::{
    Actor, Call, Error, Input, Maitre, Output, Reply, Result, WriteContext, digest,
};
use maitre_store::{
    LedgerKind,
    tables::{ledger, tallies},
};
use serde_json::Value;

use crate::prices::payment_required;

/// How long a payment is reserved for the call that carries it. This is longer than a call can
/// take.
const CLAIM_LIFE: SignedDuration = SignedDuration::from_mins(10);
/// How long a caller waits for the settlement. A later answer still goes on the ledger.
const SETTLEMENT_WAIT: Duration = Duration::from_secs(40);

/// Runs a priced call that carries a payment.
pub(crate) async fn call_paying(
    maitre: &Maitre,
    call: Call,
    input: Input,
    price: Money,
) -> Result<Reply<Output>> {
    let (payment, unpaid) = (call.actor.caller.payment().cloned().unwrap_or_default(), |why| {
        payment_required(maitre, price, why)
    });
    let facilitator =
        facilitator_of(maitre).ok_or_else(|| unpaid("This server takes no x402 payments."))?;
    let hash = payment_hash(&payment)
        .ok_or_else(|| unpaid("The payment is not an EIP-3009 authorization."))?;
    let claim = move |ctx: &mut WriteContext| {
        Ok(!ledger::is_spent(ctx.tx, &hash)?
            && tallies::add(ctx.tx, &hash, ctx.now, CLAIM_LIFE)?.0 == 1)
    };
    if !maitre.write(Actor::system(), claim).await? {
        // The payment is spent or in use, so the call runs with no funds. Only the replay of a call
        // that was paid for can succeed.
        let mut unfunded = call;
        unfunded.actor.caller = unfunded.actor.caller.without_funds();
        return maitre.call_unpaid(unfunded, input).await.map_err(|error| {
            match error.details.price {
                Some(_) => unpaid("That payment has been used."),
                None => error,
            }
        });
    }
    let outcome = match facilitator.verify(&payment).await {
        Ok(true) => maitre.call_unpaid(call, input).await,
        Ok(false) => Err(unpaid("The payment is not valid.")),
        Err(failure) => Err(Error::unavailable(format!("the x402 facilitator: {failure:?}"))),
    };
    let mut reply = match outcome {
        Ok(reply) if reply.billing.is_some() => reply,
        // Nothing was billed, so the payment is freed for another call. If a write with an unknown
        // outcome does commit, the ledger refuses a second use.
        unspent => {
            drop(
                maitre.write(Actor::system(), move |ctx| Ok(tallies::clear(ctx.tx, &hash)?)).await,
            );
            return unspent;
        }
    };
    let settling = tokio::spawn(settle_payment(maitre.clone(), hash, payment));
    let answer = tokio::time::timeout(SETTLEMENT_WAIT, settling).await.ok().and_then(Result::ok);
    if let Some(billing) = &mut reply.billing {
        billing.settlement = answer.flatten().or(Some(facilitator.pending_answer()));
    }
    Ok(reply)
}

/// Records the outcome on the ledger, and gives the facilitator's answer.
async fn settle_payment(maitre: Maitre, hash: Digest, payment: Value) -> Option<Value> {
    let (kind, answer) = match facilitator_of(&maitre)?.settle(&payment).await {
        Settlement::Paid(answer) => (LedgerKind::Settled, answer),
        Settlement::Failed(answer) => (LedgerKind::Debt, answer),
        Settlement::Unknown(answer) => (LedgerKind::Pending, answer),
    };
    if kind != LedgerKind::Settled {
        let reason = answer["errorReason"].as_str();
        tracing::warn!(?kind, reason, "an x402 payment did not settle");
    }
    // With no transaction, the payer and the nonce let the operator find it on the chain.
    let part = |name: &str| payment["payload"]["authorization"][name].as_str();
    let reference = match answer["transaction"].as_str().filter(|hash| !hash.is_empty()) {
        _ if kind == LedgerKind::Debt => None,
        Some(hash) => Some(format!("{hash:.200}")),
        None => part("from").zip(part("nonce")).map(|(from, nonce)| format!("{from} {nonce}")),
    };
    let record = move |ctx: &mut WriteContext| {
        Ok(ledger::record_settlement(ctx.tx, &hash, kind, reference)?)
    };
    drop(maitre.write(Actor::system(), record).await);
    Some(answer)
}

/// Identifies a payment by its payer and nonce, whatever their letter case. The chain too accepts
/// each such pair only once.
pub(crate) fn payment_hash(payment: &Value) -> Option<Digest> {
    let part = |name: &str, digits: usize| {
        let text = payment["payload"]["authorization"][name].as_str()?.strip_prefix("0x")?;
        (text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit()))
            .then(|| text.to_ascii_lowercase())
    };
    // A payload with any other field is refused: a facilitator might verify that one, and never
    // check this authorization.
    let is_plain = payment["payload"]
        .as_object()?
        .keys()
        .all(|name| ["authorization", "signature"].contains(&&**name));
    is_plain.then_some(digest(&[
        b"x402",
        part("from", 40)?.as_bytes(),
        part("nonce", 64)?.as_bytes(),
    ]))
}

fn facilitator_of(maitre: &Maitre) -> Option<&Facilitator> {
    maitre.feature::<Integrations>()?.x402.as_ref()
}
