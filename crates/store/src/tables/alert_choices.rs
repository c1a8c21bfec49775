//! The mail that staff have chosen, and when each digest is next due.

use jiff::Timestamp;
use maitre_engine::{AlertChoice, Alerts, CallerId, Email, Rid, StaffAlerts};

use crate::{
    Result, Stamp, Tx,
    tables::books,
    value::{Param, Value, json, params},
};

/// The period that one reader's next digest covers.
#[derive(Clone, Debug)]
pub struct DueDigest {
    pub rid: Rid,
    /// None for the venue's own address.
    pub staff: Option<CallerId>,
    pub since: Timestamp,
    pub due_at: Timestamp,
}

fn key_id(staff: Option<&CallerId>) -> Value<'_> {
    staff.map_or("".value(), Param::value)
}

/// A venue's choices at `stamp`. Where nobody has ever chosen, this makes no query.
pub fn of_venue(tx: &mut Tx, rid: Rid, stamp: Stamp) -> Result<Alerts> {
    let mut alerts = Alerts::default();
    if stamp.alerts_edition == 0 {
        return Ok(alerts);
    }
    let sql = "SELECT key_id, email, choice FROM alert_choices LEFT JOIN staff USING (key_id)
               WHERE rid = $1 ORDER BY key_id";
    let rows: Vec<(CallerId, Option<Email>, AlertChoice)> =
        tx.all(sql, &params![rid], |row| Ok((row.take()?, row.take()?, row.json()?)))?;
    for (id, email, choice) in rows {
        if id.is_empty() {
            alerts.own_address = choice;
        } else {
            alerts.staff.extend(email.map(|email| StaffAlerts { id, email, choice }));
        }
    }
    Ok(alerts)
}

/// Stores a choice. `first_digest` is None if it has no digest. One that it had already keeps its
/// period.
pub fn put(
    tx: &mut Tx,
    rid: Rid,
    staff: Option<&CallerId>,
    choice: &AlertChoice,
    first_digest: Option<Timestamp>,
    now: Timestamp,
) -> Result<()> {
    let since = first_digest.map(|_| now);
    tx.execute(
        "INSERT INTO alert_choices (rid, key_id, choice, digest_due_at, digest_since)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (rid, key_id) DO UPDATE SET choice = excluded.choice,
             digest_due_at = CASE WHEN excluded.digest_due_at IS NOT NULL
                 THEN COALESCE(alert_choices.digest_due_at, excluded.digest_due_at) END,
             digest_since = CASE WHEN excluded.digest_since IS NOT NULL
                 THEN COALESCE(alert_choices.digest_since, excluded.digest_since) END",
        &[rid.value(), key_id(staff), json(choice), first_digest.value(), since.value()],
    )
}

/// Deletes a person's choices at the venues where they have no role.
pub(super) fn delete_without_role(tx: &mut Tx, id: &CallerId) -> Result<()> {
    let lost = "FROM alert_choices WHERE key_id = $1 AND NOT EXISTS (
                    SELECT 1 FROM staff_roles
                    WHERE staff_roles.key_id = $1 AND staff_roles.rid IN (0, alert_choices.rid))";
    // A venue is locked before its choices, as it is when a digest is queued.
    for rid in tx.all(&format!("SELECT rid {lost} ORDER BY rid"), &params![id], |row| row.take())? {
        books::raise_alerts_edition(tx, rid)?;
    }
    tx.execute(&format!("DELETE {lost}"), &params![id])
}

/// The digests that have been due for longest.
pub fn due_digests(tx: &mut Tx, now: Timestamp, limit: i64) -> Result<Vec<DueDigest>> {
    let sql = "SELECT rid, NULLIF(key_id, ''), digest_since, digest_due_at FROM alert_choices
               WHERE digest_due_at <= $1 ORDER BY digest_due_at LIMIT $2";
    tx.all(sql, &params![now, limit], |row| {
        let (rid, staff) = (row.take()?, row.take()?);
        Ok(DueDigest { rid, staff, since: row.take()?, due_at: row.take()? })
    })
}

/// Moves a reader on to their next period. False if another node has done so, or if they no longer
/// want a digest.
pub fn advance_digest(
    tx: &mut Tx,
    due: &DueDigest,
    since: Timestamp,
    due_at: Timestamp,
) -> Result<bool> {
    let sql = "UPDATE alert_choices SET digest_since = $2, digest_due_at = $3
               WHERE key_id = $1 AND rid = $4 AND digest_due_at = $5 RETURNING rid";
    let key_id = key_id(due.staff.as_ref());
    Ok(tx.one(sql, &params![key_id, since, due_at, due.rid, due.due_at], |_| Ok(()))?.is_some())
}
