//! In format 1, a key went on working when its maker was removed, moved or made a host.

use std::collections::HashMap;

use jiff::Timestamp;
use maitre_engine::{CallerId, Rid};

use crate::{
    AuditEntry, EVERY_VENUE, Key, Result, Scope, Tx,
    tables::{audit, keys},
    value::params,
};

/// None is every venue.
pub(super) type Venues = Option<Vec<Rid>>;

/// Takes from each key the venues at which one of its holders could no longer make it.
pub(super) fn end_lost_access(tx: &mut Tx) -> Result<()> {
    let sql = "SELECT subject, caller FROM audit
               WHERE operation = 'rotate_key' AND outcome = 'ok' AND subject IS NOT NULL
               ORDER BY id";
    let rotations = tx.all(sql, &[], |row| Ok((row.take()?, row.take()?)))?;
    let last_rotators: HashMap<String, CallerId> = rotations.into_iter().collect();
    // All are judged before any is changed, since one key may hold another.
    let (mut changes, mut outdated_holders) = (Vec::new(), Vec::new());
    for key in keys::list(tx)?.into_iter().filter(|key| key.revoked_at.is_none()) {
        let mut left = key.venues.clone();
        for holder in keys::holders_of(tx, &key.id)? {
            let allowed = allowed_by(tx, &holder, &key)?;
            if common(&key.venues, &allowed) == key.venues {
                continue;
            }
            if may_know_secret(tx, &holder.id, last_rotators.get(&*key.id))? {
                left = common(&left, &allowed);
            } else {
                outdated_holders.push((key.id.clone(), holder.id));
            }
        }
        if left != key.venues {
            changes.push((key, left.unwrap_or_default()));
        }
    }
    outdated_holders.iter().try_for_each(|(id, holder)| keys::remove_holder(tx, id, holder))?;
    changes.into_iter().try_for_each(|(key, left)| narrow(tx, key, left))
}

/// The venues at which the holder could make this key today. Any host may connect an agent.
fn allowed_by(tx: &mut Tx, holder: &Key, key: &Key) -> Result<Venues> {
    let sql = "SELECT is_agent FROM key_holders WHERE key_id = $1 AND holder = $2";
    let is_agent = tx.one(sql, &params![key.id, holder.id], |row| row.take())? == Some(true);
    let needed = if is_agent { key.scope } else { key.scope.max(Scope::Manager) };
    let may_make = holder.revoked_at.is_none() && holder.scope >= needed;
    Ok(if may_make { holder.venues.clone() } else { Some(Vec::new()) })
}

/// False once the key has been rotated by somebody through whom the holder could not act.
fn may_know_secret(tx: &mut Tx, holder: &CallerId, rotator: Option<&CallerId>) -> Result<bool> {
    let Some(rotator) = rotator else { return Ok(true) };
    Ok(rotator == holder || keys::holders_of(tx, rotator)?.iter().any(|key| key.id == *holder))
}

fn narrow(tx: &mut Tx, key: Key, left: Vec<Rid>) -> Result<()> {
    log_loss(tx, ("end_key_at_upgrade", &key.id), &key.venues, &left)?;
    if !left.is_empty() {
        return keys::update(tx, &Key { venues: Some(left), ..key });
    }
    let now = last_activity(tx)?;
    keys::revoke(tx, &key.id, now)?;
    tx.execute("UPDATE keys SET ended_by_upgrade = 1 WHERE id = $1", &params![key.id])
}

/// Those of `own` that are also among `other`, in the same order.
pub(super) fn common(own: &Venues, other: &Venues) -> Venues {
    let Some(own) = own else { return other.clone() };
    let is_shared = |rid: &Rid| other.as_ref().is_none_or(|other| other.contains(rid));
    Some(own.iter().copied().filter(is_shared).collect())
}

/// Writes to the audit log of each venue that a key or a webhook has lost.
pub(super) fn log_loss(
    tx: &mut Tx,
    (operation, subject): (&'static str, &str),
    had: &Venues,
    left: &[Rid],
) -> Result<()> {
    let (at, had) = (last_activity(tx)?, had.as_deref().unwrap_or(&[EVERY_VENUE]));
    had.iter().filter(|rid| !left.contains(rid)).try_for_each(|&rid| {
        audit::insert(
            tx,
            &AuditEntry {
                at,
                request_id: "upgrade".into(),
                caller: CallerId::stored("operator"),
                door: "cli".into(),
                operation: operation.into(),
                rid: Some(rid),
                subject: Some(subject.into()),
                outcome: "ok".into(),
            },
        )
    })
}

/// Stands in for the time of the upgrade, since a migration has no clock.
fn last_activity(tx: &mut Tx) -> Result<Timestamp> {
    let sql = "SELECT COALESCE((SELECT at FROM audit ORDER BY id DESC LIMIT 1), MAX(created_at))
               FROM keys";
    tx.scalar(sql, &[])
}
