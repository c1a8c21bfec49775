//! Asking a guest to pay for a booking that already stands.

use jiff::SignedDuration;
use maitre_booking::{DueHours, amend, can_write_to, not_allowed};
use maitre_engine::{ConfirmationNumber, MinorUnits, Money, OrBlank, Reservation, Venue};
use maitre_runtime::{
    Access, Audience, Code, Command, Effect, Error, Operation, PaymentView, Result, Secret, Spec,
    WriteContext,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{processor::check_takes_cards, requests::link_to_request};

const NOT_SENT: &str = "No mail or text can reach this guest. Give them payment_url yourself.";

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RequestPayment {
    pub confirmation_number: ConfirmationNumber,
    /// The deadline is never after the booking's own time.
    pub due_hours: DueHours,
    /// By default, what the venue's rules ask. 0 asks only for a card.
    pub amount_minor: Option<MinorUnits>,
}

impl Operation for RequestPayment {
    const SPEC: Spec = Spec {
        name: "request_payment",
        description: "Send a booking's guest a link at which to pay in advance. They are reminded, \
                      and if they do not pay in time the booking is cancelled with no fee. It \
                      replaces any earlier request, and is not for fees.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[Code::InvalidTransition],
        example: r#"{"confirmation_number": 100001, "due_hours": 24, "amount_minor": 4000}"#,
    };
    type Output = PaymentView;
}

impl Command for RequestPayment {
    fn run(self, ctx: &mut WriteContext) -> Result<PaymentView> {
        let (venue, before) = ctx.managed(self.confirmation_number, None)?;
        ctx.caller.check_covers(venue.rid)?;
        check_takes_cards(ctx.core)?;
        if !before.state.is_expected() {
            return Err(not_allowed(before.state, "paid for in advance"));
        } else if before.starts_at(&venue) <= ctx.now {
            return Err(Error::new(Code::InvalidTransition, "The booking's time has come."));
        }
        let (mut after, amount) = (before.clone(), self.amount(&venue, &before)?);
        let due_at = ctx.now + SignedDuration::from_hours(self.due_hours.into());
        after.request_payment(&venue, amount, due_at);
        let r = amend(ctx, ctx.actor, &venue, before, after, Audience::Venue)?;
        let mut payment = link_to_request(ctx, r.number)?;
        payment.warnings.extend((!can_write_to(ctx.core, &r.contact)).then(|| NOT_SENT.into()));
        Ok(payment)
    }
}

impl RequestPayment {
    fn amount(&self, venue: &Venue, r: &Reservation) -> Result<Money> {
        let invalid = |problem: String| Error::invalid("amount_minor", problem);
        let Some(MinorUnits(amount_minor)) = self.amount_minor else {
            let due = r.due_by_rules(venue).or(r.pending_payment().map(|pending| pending.amount));
            return due
                .ok_or_else(|| invalid("is required, as the venue's rules ask nothing".into()));
        };
        let currency = r.currency().unwrap_or(venue.currency());
        let amount = Money { amount_minor, currency };
        if amount_minor > 0 && !amount.is_enough_to_charge() {
            Err(invalid(format!("must be at least {}", currency.smallest_charge())))
        } else if amount_minor > currency.largest_charge().amount_minor {
            Err(invalid(format!("must be at most {}", currency.largest_charge())))
        } else if !amount.is_in_charge_steps() {
            Err(invalid(format!("must be a multiple of {}", currency.charge_step())))
        } else {
            Ok(amount)
        }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreatePaymentLink {
    pub confirmation_number: ConfirmationNumber,
    /// Not needed by the key or the diner who booked it.
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
}

impl Operation for CreatePaymentLink {
    const SPEC: Spec = Spec {
        name: "create_payment_link",
        description: "Get a payment_url for a booking whose requested_payment is pending. It asks \
                      for no new payment, and sends no mail.",
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: &[Code::InvalidTransition],
        example: r#"{"confirmation_number": 100001}"#,
    };
    type Output = PaymentView;
}

impl Command for CreatePaymentLink {
    fn run(self, ctx: &mut WriteContext) -> Result<PaymentView> {
        let (_, r) = ctx.managed(self.confirmation_number, self.manage_token.0.as_ref())?;
        link_to_request(ctx, r.number)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WithdrawPaymentRequest {
    pub confirmation_number: ConfirmationNumber,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct WithdrawnPayment {
    /// Null if none was pending.
    pub withdrawn: Option<Money>,
}

impl Operation for WithdrawPaymentRequest {
    const SPEC: Spec = Spec {
        name: "withdraw_payment_request",
        description: "Let a booking stand without the payment that it waits for, and tell the \
                      guest. To give back what was paid, use refund_payment.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"confirmation_number": 100001}"#,
    };
    type Output = WithdrawnPayment;
}

impl Command for WithdrawPaymentRequest {
    fn run(self, ctx: &mut WriteContext) -> Result<WithdrawnPayment> {
        let (venue, before) = ctx.managed(self.confirmation_number, None)?;
        ctx.caller.check_covers(venue.rid)?;
        let withdrawn = before.pending_payment().map(|request| request.amount);
        if withdrawn.is_some() {
            let after = Reservation { payment_request: None, ..before.clone() };
            amend(ctx, ctx.actor, &venue, before, after, Audience::GuestAndVenue)?;
        }
        Ok(WithdrawnPayment { withdrawn })
    }
}
