//! Deletes what is older than the operator's periods, a little at a time.

use jiff::Timestamp;
use maitre_engine::{Day, Gpid, Rid};

use crate::{Result, Tx, select::Select, value::params};

const AT_ONCE: i64 = 200;

pub fn has_old_records(tx: &mut Tx, rid: Rid, before: Day) -> Result<bool> {
    let sql = "SELECT rid FROM venues WHERE rid = $1 AND (
                   EXISTS (SELECT 1 FROM reservations WHERE rid = $1 AND day < $2)
                   OR EXISTS (SELECT 1 FROM enquiries WHERE rid = $1 AND day < $2)
                   OR EXISTS (SELECT 1 FROM shift_plans WHERE rid = $1 AND day < $2))";
    Ok(tx.one(sql, &params![rid, before], |_| Ok(()))?.is_some())
}

/// Deletes a batch of a venue's enquiries from before a day, and returns how many.
pub fn purge_enquiries(tx: &mut Tx, rid: Rid, before: Day) -> Result<usize> {
    let sql = "DELETE FROM enquiries
               WHERE id IN (SELECT id FROM enquiries WHERE rid = $1 AND day < $2 LIMIT $3)
               RETURNING id";
    Ok(tx.all(sql, &params![rid, before, AT_ONCE], |_| Ok(()))?.len())
}

/// A shift's note may name guests, so it goes with the day's reservations.
pub fn purge_shift_plans(tx: &mut Tx, rid: Rid, before: Day) -> Result<()> {
    tx.execute("DELETE FROM shift_plans WHERE rid = $1 AND day < $2", &params![rid, before])
}

/// Deletes a batch of a venue's reservations from before a day, and returns how many.
pub fn purge_reservations(tx: &mut Tx, rid: Rid, before: Day) -> Result<usize> {
    let sql = "SELECT number FROM reservations WHERE rid = $1 AND day < $2 LIMIT $3";
    let numbers: Vec<i64> = tx.all(sql, &params![rid, before, AT_ONCE], |row| row.take())?;
    for table in ["messages", "conversations", "enquiries", "reservations"] {
        tx.execute_among(&format!("DELETE FROM {table}"), "number IN (?)", &numbers)?;
    }
    let subjects: Vec<_> = numbers.iter().map(ToString::to_string).collect();
    tx.execute_among("DELETE FROM links", "subject IN (?)", &subjects).map(|()| numbers.len())
}

/// A venue's guests who have no reservation and were last changed before `since`, in batches. This
/// reads all the venue's guests, so call it in a read transaction.
pub fn old_guests(tx: &mut Tx, rid: Rid, since: Timestamp) -> Result<Vec<Vec<Gpid>>> {
    let sql =
        format!("SELECT gpid FROM guests WHERE rid = $1 AND updated_at < $2 AND {HAS_NO_BOOKING}");
    let found: Vec<Gpid> = tx.all(&sql, &params![rid, since], |row| row.take())?;
    Ok(found.chunks(AT_ONCE as usize).map(Vec::from).collect())
}

/// Deletes those of a batch from [`old_guests`] who are still old, and returns how many.
pub fn purge_guests(tx: &mut Tx, guests: &[Gpid], since: Timestamp) -> Result<usize> {
    let mut delete = Select::change("DELETE FROM guests");
    delete.and_among("gpid IN (?)", Some(guests));
    delete.and(&format!("updated_at < ? AND {HAS_NO_BOOKING} RETURNING gpid"), params![since]);
    Ok(delete.all(tx, |_| Ok(()))?.len())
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
