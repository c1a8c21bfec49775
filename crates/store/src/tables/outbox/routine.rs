//! Finds the confirmations and reminders that no worker has touched yet.
//!
//! Every booking writes these, so they are kept out of the index by recipient, and are reached
//! through their reservations: a reminder by its subject, and a confirmation by its being due at the
//! instant when its reservation was made.

use maitre_engine::ConfirmationNumber;

use crate::{
    Result, Tx,
    select::{LISTED_AT_ONCE, padded, placeholder_list},
    tables::reservations,
    value::{Param, Value, text},
};

/// A query must repeat this condition to use the index by subject.
pub(crate) const HAS_SUBJECT_ENTRY: &str = "(is_indexed = 1 OR kind = 'reminder')";

/// `reservations` is a query for their `number` and `created_at`.
fn of_reservations(tx: &mut Tx, reservations: &str, values: &[Value]) -> Result<Vec<i64>> {
    let own = format!(
        "SELECT id FROM ({reservations}) r CROSS JOIN outbox
         WHERE is_indexed = 0 AND subject = CAST(r.number AS TEXT)"
    );
    let sql = format!(
        "{own} AND {HAS_SUBJECT_ENTRY}
         UNION {own} AND state = 'pending' AND lane IS NULL AND channel IN ('mail', 'text')
             AND due_at = r.created_at"
    );
    tx.all(&sql, values, |row| row.take())
}

pub(crate) fn about(tx: &mut Tx, numbers: &[ConfirmationNumber]) -> Result<Vec<i64>> {
    let mut ids = Vec::new();
    for numbers in numbers.chunks(LISTED_AT_ONCE) {
        let values: Vec<_> = padded(numbers).map(Param::value).collect();
        let list = placeholder_list(values.len());
        let sql = format!("SELECT number, created_at FROM reservations WHERE number IN ({list})");
        ids.extend(of_reservations(tx, &sql, &values)?);
    }
    Ok(ids)
}

/// Those of the reservations that have this email or phone. Some may go to the other of the two.
pub(crate) fn near_address(tx: &mut Tx, address: &str) -> Result<Vec<i64>> {
    let reservations = reservations::with_address_sql(address, "$1");
    of_reservations(tx, &reservations, &[text(address.to_lowercase())])
}

/// Puts deliveries in the indexes by recipient and by subject.
pub(super) fn index(tx: &mut Tx, ids: &[i64]) -> Result<()> {
    tx.execute_among("UPDATE outbox SET is_indexed = 1", "id IN (?)", ids)
}
