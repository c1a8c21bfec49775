//! Deletes what is older than the operator's periods, a little at a time.

use jiff::Timestamp;
use maitre_engine::{Day, Rid};

use crate::{Result, Tx, value::params};

const AT_ONCE: i64 = 200;

pub fn has_old_records(tx: &mut Tx, rid: Rid, before: Day, since: Timestamp) -> Result<bool> {
    let sql = format!(
        "SELECT rid FROM venues WHERE rid = $1 AND (
             EXISTS (SELECT 1 FROM reservations WHERE rid = $1 AND day < $2)
             OR EXISTS (SELECT 1 FROM enquiries WHERE rid = $1 AND day < $2)
             OR EXISTS (SELECT 1 FROM guests WHERE rid = $1 AND updated_at < $3 AND {HAS_NO_BOOKING}))"
    );
    Ok(tx.one(&sql, &params![rid, before, since], |_| Ok(()))?.is_some())
}

/// Deletes a batch of a venue's reservations from before a day, and returns how many.
pub fn purge_reservations(tx: &mut Tx, rid: Rid, before: Day) -> Result<usize> {
    tx.execute("DELETE FROM enquiries WHERE rid = $1 AND day < $2", &params![rid, before])?;
    let sql = "SELECT number FROM reservations WHERE rid = $1 AND day < $2 LIMIT $3";
    let numbers: Vec<i64> = tx.all(sql, &params![rid, before, AT_ONCE], |row| row.take())?;
    for number in &numbers {
        for table in ["messages", "conversations", "reservations"] {
            tx.execute(&format!("DELETE FROM {table} WHERE number = $1"), &params![number])?;
        }
        tx.execute("DELETE FROM enquiries WHERE rid = $1 AND number = $2", &params![rid, number])?;
        tx.execute("DELETE FROM links WHERE subject = $1", &params![number.to_string()])?;
    }
    Ok(numbers.len())
}

pub fn purge_guests(tx: &mut Tx, rid: Rid, since: Timestamp) -> Result<usize> {
    let sql = format!(
        "DELETE FROM guests WHERE gpid IN (
             SELECT gpid FROM guests WHERE rid = $1 AND updated_at < $2 AND {HAS_NO_BOOKING} LIMIT $3)
         RETURNING gpid"
    );
    Ok(tx.all(&sql, &params![rid, since, AT_ONCE], |_| Ok(()))?.len())
}

/// Deletes a batch of audit entries from before `since`. The oldest have the lowest ids.
pub fn purge_audit(tx: &mut Tx, since: Timestamp) -> Result<usize> {
    let sql =
        "DELETE FROM audit WHERE id IN (SELECT id FROM audit ORDER BY id LIMIT $2) AND at < $1
               RETURNING id";
    Ok(tx.all(sql, &params![since, 5 * AT_ONCE], |_| Ok(()))?.len())
}

const HAS_NO_BOOKING: &str =
    "NOT EXISTS (SELECT 1 FROM reservations WHERE reservations.gpid = guests.gpid)";
