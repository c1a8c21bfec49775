//! Links at which a guest pays a fee that the booking's card refused.

use maitre_engine::ConfirmationNumber;
use maitre_runtime::{Code, Event, PaymentState, Result, WriteContext};
use maitre_store::{
    Charge, ChargeState,
    tables::{charges, reservations},
};

use crate::checkout::{
    Checkout, Purpose, UnpaidFee, locked_checkout, opening::new_checkout, save_checkout,
};

/// Opens a checkout for a failed fee, and returns its id. None if the fee is no longer owed.
pub(crate) fn send_fee_link(ctx: &mut WriteContext, fee: &Charge) -> Result<Option<i64>> {
    let found = fee.number.map(|number| reservations::get(ctx.tx, number)).transpose()?.flatten();
    let Some(r) = found.filter(|r| r.fee.is_some()) else {
        return Ok(None);
    };
    let unpaid = UnpaidFee {
        rid: r.rid,
        number: r.number,
        at: r.sitting.at,
        party: r.sitting.party,
        contact: r.contact.clone(),
        amount: fee.amount,
    };
    let checkout = new_checkout(ctx, Purpose::Fee(Box::new(unpaid)), None)?;
    ctx.publish(Event::FeeLinkMade { checkout: checkout.id, reservation: &r, amount: fee.amount })?;
    Ok(Some(checkout.id))
}

/// Replaces a link that is still open, once the guest's contact has been corrected.
pub(crate) fn resend_fee_link(ctx: &mut WriteContext, number: ConfirmationNumber) -> Result<()> {
    for mut fee in charges::of_reservation(ctx.tx, number)? {
        let link = fee.checkout.filter(|_| fee.state == ChargeState::Failed);
        if link.map_or(Ok(false), |id| end_fee_link(ctx, id))? {
            fee.checkout = send_fee_link(ctx, &fee)?;
            charges::put(ctx.tx, &fee)?;
        }
    }
    Ok(())
}

/// Expires a fee's checkout, and returns whether it was open. Any payment that still comes is
/// refunded.
pub(crate) fn end_fee_link(ctx: &mut WriteContext, id: i64) -> Result<bool> {
    match locked_checkout(ctx, id) {
        Ok(checkout) if checkout.state == PaymentState::Open => {
            save_checkout(ctx, &Checkout { state: PaymentState::Expired, ..checkout })
                .map(|()| true)
        }
        Err(error) if error.code != Code::NotFound => Err(error),
        _ => Ok(false),
    }
}
