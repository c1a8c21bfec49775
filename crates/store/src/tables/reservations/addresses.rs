//! Finds reservations by the email or phone that was typed for them.
//!
//! Nearly every reservation has only addresses that find its guest, so it is reached through the
//! guest, and a booking writes no index entry for it. The rest are marked `has_own_address`, and are
//! indexed, as are those with no guest. So a reservation must be marked if it is stored without
//! `guests::link`, or if its guest loses an address. `maitre check` reports any that was missed.

use maitre_engine::{ConfirmationNumber, Gpid};

use crate::{
    Result, Tx,
    value::{Value, params},
};

fn column_of(address: &str) -> &'static str {
    if address.contains('@') { "email_key" } else { "phone" }
}

/// Whether a hundred guests or more, at any venues, have this folded email or phone. Finding an
/// address's reservations reads each of its guests.
pub fn is_widely_shared(tx: &mut Tx, address: &str) -> Result<bool> {
    let column = column_of(address);
    let sql = format!("SELECT rid FROM guests WHERE {column} = $1 ORDER BY rid LIMIT 1 OFFSET 99");
    Ok(tx.one(&sql, &params![*address], |_| Ok(()))?.is_some())
}

/// A query for the `number`, `created_at` and `day` of the reservations that have an address.
/// `address` is a folded email or a phone, and `parameter` stands for it in the query.
pub(crate) fn with_address_sql(address: &str, parameter: &str) -> String {
    let column = column_of(address);
    format!(
        "SELECT number, created_at, day FROM reservations
         WHERE {column} = {parameter} AND (gpid IS NULL OR has_own_address = 1)
         UNION ALL
         SELECT number, created_at, day
         FROM (SELECT gpid FROM guests WHERE {column} = {parameter}
               UNION SELECT gpid FROM guest_addresses WHERE address = {parameter}) g
         CROSS JOIN reservations r
         WHERE r.gpid = g.gpid AND r.{column} = {parameter} AND has_own_address = 0"
    )
}

/// An SQL condition that is true of a reservation that its addresses would not find.
pub(crate) fn is_unfindable_sql() -> String {
    let [email, phone] = ["email_key", "phone"].map(|column| {
        format!(
            "{column} IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM guests g
                 WHERE g.gpid = reservations.gpid AND g.{column} || '' = reservations.{column})
             AND NOT EXISTS (SELECT 1 FROM guest_addresses a
                 WHERE a.gpid = reservations.gpid AND a.address = reservations.{column})"
        )
    });
    format!("gpid IS NOT NULL AND has_own_address = 0 AND ({email} OR {phone})")
}

pub(crate) fn mark_own_addresses_where(
    tx: &mut Tx,
    condition: &str,
    values: &[Value],
) -> Result<()> {
    let unfindable = is_unfindable_sql();
    let sql =
        format!("UPDATE reservations SET has_own_address = 1 WHERE {condition} AND {unfindable}");
    tx.execute(&sql, values)
}

/// Call this when a guest has lost an address, or has been given another's reservations.
pub(crate) fn mark_own_addresses_of(tx: &mut Tx, gpid: Gpid) -> Result<()> {
    mark_own_addresses_where(tx, "gpid = $1", &params![gpid])
}

/// Call this for reservations that were stored with a guest whom `guests::link` did not give.
pub fn mark_own_addresses(tx: &mut Tx, numbers: &[ConfirmationNumber]) -> Result<()> {
    let condition = format!("number IN (?) AND {}", is_unfindable_sql());
    tx.execute_among("UPDATE reservations SET has_own_address = 1", &condition, numbers)
}
