//! Charging a call to its caller's credit, or to the payment that it carries.

use maitre_engine::{CallerId, Money};
use maitre_runtime::{
    Billing, BoxFuture, Call, Caller, Core, Door, Event, Input, Maitre, Meter, Output, Reply,
    Result, Subject, WriteContext,
};
use maitre_store::{LedgerEntry, LedgerKind, Tx, tables::ledger};

use crate::{
    prices::{Metering, is_priced, payment_required},
    x402::{call_paying, payment_hash},
};

impl Meter for Metering {
    /// A restaurant's own staff and agents pay nothing, and nor do guests on the pages.
    fn price_of(&self, call: &Call) -> Option<Money> {
        let (caller, price) = (&call.actor.caller, self.action_price?);
        let is_exempt = caller.is_host() || caller.is_unbilled() || call.actor.door == Door::Page;
        (is_priced(&call.action.spec) && !is_exempt).then_some(price)
    }

    fn check_funds(&self, core: &Core, tx: &mut Tx, call: &Call, others: usize) -> Result<()> {
        let (Some(price), caller) = (self.price_of(call), &call.actor.caller) else {
            return Ok(());
        };
        let balance = ledger::balance(tx, caller.id())? - others as i64 * price.amount_minor;
        check_can_pay(core, caller, price, balance)
    }

    fn bill(&self, ctx: &mut WriteContext, call: &Call, is_done: bool) -> Result<Option<Billing>> {
        let (Some(charged), caller) = (self.price_of(call), &call.actor.caller) else {
            return Ok(None);
        };
        let payment = caller.payment().and_then(payment_hash);
        let entry = LedgerEntry {
            at: ctx.now,
            account: caller.id().clone(),
            kind: if payment.is_some() { LedgerKind::Pending } else { LedgerKind::Action },
            amount: charged,
            operation: Some(call.action.spec.name.into()),
            reference: call.actor.request_id.clone(),
            payment,
        };
        let may_pay = payment.is_some() || caller.has_credit();
        let mut balance = may_pay.then(|| ledger::post(ctx.tx, &entry)).transpose()?.flatten();
        if balance.is_none() {
            if !is_done {
                check_can_pay(ctx.core, caller, charged, 0)?;
            }
            balance = ledger::post(ctx.tx, &LedgerEntry { kind: LedgerKind::Debt, ..entry })?;
        }
        let balance = balance
            .filter(|_| payment.is_none())
            .map(|amount_minor| Money { amount_minor, ..charged });
        Ok(Some(Billing { charged, balance, settlement: None }))
    }

    fn call_paying(
        &self,
        maitre: Maitre,
        call: Call,
        input: Input,
        price: Money,
    ) -> BoxFuture<'static, Result<Reply<Output>>> {
        Box::pin(async move { call_paying(&maitre, call, input, price).await })
    }
}

fn check_can_pay(core: &Core, caller: &Caller, price: Money, balance: i64) -> Result<()> {
    if caller.payment().is_some() || caller.has_credit() && balance >= price.amount_minor {
        return Ok(());
    }
    let why = if caller.has_key() {
        "The key has too little credit."
    } else {
        "It needs a key with credit, or a payment."
    };
    Err(payment_required(core, price, why))
}

/// Adds the credit that a checkout bought, and charges for a call that a checkout finished.
pub fn follow_with_ledger(ctx: &mut WriteContext, event: Event) -> Result<()> {
    let entry = |account: &CallerId, kind, amount, reference| LedgerEntry {
        at: ctx.now,
        account: account.clone(),
        kind,
        amount,
        operation: None,
        reference,
        payment: None,
    };
    match event {
        Event::CreditBought { account, amount, payment } => {
            ledger::post(ctx.tx, &entry(account, LedgerKind::Purchase, amount, payment.into()))?;
        }
        Event::PricedCallFinished { checkout, account, operation, price } => {
            let charge =
                entry(account, LedgerKind::Action, price, Subject::Payment(checkout).to_string());
            let charge = LedgerEntry { operation: Some(operation.into()), ..charge };
            if ledger::post(ctx.tx, &charge)?.is_none() {
                ledger::post(ctx.tx, &LedgerEntry { kind: LedgerKind::Debt, ..charge })?;
            }
        }
        _ => {}
    }
    Ok(())
}
