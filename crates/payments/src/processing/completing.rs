//! What a paid checkout does: it books its table, pays its fee or adds its credit, or else the
//! money goes back.

use maitre_booking::{ChangeOrder, Consent, NewBooking, book, change};
use maitre_engine::{Card, ConfirmationNumber, Guarantee, Reservation, minute_of};
use maitre_runtime::{
    Actor, AuditTarget, Caller, ChargeChange, Code, Door, Error, Event, PaymentState, Result,
    Subject, WriteContext,
};
use maitre_store::{
    Charge, ChargeFilter, ChargeKind, ChargeState,
    tables::{audit, charges, links, saved_cards},
};

use crate::{
    charges::{
        new_charge,
        reconciling::{reconcile_reservation, refund_unused_payment},
    },
    checkout::{
        Checkout, Purpose, link_subject,
        pending_booking::PendingBooking,
        pending_table::{
            check_still_on_offer, live_hold_by_id, release_pending_hold, reservation_to_change,
        },
        save_checkout,
    },
};

/// Completes a checkout with its card and its payment. A payment that is reported again changes
/// nothing.
pub(crate) fn complete_checkout(
    ctx: &mut WriteContext,
    checkout: &mut Checkout,
    payment: Option<String>,
    card: Card,
) -> Result<()> {
    let filter = ChargeFilter { checkout: Some(checkout.id), ..Default::default() };
    let known = charges::list(ctx.tx, &filter, 100)?.into_iter().find(|charge| {
        charge.kind != ChargeKind::Refund && payment.is_some() && charge.payment == payment
    });
    if known.as_ref().is_some_and(|known| known.state != ChargeState::Pending) {
        return Ok(());
    }
    let is_wanted = matches!(checkout.state, PaymentState::Open | PaymentState::Charging);
    if is_wanted {
        checkout.state = fulfil(ctx, checkout, &card, payment.as_deref())?;
        if let Some((diner, _)) = checkout.diner.as_ref().filter(|_| checkout.saves_card) {
            saved_cards::insert(ctx.tx, *diner, &card)?;
        }
    }
    save_checkout(ctx, checkout)?;
    if payment.is_none() {
        return Ok(());
    }
    let charge = known.unwrap_or_else(|| new_charge_for(ctx, checkout));
    let paid = Charge { state: ChargeState::Succeeded, payment, ..charge };
    if !is_wanted || checkout.state != PaymentState::Done {
        return refund_unused_payment(ctx, paid);
    }
    let paid = Charge { number: checkout.number, ..paid };
    charges::put(ctx.tx, &paid)?;
    if paid.kind == ChargeKind::Fee {
        ctx.publish(Event::Charge { charge: &paid, change: ChargeChange::FeePaid })?;
        reconcile_reservation(ctx, paid.number)?;
    }
    Ok(())
}

pub(crate) fn new_charge_for(ctx: &WriteContext, checkout: &Checkout) -> Charge {
    let is_fee = matches!(checkout.purpose, Purpose::Fee(_));
    let kind = if is_fee { ChargeKind::Fee } else { ChargeKind::Prepayment };
    let charge = new_charge(ctx, kind, checkout.amount());
    Charge {
        rid: checkout.rid(),
        checkout: Some(checkout.id),
        account: checkout.account.clone(),
        ..charge
    }
}

fn fulfil(
    ctx: &mut WriteContext,
    checkout: &mut Checkout,
    card: &Card,
    payment: Option<&str>,
) -> Result<PaymentState> {
    match checkout.purpose.clone() {
        Purpose::Table(pending) => return fulfil_booking(ctx, checkout, &pending, card),
        Purpose::Request(asked) => {
            asked.fulfil(ctx, &payer_of(checkout), card)?;
            link_booking(ctx, checkout, asked.number)?;
        }
        Purpose::Fee(fee) => checkout.number = Some(fee.number),
        Purpose::Credit(amount) => {
            let (account, payment) = (&checkout.made_by, payment.unwrap_or_default());
            ctx.publish(Event::CreditBought { account, amount, payment })?;
        }
    }
    Ok(PaymentState::Done)
}

fn payer_of(checkout: &Checkout) -> Actor {
    let caller = Caller::processor(Some(checkout.made_by.clone()));
    Actor { caller, door: Door::Payment, request_id: format!("payment_{}", checkout.id) }
}

/// Makes the checkout's links open the booking too.
fn link_booking(
    ctx: &mut WriteContext,
    checkout: &mut Checkout,
    number: ConfirmationNumber,
) -> Result<()> {
    checkout.number = Some(number);
    Ok(links::copy(ctx.tx, &link_subject(checkout.id), &Subject::Reservation(number).to_string())?)
}

fn fulfil_booking(
    ctx: &mut WriteContext,
    checkout: &mut Checkout,
    pending: &PendingBooking,
    card: &Card,
) -> Result<PaymentState> {
    let actor = payer_of(checkout);
    let operation = pending.moving.map_or("book_reservation", |_| "modify_reservation");
    let number = match book_or_change(ctx, &actor, pending, card) {
        Ok(reservation) => reservation.number,
        Err(error) if matches!(error.code, Code::Unavailable | Code::Internal) => {
            return Err(error);
        }
        Err(refusal) => {
            let target = AuditTarget { rid: Some(pending.rid), subject: None };
            audit::insert(
                ctx.tx,
                &actor.audit_entry(operation, ctx.now, target, refusal.code.name()),
            )?;
            ctx.publish(Event::PaidTooLate { checkout: checkout.id, amount: checkout.amount() })?;
            return release_pending_hold(ctx, pending).map(|()| PaymentState::Refunded);
        }
    };
    link_booking(ctx, checkout, number)?;
    if let Some(price) = pending.price {
        let (account, checkout) = (&checkout.made_by, checkout.id);
        ctx.publish(Event::PricedCallFinished { checkout, account, operation, price })?;
    }
    Ok(PaymentState::Done)
}

fn book_or_change(
    ctx: &mut WriteContext,
    actor: &Actor,
    pending: &PendingBooking,
    card: &Card,
) -> Result<Reservation> {
    check_still_on_offer(ctx, pending)?;
    let (venue, hold) =
        (ctx.lock_own_venue(pending.rid)?, live_hold_by_id(ctx, pending.rid, pending.hold)?);
    let (before, changed) = reservation_to_change(ctx, pending)?.unzip();
    if venue.zone().minute(pending.at) < minute_of(ctx.now) && hold.is_none() {
        return Err(Error::new(Code::SlotUnavailable, "That time has passed."));
    }
    let request = pending.request(hold.as_ref(), before.as_ref());
    let guarantee =
        Guarantee { card: Some(card.clone()), paid_upgrades: pending.paid_upgrades.clone() };
    match changed {
        Some(changed) => change(
            ctx,
            actor,
            &venue,
            &request,
            ChangeOrder::keeping(&changed, Consent::Paid(pending.terms, guarantee)),
        ),
        None => book(
            ctx,
            actor,
            &venue,
            &request,
            NewBooking { guaranteed: Some((guarantee, pending.terms)), ..pending.new.clone() },
        ),
    }?
    .or_error()
}
