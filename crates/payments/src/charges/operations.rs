//! What staff do about charges and refunds.

use jiff::{SignedDuration, Timestamp};
use maitre_booking::amend;
use maitre_engine::{ChargeId, ConfirmationNumber, Day, Instant, MinorUnits, Money, Name, Rid};
use maitre_runtime::{
    Access, Audience, Code, Command, Cursor, Effect, Error, Fields, Limit, Listing, Operation,
    Paging, Query, Reader, Result, Spec, VenueRef, WriteContext,
};
use maitre_store::{
    Charge, ChargeFilter, ChargeKind, ChargeState, Tx,
    tables::{charges, reservations},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::charges::{
    reconciling::{payments, reconcile, reconcile_stored, refund_in_full},
    sending::locked_charge,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListCharges {
    pub venue: VenueRef,
    pub confirmation_number: Option<ConfirmationNumber>,
    pub state: Option<ChargeState>,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct ChargeList {
    pub charges: Listing<ChargeView>,
    pub next_cursor: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Charge")]
pub struct ChargeView {
    pub charge_id: ChargeId,
    /// Null for a payment that came after its table had gone, and for its refund.
    pub confirmation_number: Option<ConfirmationNumber>,
    pub kind: ChargeKind,
    pub amount: Money,
    pub state: ChargeState,
    /// The processor's id of the payment.
    pub payment: Option<String>,
    pub failure: Option<String>,
    pub created_at: Instant,
}

impl ChargeView {
    pub fn is_in_trouble(&self) -> bool {
        !matches!(self.state, ChargeState::Pending | ChargeState::Succeeded)
    }

    /// Only such a charge can be sent again, with [`RetryRefund`].
    pub fn is_failed_refund(&self) -> bool {
        (self.kind, self.state) == (ChargeKind::Refund, ChargeState::Failed)
    }
}

impl From<Charge> for ChargeView {
    fn from(charge: Charge) -> ChargeView {
        let Charge { id, number, kind, amount, state, payment, failure, created_at, .. } = charge;
        ChargeView {
            charge_id: ChargeId(id),
            confirmation_number: number,
            kind,
            amount,
            state,
            payment,
            failure,
            created_at: Instant(created_at),
        }
    }
}

/// A charge that staff should look into.
#[derive(Clone, Serialize, JsonSchema)]
pub struct ChargeInTrouble {
    #[serde(flatten)]
    pub charge: ChargeView,
    /// Of its booking.
    pub service_day: Option<Day>,
    #[schemars(extend("x-untrusted" = true))]
    pub last_name: Option<Name>,
}

impl ChargeInTrouble {
    const SHOWN_FOR: SignedDuration = SignedDuration::from_hours(14 * 24);

    pub fn list(tx: &mut Tx, rid: Rid, now: Timestamp) -> Result<Vec<ChargeInTrouble>> {
        let mut shown = Vec::new();
        for charge in charges::in_trouble(tx, rid, now - Self::SHOWN_FOR)? {
            let booking =
                charge.number.map(|number| reservations::get(tx, number)).transpose()?.flatten();
            let is_unpaid_fee =
                (charge.kind, charge.state) == (ChargeKind::Fee, ChargeState::Failed);
            if !is_unpaid_fee || booking.as_ref().is_some_and(|r| r.fee.is_some()) {
                let (service_day, last_name) =
                    booking.map(|r| (r.sitting.day, r.contact.last_name)).unzip();
                let (charge, last_name) = (charge.into(), last_name.flatten());
                shown.push(ChargeInTrouble { charge, service_day, last_name });
            }
        }
        Ok(shown)
    }
}

impl Operation for ListCharges {
    const SPEC: Spec = Spec {
        name: "list_charges",
        description: "List a venue's deposits, fees and refunds, newest first, with those that failed. \
                      For what a guest owes, read the reservation.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = ChargeList;
}

impl Query for ListCharges {
    fn run(&self, reader: &mut Reader) -> Result<ChargeList> {
        let (rid, paging) = (
            Some(reader.own_venue(&self.venue)?.rid),
            Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields },
        );
        let filter = ChargeFilter {
            rid,
            number: self.confirmation_number,
            state: self.state,
            before: paging.after()?,
            ..Default::default()
        };
        let mut found = reader.read(|tx| charges::list(tx, &filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |charge| charge.id);
        Ok(ChargeList {
            charges: paging.listing(found.into_iter().map(ChargeView::from).collect())?,
            next_cursor,
        })
    }
}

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
        let disputed: i64 = payments(&charges, ChargeState::Disputed).map(|(_, left)| left).sum();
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
            Some(_) => reconcile_stored(ctx, failed.number)?,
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
