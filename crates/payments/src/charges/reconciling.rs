//! Makes what a guest has paid equal what they owe. Each charge and refund is recorded in the
//! transaction of the change that causes it, and is sent afterwards.

use jiff::Timestamp;
use maitre_booking::{TIME_TO_RESTORE, changes_what_is_owed};
use maitre_engine::{ConfirmationNumber, Money, Reservation, State, Venue};
use maitre_runtime::{Event, ReservationEvent, Result, WriteContext};
use maitre_store::{
    Charge, ChargeKind, ChargeState,
    tables::{charges, reservations},
};

use crate::charges::{
    fee_links::{end_fee_link, resend_fee_link},
    new_charge, payments_with_balance,
};
use crate::processor::account_of;

/// Charges or refunds what a change to a reservation calls for.
pub fn follow_with_charges(ctx: &mut WriteContext, event: Event) -> Result<()> {
    let Event::Reservation(ReservationEvent { venue, before: Some(before), after, .. }) = event
    else {
        return Ok(());
    };
    if after.guarantee.is_some() && changes_what_is_owed(before, after) {
        reconcile(ctx, venue, &mut after.clone())?;
    }
    if after.contact != before.contact && after.fee.is_some() {
        resend_fee_link(ctx, after.number)?;
    }
    Ok(())
}

/// Records the fee or the refunds that make up the difference between what is owed and what is paid.
pub(crate) fn reconcile(ctx: &mut WriteContext, venue: &Venue, r: &mut Reservation) -> Result<()> {
    let Some(guarantee) = r.guarantee.clone() else { return Ok(()) };
    let charges = withdraw_unsent(ctx, r.number)?;
    let paid_so_far: i64 = charges.iter().map(Charge::net).sum();
    // A booking that is restored after a refund is not charged again.
    r.lower_prepayment_to(paid_so_far);
    let for_reservation = |charge| Charge { rid: Some(r.rid), number: Some(r.number), ..charge };
    let due_at = ctx.actor.takes_effect_at(ctx.now);
    let unpaid = r.owed() - paid_so_far;
    // A remainder that is too small to charge to a card is waived.
    let rest = r.fee.map(|fee| Money { amount_minor: unpaid, ..fee });
    if let Some((rest, card)) = rest.filter(|rest| rest.is_enough_to_charge()).zip(guarantee.card) {
        let charge =
            Charge { account: account_of(venue), ..new_charge(ctx, ChargeKind::Fee, rest) };
        let due_at = match r.state {
            State::NoShow => no_show_due_at(venue, r, ctx.now),
            _ => due_at,
        };
        charges::put(ctx.tx, &for_reservation(Charge { card: Some(card), due_at, ..charge }))?;
    }
    // What is disputed is with the guest's bank, so it is not refunded as well.
    let disputed: i64 =
        payments_with_balance(&charges, ChargeState::Disputed).map(|(_, left)| left).sum();
    let mut excess = -unpaid - disputed;
    for (paid, left) in payments_with_balance(&charges, ChargeState::Succeeded) {
        if let amount_minor @ 1.. = left.min(excess) {
            let sum = Money { amount_minor, ..paid.amount };
            let refund =
                for_reservation(Charge { due_at, ..new_charge(ctx, ChargeKind::Refund, sum) });
            charges::put(
                ctx.tx,
                &Charge { payment: paid.payment.clone(), account: paid.account.clone(), ..refund },
            )?;
            excess -= amount_minor;
        }
    }
    Ok(())
}

/// Reconciles a stored reservation again, once the processor has answered for one of its charges.
pub(crate) fn reconcile_reservation(
    ctx: &mut WriteContext,
    number: Option<ConfirmationNumber>,
) -> Result<()> {
    let found = number.map(|number| reservations::get(ctx.tx, number)).transpose()?.flatten();
    let Some(mut reservation) = found else { return Ok(()) };
    let venue = ctx.lock_own_venue(reservation.rid)?;
    reconcile(ctx, &venue, &mut reservation)
}

/// Deletes the charges that have not been sent yet, and ends any link to pay a fee. Returns the
/// other charges.
fn withdraw_unsent(ctx: &mut WriteContext, number: ConfirmationNumber) -> Result<Vec<Charge>> {
    let mut charges = charges::of_reservation(ctx.tx, number)?;
    for unsent in charges.extract_if(.., |charge| charge.is_unsent()) {
        charges::delete(ctx.tx, unsent.id)?;
    }
    let failed = charges.iter().filter(|charge| charge.state == ChargeState::Failed);
    failed
        .filter_map(|charge| charge.checkout)
        .try_for_each(|id| end_fee_link(ctx, id).map(drop))?;
    Ok(charges)
}

/// When a party that is marked a no-show at `now` is charged, and is told so.
pub fn no_show_due_at(venue: &Venue, r: &Reservation, now: Timestamp) -> Timestamp {
    r.no_show_fee_starts_at(venue).max(now + TIME_TO_RESTORE)
}

/// Records a payment that bought nothing, and its refund.
pub(crate) fn refund_unused_payment(ctx: &mut WriteContext, paid: Charge) -> Result<()> {
    charges::put(ctx.tx, &Charge { state: ChargeState::Succeeded, ..paid.clone() })?;
    refund_in_full(ctx, &paid)
}

/// Records a refund of the whole amount. `paid` is a payment with no reservation, or an earlier
/// refund of it.
pub(crate) fn refund_in_full(ctx: &mut WriteContext, paid: &Charge) -> Result<()> {
    let (Charge { rid, checkout, payment, account, .. }, refund) =
        (paid.clone(), new_charge(ctx, ChargeKind::Refund, paid.amount));
    Ok(charges::put(ctx.tx, &Charge { rid, checkout, payment, account, ..refund }).map(drop)?)
}
