//! The record of fees and refunds. Each is recorded with the change that causes it, and
//! `processing` sends it afterwards.

pub(crate) mod failures;
pub(crate) mod fee_links;
pub(crate) mod listing;
pub(crate) mod operations;
pub(crate) mod reconciling;

use maitre_engine::Money;
use maitre_runtime::{Result, WriteContext, digest, random_id};
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState, tables::charges};

/// Reads a charge under its venue's lock. A charge with no venue has a lock of its own.
pub(crate) fn locked_charge(ctx: &mut WriteContext, id: i64) -> Result<Option<Charge>> {
    let filter = ChargeFilter { id: Some(id), ..Default::default() };
    match charges::list(ctx.tx, &filter, 1)?.pop().and_then(|charge| charge.rid) {
        Some(rid) => drop(ctx.lock_own_venue(rid)?),
        None => ctx.tx.lock(&digest(&[b"charge", &id.to_be_bytes()]))?,
    }
    Ok(charges::list(ctx.tx, &filter, 1)?.pop())
}

/// Each payment in this state, with what is left of it after its refunds.
pub(crate) fn payments_with_balance(
    charges: &[Charge],
    state: ChargeState,
) -> impl Iterator<Item = (&Charge, i64)> {
    let paid = charges.iter().filter(move |c| c.kind != ChargeKind::Refund && c.state == state);
    paid.map(|paid| {
        (paid, charges.iter().filter(|c| c.payment == paid.payment).map(Charge::net).sum())
    })
}

pub(crate) fn new_charge(ctx: &WriteContext, kind: ChargeKind, amount: Money) -> Charge {
    Charge::new(kind, amount, random_id::<32>("mtr_", &*ctx.core.entropy), ctx.now)
}
