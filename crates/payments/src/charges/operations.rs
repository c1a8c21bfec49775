//! Staff's corrections: refunding a payment, retrying a refund and voiding a charge.

use maitre_booking::amend;
use maitre_engine::{ChargeId, ConfirmationNumber, MinorUnits, Money};
use maitre_runtime::{
    Access, Audience, Code, Command, Effect, Error, Operation, Result, Spec, WriteContext,
};
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState, tables::charges};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::charges::{
    listing::ChargeView,
    locked_charge, payments_with_balance,
    reconciling::{reconcile, reconcile_reservation, refund_in_full},
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RefundPayment {
    pub confirmation_number: ConfirmationNumber,
    /// All that the guest has paid, if left out.
    #[schemars(extend("x-refuses-blank" = true))]
    pub amount_minor: Option<MinorUnits>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Refunded {
    pub refunded: Money,
}

impl Operation for RefundPayment {
    const SPEC: Spec = Spec {
        name: "refund_payment",
        description: "Give back some or all of what a guest paid. A cancellation refunds by itself, and \
                      to drop a fee, use modify_reservation with waive_fee.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[Code::InvalidTransition],
        example: r#"{"confirmation_number": 100001, "amount_minor": 1000}"#,
    };
    type Output = Refunded;
}

impl Command for RefundPayment {
    fn run(self, ctx: &mut WriteContext) -> Result<Refunded> {
        let (venue, before) = ctx.managed(self.confirmation_number, None)?;
        let mut r = before.clone();
        ctx.caller.check_covers(venue.rid)?;
        let mut charges = charges::of_reservation(ctx.tx, r.number)?;
        charges.retain(|charge| charge.kind == ChargeKind::Refund || !charge.is_unsent());
        let disputed: i64 =
            payments_with_balance(&charges, ChargeState::Disputed).map(|(_, left)| left).sum();
        let paid = charges.iter().map(Charge::net).sum::<i64>() - disputed;
        let Some(any) = charges.first().filter(|_| paid > 0) else {
            let message = match disputed {
                0 => "The guest has paid nothing.",
                _ => "The payment is disputed, so it cannot be refunded.",
            };
            return Err(Error::new(Code::InvalidTransition, message));
        };
        let sum = |amount_minor| Money { amount_minor, ..any.amount };
        let amount_minor = self.amount_minor.map_or(paid, |MinorUnits(amount)| amount);
        if amount_minor > paid {
            let problem = format!("must be at most the {} that was paid", sum(paid));
            return Err(Error::invalid("amount_minor", problem));
        } else if !sum(amount_minor).is_in_charge_steps() {
            let problem = format!("must be a multiple of {}", any.amount.currency.charge_step());
            return Err(Error::invalid("amount_minor", problem));
        }
        let kept = sum(paid - amount_minor);
        r.lower_prepayment_to(kept.amount_minor);
        r.fee = r.fee.and(Some(kept)).filter(|kept| kept.amount_minor > 0);
        reconcile(ctx, &venue, &mut r)?;
        amend(ctx, ctx.actor, &venue, before, r, Audience::Venue)?;
        Ok(Refunded { refunded: Money { amount_minor, ..kept } })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RetryRefund {
    /// Of the refund that failed.
    pub charge_id: ChargeId,
}

impl Operation for RetryRefund {
    const SPEC: Spec = Spec {
        name: "retry_refund",
        description: "Send again what a guest is still owed after a refund failed. To give back more, \
                      use refund_payment.",
        example: r#"{"charge_id": 1}"#,
        ..RefundPayment::SPEC
    };
    type Output = Refunded;
}

impl Command for RetryRefund {
    fn run(self, ctx: &mut WriteContext) -> Result<Refunded> {
        let is_open_to_caller = |refund: &Charge| {
            (refund.kind, refund.state) == (ChargeKind::Refund, ChargeState::Failed)
                && refund.rid.map_or(ctx.caller.is_admin(), |rid| ctx.caller.manages(rid))
        };
        let filter = ChargeFilter { id: Some(self.charge_id.0), ..Default::default() };
        let found = charges::list(ctx.tx, &filter, 1)?.pop().filter(is_open_to_caller);
        let found = found.map(|failed| locked_charge(ctx, failed.id)).transpose()?.flatten();
        let failed = found.ok_or_else(|| Error::not_found("failed refund"))?;
        let related = match failed.number {
            Some(_) => ChargeFilter { number: failed.number, ..Default::default() },
            None => ChargeFilter { payment: failed.payment.clone(), ..Default::default() },
        };
        let held = |ctx: &mut WriteContext| {
            charges::list(ctx.tx, &related, 1000).map(|all| all.iter().map(Charge::net).sum())
        };
        let before: i64 = held(ctx)?;
        match failed.number {
            Some(_) => reconcile_reservation(ctx, failed.number)?,
            // The refund was for a payment that bought nothing, all of which goes back.
            None if before > 0 => refund_in_full(ctx, &failed)?,
            None => {}
        }
        match before - held(ctx)? {
            amount_minor @ 1.. => {
                Ok(Refunded { refunded: Money { amount_minor, ..failed.amount } })
            }
            _ => Err(Error::new(Code::InvalidTransition, "Nothing more can be sent back.")),
        }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VoidCharge {
    pub charge_id: ChargeId,
}

impl Operation for VoidCharge {
    const SPEC: Spec = Spec {
        name: "void_charge",
        description: "Record that an unknown charge or refund never happened, once you have looked at the \
                      processor. Until then it counts as made. It moves no money.",
        access: Access::Admin,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"charge_id": 1}"#,
    };
    type Output = ChargeView;
}

impl Command for VoidCharge {
    fn run(self, ctx: &mut WriteContext) -> Result<ChargeView> {
        let found = locked_charge(ctx, self.charge_id.0)?;
        let found = found.filter(|charge| charge.state == ChargeState::Unknown);
        let found = found.ok_or_else(|| Error::not_found("unknown charge"))?;
        let failed = Charge {
            state: ChargeState::Failed,
            failure: Some("voided".into()),
            card: None,
            ..found
        };
        ctx.audit.rid = failed.rid;
        Ok(charges::put(ctx.tx, &failed).map(|_| failed.into())?)
    }
}
