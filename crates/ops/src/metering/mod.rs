//! Charging for actions, for an operator who runs Maitre for others. With no price set, all is free.

mod errands;
mod operations;
mod x402;

pub(crate) use errands::Errands;
use maitre_engine::{Digest, Money};
use maitre_store::{LedgerEntry, LedgerKind};
pub(crate) use operations::*;
use serde::Serialize;
use serde_json::Value;

use crate::{
    Access, Call, Code, Door, Error, Result, Spec,
    runtime::{Core, WriteContext},
};

/// What only gives something up, pays, or says what can be done.
const FREE: &str = "cancel_reservation cancel_conversation cancel_hold leave_waitlist withdraw_request \
    disconnect poll_connection poll_reservation get_payment pay_with_saved_card remove_saved_card \
    list_actions get_pricing register_agent";

#[derive(Clone, Copy, Debug, Default)]
pub struct Metering {
    pub action_price: Option<Money>,
    /// The credit in one block, in minor units of the same currency.
    pub block_minor: i64,
    /// Whether anyone may get a limited key.
    pub open_registration: bool,
}

/// What a call cost.
#[derive(Clone, Debug, Serialize)]
pub struct Billing {
    pub charged: Money,
    /// The credit that is left, if it was paid from that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub balance: Option<Money>,
    /// The facilitator's answer, if it was paid through x402.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settlement: Option<Value>,
}

pub(crate) fn is_priced(spec: &Spec) -> bool {
    matches!(spec.access, Access::Anyone | Access::Diner)
        && !FREE.split(' ').any(|free| free == spec.name)
}

impl crate::Maitre {
    pub fn action_price(&self) -> Option<Money> {
        self.0.metering.action_price
    }
}

impl Core {
    /// A restaurant's own staff and agents pay nothing, and nor do guests on the pages.
    pub(crate) fn price_of(&self, call: &Call) -> Option<Money> {
        let (caller, price) = (&call.actor.caller, self.metering.action_price?);
        let is_exempt = caller.is_host() || caller.is_unbilled() || call.actor.door == Door::Page;
        (is_priced(&call.action.spec) && !is_exempt).then_some(price)
    }

    pub(crate) fn unpaid(&self, price: Money, why: &str) -> Error {
        let facilitator =
            self.integrations.as_ref().and_then(|integrations| integrations.x402.as_ref());
        Error::new(Code::PaymentRequired, format!("This action costs {price}. {why}")).with(
            |details| {
                (details.price, details.accepts) =
                    (Some(price), facilitator.map(|own| own.requirements.clone()));
            },
        )
    }

    /// So that nothing is begun elsewhere for a caller who cannot pay.
    pub(crate) fn check_can_pay(&self, call: &Call, price: Money, balance: i64) -> Result<()> {
        match () {
            () if call.actor.caller.payment().is_some() => Ok(()),
            () if call.actor.caller.has_credit() && balance >= price.amount_minor => Ok(()),
            () if call.actor.caller.has_key() => {
                Err(self.unpaid(price, "The key has too little credit."))
            }
            () => Err(self.unpaid(price, "It needs a key with credit, or a payment.")),
        }
    }
}

impl WriteContext<'_, '_> {
    /// It commits with the action or not at all. What `is_done` cannot be refused, and is then a debt.
    pub(crate) fn bill(&mut self, call: &Call, is_done: bool) -> Result<Option<Billing>> {
        let (Some(charged), caller) = (self.core.price_of(call), &call.actor.caller) else {
            return Ok(None);
        };
        let payment: Option<Digest> = caller.payment().and_then(x402::name_of);
        let mut entry = LedgerEntry {
            at: self.now,
            account: caller.id().clone(),
            kind: if payment.is_some() { LedgerKind::Pending } else { LedgerKind::Action },
            amount: charged,
            operation: Some(call.action.spec.name.into()),
            reference: call.actor.request_id.clone(),
            payment,
        };
        let may_pay = payment.is_some() || caller.has_credit();
        let mut balance = may_pay.then(|| self.tx.post(&entry)).transpose()?.flatten();
        if balance.is_none() {
            if !is_done {
                self.core.check_can_pay(call, charged, 0)?;
            }
            entry.kind = LedgerKind::Debt;
            balance = self.tx.post(&entry)?;
        }
        self.billed = Some(charged).filter(|_| caller.has_credit());
        let balance = balance
            .filter(|_| payment.is_none())
            .map(|amount_minor| Money { amount_minor, ..charged });
        Ok(Some(Billing { charged, balance, settlement: None }))
    }
}
