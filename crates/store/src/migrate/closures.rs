//! Format 1 did not record which bookings a forced closure had stranded.

use maitre_engine::{ConfirmationNumber, LocalTime, Rid, Strand};

use crate::{
    Result, Tx,
    tables::venues,
    value::{Param, json},
};

/// Marks each booking that awaits a reminder for a time at which its venue is closed.
pub(super) fn mark_stranded(tx: &mut Tx) -> Result<()> {
    let sql = "SELECT rid, number, date_time FROM reservations
               WHERE state IN ('booked', 'confirmed') AND remote IS NULL
                 AND CAST(number AS TEXT) IN (SELECT subject FROM outbox
                                              WHERE kind = 'reminder' AND state = 'pending')
               ORDER BY rid";
    let bookings: Vec<(Rid, ConfirmationNumber, LocalTime)> =
        tx.all(sql, &[], |row| Ok((row.take()?, row.take()?, row.take()?)))?;
    for of_one_venue in bookings.chunk_by(|a, b| a.0 == b.0) {
        let Some(venue) = venues::get(tx, of_one_venue[0].0)? else { continue };
        for (_, number, at) in of_one_venue.iter().filter(|(.., at)| !venue.is_open(*at)) {
            let sql = "UPDATE reservations SET stranding = $1 WHERE number = $2";
            tx.execute(sql, &[json(&(Strand::Closed, at)), number.value()])?;
        }
    }
    Ok(())
}
