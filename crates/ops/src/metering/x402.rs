//! x402: verify, act, settle. An action is on the ledger as a debt until its payment has settled.

use jiff::SignedDuration;
use maitre_engine::{Digest, Money};
use serde_json::{Value, json};

use crate::{Call, Caller, Error, Maitre, Params, Reply, Result, runtime::Desk, secret::digest};

/// Longer than an action can take.
const CLAIM_LIFE: SignedDuration = SignedDuration::from_mins(10);

/// The payer and the nonce, which the chain too takes only once, however they are spelt.
pub(super) fn name_of(payment: &Value) -> Option<Digest> {
    let part = |name: &str, digits: usize| {
        let text = payment["payload"]["authorization"][name].as_str()?.strip_prefix("0x")?;
        (text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit()))
            .then(|| text.to_ascii_lowercase())
    };
    // A facilitator would go by another kind of authorization beside it, and not check this one.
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

impl Maitre {
    /// The caller has sent a payment, and the action has a price.
    pub(crate) async fn call_paying(
        &self,
        call: Call,
        params: Params,
        price: Money,
    ) -> Result<Reply> {
        let (payment, unpaid) = (call.visit.caller.payment().cloned().unwrap_or_default(), |why| {
            self.0.unpaid(price, why)
        });
        let facilitator = self.0.outside.as_ref().and_then(|outside| outside.x402.as_ref());
        let facilitator =
            facilitator.ok_or_else(|| unpaid("This server takes no x402 payments."))?;
        let name = name_of(&payment)
            .ok_or_else(|| unpaid("The payment is not an EIP-3009 authorization."))?;
        let claim = move |desk: &mut Desk| {
            Ok(!desk.tx.is_spent(&name)? && desk.tx.tally(&name, desk.now, CLAIM_LIFE)?.0 == 1)
        };
        if !self.write(Caller::operator(), claim).await.0? {
            // Only the replay of a call that was paid for gets past this.
            let mut free = call;
            free.visit.caller = free.visit.caller.without_funds();
            return self.call_unpaid(free, params).await.map_err(|error| {
                match error.details.price {
                    Some(_) => unpaid("That payment has been used."),
                    None => error,
                }
            });
        }
        let outcome = match facilitator.ask("verify", &payment).await {
            Ok(verdict) if verdict["isValid"] == true => self.call_unpaid(call, params).await,
            Ok(verdict) if verdict["isValid"] == false => Err(unpaid("The payment is not valid.")),
            other => Err(Error::unavailable(format!("the x402 facilitator: {:?}", other.err()))),
        };
        let mut reply = match outcome {
            Ok(reply) if reply.billing.is_some() => reply,
            // An outcome that is not known may still land on the ledger, which then refuses a second.
            unspent => {
                drop(
                    self.write(Caller::operator(), move |desk| Ok(desk.tx.clear_tally(&name)?))
                        .await,
                );
                return unspent;
            }
        };
        let failed = || json!({"success": false, "errorReason": "unexpected_settle_error", "transaction": "", "network": facilitator.requirements["network"]});
        let settlement = facilitator
            .ask("settle", &payment)
            .await
            .ok()
            .filter(|answer| answer["success"].is_boolean())
            .unwrap_or_else(failed);
        if settlement["success"] == true {
            let transaction: String =
                settlement["transaction"].as_str().unwrap_or_default().chars().take(200).collect();
            drop(
                self.write(Caller::operator(), move |desk| {
                    Ok(desk.tx.mark_settled(&name, &transaction)?)
                })
                .await,
            );
        } else {
            tracing::warn!("an x402 payment did not settle, and stays on the ledger as a debt");
        }
        reply.billing.iter_mut().for_each(|billing| billing.settlement = Some(settlement.clone()));
        Ok(reply)
    }
}
