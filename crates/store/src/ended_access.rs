//! Keeps a restore from bringing back access that was revoked or changed after the backup.
//!
//! [`EndedAccess::read`] looks at the book that is about to be replaced, and
//! [`EndedAccess::apply`] makes the same changes to the restored one.

use std::collections::HashMap;

use jiff::Timestamp;
use maitre_engine::{CallerId, Digest};

use crate::{Result, Store, Tx, tables::keys, value::params};

/// The tables whose rows belong to one key or person, through their column `key_id`.
const TABLES: [&str; 10] = [
    "key_holders",
    "tokens",
    "staff",
    "staff_passwords",
    "staff_roles",
    "staff_links",
    "alert_choices",
    "calendar_feeds",
    "webhooks",
    "webhook_venues",
];

/// The access changes that a restore carried over from the replaced database.
#[derive(Debug, Default)]
pub struct KeptAccess {
    /// Keys and staff that had been revoked or changed, each with its name if it has one.
    pub keys: Vec<(CallerId, Option<String>)>,
    /// Agents that had been disconnected.
    pub connections: usize,
}

pub(crate) struct EndedAccess {
    keys: Vec<CallerId>,
    /// Holds those keys' rows while the book is replaced.
    rows: Store,
    /// Each disconnected agent's id, when it was connected and when it was disconnected.
    connections: Vec<(i64, Timestamp, Timestamp)>,
    used_grants: Vec<Digest>,
}

/// For each key, whether it is revoked and its revision. The greater pair is the later state.
fn key_states(tx: &mut Tx) -> Result<HashMap<String, (bool, i64)>> {
    let states = tx.all("SELECT id, revoked_at, revision FROM keys", &[], |row| {
        Ok((row.take()?, (row.take::<Option<Timestamp>>()?.is_some(), row.take()?)))
    })?;
    Ok(states.into_iter().collect())
}

fn copy_key(from: &mut Tx, to: &mut Tx, id: &CallerId) -> Result<()> {
    from.copy(to, "keys", "WHERE id = $1", &params![id])?;
    TABLES.iter().try_for_each(|table| from.copy(to, table, "WHERE key_id = $1", &params![id]))
}

impl EndedAccess {
    /// The access that `current` has ended since `backup`. None if `current` has no key in common
    /// with the backup and no ended connection.
    pub(crate) fn read(current: &mut Tx, backup: &mut Tx) -> Result<Option<EndedAccess>> {
        let (backed_up, states) = (key_states(backup)?, key_states(current)?);
        let sql = "SELECT id, created_at, ended_at FROM connections WHERE ended_at IS NOT NULL";
        let connections =
            current.all(sql, &[], |row| Ok((row.take()?, row.take()?, row.take()?)))?;
        if connections.is_empty() && !states.keys().any(|id| backed_up.contains_key(id)) {
            return Ok(None);
        }
        let mut keys: Vec<_> = states
            .into_iter()
            .filter(|(id, state)| backed_up.get(id).is_some_and(|old| state > old))
            .map(|(id, _)| CallerId::stored(id))
            .collect();
        keys.sort_by(|a, b| a[..].cmp(&b[..]));
        let rows = Store::temporary()?;
        rows.write(|kept| keys.iter().try_for_each(|id| copy_key(current, kept, id)))?;
        let sql = "SELECT digest FROM grants WHERE uses > 0";
        let used_grants = current.all(sql, &[], |row| row.take())?;
        Ok(Some(EndedAccess { keys, rows, connections, used_grants }))
    }

    pub(crate) fn apply(&self, restored: &mut Tx) -> Result<KeptAccess> {
        let mut kept = KeptAccess::default();
        for id in &self.keys {
            kept.keys.push((id.clone(), keys::name_of(restored, id)?));
            for table in TABLES {
                restored
                    .execute(&format!("DELETE FROM {table} WHERE key_id = $1"), &params![id])?;
            }
            restored.execute("DELETE FROM keys WHERE id = $1", &params![id])?;
        }
        self.rows.read(|rows| self.keys.iter().try_for_each(|id| copy_key(rows, restored, id)))?;
        // A venue created after the backup no longer exists, and its rid will be given to another.
        for table in ["staff_roles", "alert_choices", "calendar_feeds", "webhooks"] {
            let gone = "rid <> 0 AND rid NOT IN (SELECT rid FROM venues)";
            restored.execute(&format!("DELETE FROM {table} WHERE {gone}"), &[])?;
        }
        // The choices that were carried over may be the first at their venue.
        let sql = "UPDATE books SET alerts_edition = alerts_edition + 1
                   WHERE rid IN (SELECT rid FROM alert_choices)";
        restored.execute(sql, &[])?;
        for (id, created_at, ended_at) in &self.connections {
            let sql = "UPDATE connections SET ended_at = $3
                       WHERE id = $1 AND created_at = $2 AND ended_at IS NULL RETURNING id";
            let ended = restored.all(sql, &params![id, created_at, ended_at], |_| Ok(()))?;
            kept.connections += ended.len();
        }
        for digest in &self.used_grants {
            let sql = "UPDATE grants SET uses = 1 WHERE digest = $1 AND uses = 0";
            restored.execute(sql, &params![digest])?;
        }
        Ok(kept)
    }
}
