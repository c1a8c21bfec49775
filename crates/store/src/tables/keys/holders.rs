//! A key's holders: the people and keys that may know its secret. A key ends when any of its
//! holders is removed.

use maitre_engine::CallerId;

use super::{KEY_COLUMNS, Key, key};
use crate::{Result, Tx, tables::keys, value::params};

pub struct HeldKey {
    pub key: Key,
    /// Whether the key belongs to an agent that the holder connected.
    pub is_agent: bool,
}

/// Records a holder of a key. The holder's own holders are added too, since they could act through
/// it.
pub fn add_holder(tx: &mut Tx, id: &CallerId, holder: &CallerId, is_agent: bool) -> Result<()> {
    let sql = "INSERT INTO key_holders (key_id, holder, is_agent)
               SELECT $1, id, $3 FROM keys
               WHERE id <> $1
                 AND (id = $2 OR id IN (SELECT holder FROM key_holders WHERE key_id = $2))
               ON CONFLICT DO NOTHING";
    tx.execute(sql, &params![id, holder, is_agent])
}

pub fn remove_holder(tx: &mut Tx, id: &CallerId, holder: &CallerId) -> Result<()> {
    let sql = "DELETE FROM key_holders WHERE key_id = $1 AND holder = $2";
    tx.execute(sql, &params![id, holder])?;
    keys::raise_revision(tx, id)
}

/// The working keys that `holder` holds.
pub fn held_by(tx: &mut Tx, holder: &CallerId) -> Result<Vec<HeldKey>> {
    let sql = format!(
        "SELECT {KEY_COLUMNS}, is_agent FROM key_holders JOIN keys ON id = key_id
         WHERE holder = $1 AND revoked_at IS NULL ORDER BY created_at, id"
    );
    tx.all(&sql, &params![holder], |row| Ok(HeldKey { key: key(row)?, is_agent: row.take()? }))
}

pub fn holders_of(tx: &mut Tx, id: &CallerId) -> Result<Vec<Key>> {
    let sql = format!(
        "SELECT {KEY_COLUMNS} FROM key_holders JOIN keys ON id = holder WHERE key_id = $1
         ORDER BY created_at, id"
    );
    tx.all(&sql, &params![id], key)
}
