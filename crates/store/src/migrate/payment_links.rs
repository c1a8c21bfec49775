//! Format 1 did not record who was given a payment's token, which also opens its booking.

use maitre_engine::{CallerId, ConfirmationNumber};
use serde::Deserialize;

use crate::{Result, Tx, value::params};

#[derive(Deserialize)]
struct Checkout {
    made_by: CallerId,
    number: Option<ConfirmationNumber>,
}

pub(super) fn name_recipients(tx: &mut Tx) -> Result<()> {
    let checkouts: Vec<(i64, Option<Checkout>)> =
        tx.all("SELECT id, record FROM checkouts", &[], |row| Ok((row.take()?, row.json()?)))?;
    for (id, checkout) in checkouts {
        let Some(Checkout { made_by, number }) = checkout else { continue };
        let payment = format!("payment {id}");
        let booking = number.map(|number| number.to_string()).unwrap_or_default();
        let sql = "UPDATE links SET given_to = $1 WHERE subject IN ($2, $3)
                   AND digest IN (SELECT digest FROM links WHERE subject = $2)";
        tx.execute(sql, &params![made_by, payment, booking])?;
    }
    Ok(())
}
