//! What follows when money does not move as it should: a failed fee or refund, or a dispute.

use maitre_booking::amend;
use maitre_integrations::{Dispute, DisputeState};
use maitre_runtime::{Actor, Audience, ChargeChange, Event, Result, WriteContext};
use maitre_store::{
    Charge, ChargeFilter, ChargeKind, ChargeState,
    tables::{charges, reservations},
};

use crate::charges::{
    fee_links::send_fee_link, locked_charge, payments_with_balance,
    reconciling::reconcile_reservation,
};

const DISPUTE_WON: &str = "dispute_won";
const DISPUTE_LOST: &str = "dispute_lost";

/// Marks a fee or a refund as failed. For a fee, the guest gets a link at which to pay it.
pub(crate) fn record_failure(
    ctx: &mut WriteContext,
    mut charge: Charge,
    reason: String,
) -> Result<()> {
    (charge.state, charge.failure) = (ChargeState::Failed, Some(reason));
    (charge.card, charge.next_look, charge.due_at) = (None, None, ctx.now);
    if charge.kind == ChargeKind::Refund {
        charges::put(ctx.tx, &charge)?;
        return ctx.publish(Event::Charge { charge: &charge, change: ChargeChange::RefundFailed });
    }
    charge.checkout = send_fee_link(ctx, &charge)?;
    charges::put(ctx.tx, &charge)?;
    ctx.publish(Event::Charge { charge: &charge, change: ChargeChange::FeeFailed })
}

/// Records a dispute's state. Stripe's events come in any order, so a dispute that has ended is
/// never opened again.
pub(crate) fn store_dispute(ctx: &mut WriteContext, dispute: &Dispute) -> Result<()> {
    let filter = ChargeFilter { payment: Some(dispute.payment.clone()), ..Default::default() };
    let paid =
        charges::list(ctx.tx, &filter, 1000)?.into_iter().find(|c| c.kind != ChargeKind::Refund);
    let paid = paid.map(|paid| locked_charge(ctx, paid.id)).transpose()?.flatten();
    let Some(mut paid) = paid else { return Ok(()) };
    let is_same_dispute = paid.reference.as_ref() == Some(&dispute.id);
    let (state, ending, change) = match dispute.state {
        DisputeState::Open => (ChargeState::Disputed, None, ChargeChange::Disputed),
        DisputeState::Won => (ChargeState::Succeeded, Some(DISPUTE_WON), ChargeChange::DisputeWon),
        DisputeState::Lost => {
            (ChargeState::Disputed, Some(DISPUTE_LOST), ChargeChange::DisputeLost)
        }
    };
    let has_ended = paid.failure.is_some();
    if is_same_dispute && (has_ended || ending.is_none()) {
        return Ok(());
    }
    (paid.state, paid.failure) = (state, ending.map(String::from));
    (paid.reference, paid.due_at) = (Some(dispute.id.clone()), ctx.now);
    charges::put(ctx.tx, &paid)?;
    tracing::warn!(charge = paid.id, ?dispute, "a payment is disputed");
    ctx.publish(Event::Charge { charge: &paid, change })?;
    match dispute.state {
        DisputeState::Open => Ok(()),
        // A refund that was held back is now due.
        DisputeState::Won => reconcile_reservation(ctx, paid.number),
        DisputeState::Lost => write_off(ctx, &paid),
    }
}

/// Lowers a booking's prepayment by what the guest's bank has taken back.
fn write_off(ctx: &mut WriteContext, lost: &Charge) -> Result<()> {
    let found = lost.number.map(|number| reservations::get(ctx.tx, number)).transpose()?.flatten();
    let Some(before) = found.filter(|_| lost.kind == ChargeKind::Prepayment) else {
        return Ok(());
    };
    let charges = charges::of_reservation(ctx.tx, before.number)?;
    let mut after = before.clone();
    after.lower_prepayment_to(
        payments_with_balance(&charges, ChargeState::Succeeded).map(|(_, left)| left).sum(),
    );
    let venue = ctx.lock_own_venue(before.rid)?;
    let actor = Actor { request_id: format!("dispute_{}", lost.id), ..Actor::processor() };
    amend(ctx, &actor, &venue, before, after, Audience::Venue).map(drop)
}
