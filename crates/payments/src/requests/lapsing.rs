//! The background job that cancels the bookings whose payment did not come in time.

use maitre_booking::amend;
use maitre_engine::{PaymentRequest, Reservation, State};
use maitre_runtime::{Actor, Audience, Maitre, PaymentState, Result, WriteContext};
use maitre_store::tables::{checkouts, reservations};

use crate::{
    checkout::{Checkout, locked_checkout, save_checkout},
    processing::paying::refresh_checkout,
};

pub async fn release_unpaid_bookings(maitre: &Maitre) -> Result<()> {
    let (now, mut outcome) = (maitre.now(), Ok(()));
    for id in maitre.read(move |tx| checkouts::overdue(tx, now)).await? {
        // The guest may have paid just now. While the processor cannot say, the table is kept.
        let released = match refresh_checkout(maitre, id).await {
            Ok(()) => {
                maitre.write_with_searches(Actor::processor(), move |ctx| release(ctx, id)).await
            }
            unanswered => unanswered,
        };
        outcome = outcome.and(released);
    }
    outcome
}

fn release(ctx: &mut WriteContext, id: i64) -> Result<()> {
    let checkout = locked_checkout(ctx, id)?;
    let is_open = checkout.state == PaymentState::Open;
    let Some(unpaid) = checkout.requested().filter(|it| is_open && it.due_at <= ctx.now) else {
        return Ok(());
    };
    let (venue, found) =
        (ctx.lock_own_venue(unpaid.rid)?, reservations::get(ctx.tx, unpaid.number)?);
    save_checkout(ctx, &Checkout { state: PaymentState::Expired, ..checkout })?;
    let Some((request, before)) = found.and_then(|r| Some((r.pending_payment()?, r))) else {
        return Ok(());
    };
    let actor = Actor { request_id: format!("payment_{id}"), ..Actor::processor() };
    if before.stranded(&venue).is_some() {
        // Its link took no payment, so the guest is not at fault.
        let after = Reservation { payment_request: None, ..before.clone() };
        return amend(ctx, &actor, &venue, before, after, Audience::OnlyWebhooks).map(drop);
    }
    let payment_request = Some(PaymentRequest { has_lapsed: true, ..request });
    let after =
        Reservation { state: State::Cancelled, fee: None, payment_request, ..before.clone() };
    amend(ctx, &actor, &venue, before, after, Audience::GuestAndVenue).map(drop)
}
