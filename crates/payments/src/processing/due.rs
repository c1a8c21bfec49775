//! The background job that sends what is due, and polls the processor.

use maitre_runtime::{Maitre, Result};
use maitre_store::{
    ChargeFilter,
    tables::{charges, checkouts},
};

use crate::{
    processing::{paying::refresh_checkout, sending::send_charge, watching::check_refund},
    processor::card_processor,
};

/// Sends the charges and refunds that are due, and asks the processor about open checkouts and
/// recent refunds.
pub async fn send_due_charges(maitre: &Maitre) -> Result<()> {
    if card_processor(maitre).is_err() {
        return Ok(());
    }
    let now = maitre.now();
    let due = move |tx: &mut maitre_store::Tx| -> Result<_> {
        let charges = ChargeFilter { due_by: Some(now), ..Default::default() };
        let refunds = ChargeFilter { to_look_at_by: Some(now), ..Default::default() };
        Ok((
            checkouts::due(tx, now)?,
            charges::list(tx, &charges, 100)?,
            charges::list(tx, &refunds, 5)?,
        ))
    };
    let (checkouts, charges, refunds) = maitre.read(due).await?;
    let mut outcome = Ok(());
    for id in checkouts {
        outcome = outcome.and(refresh_checkout(maitre, id).await);
    }
    for charge in charges {
        outcome = outcome.and(send_charge(maitre, charge.id).await.map(drop));
    }
    for refund in refunds {
        outcome = outcome.and(check_refund(maitre, refund).await);
    }
    outcome
}
