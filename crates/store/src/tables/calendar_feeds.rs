//! The secret addresses of venues' calendars, one for each person and venue.

use jiff::Timestamp;
use maitre_engine::{CallerId, Digest, Rid};

use crate::{Result, Tx, tables::keys, value::params};

/// Gives the person a new address at this venue, in place of any that they had.
pub fn put(tx: &mut Tx, id: &CallerId, rid: Rid, secret: &Digest, now: Timestamp) -> Result<()> {
    delete(tx, id, rid)?;
    let sql =
        "INSERT INTO calendar_feeds (key_id, rid, digest, created_at) VALUES ($1, $2, $3, $4)";
    tx.execute(sql, &params![id, rid, secret, now])
}

pub fn delete(tx: &mut Tx, id: &CallerId, rid: Rid) -> Result<()> {
    tx.execute("DELETE FROM calendar_feeds WHERE key_id = $1 AND rid = $2", &params![id, rid])?;
    keys::raise_revision(tx, id)
}

/// Ends a person's addresses at the venues where they have no role.
pub(super) fn delete_without_role(tx: &mut Tx, id: &CallerId) -> Result<()> {
    let sql = "DELETE FROM calendar_feeds WHERE key_id = $1 AND NOT EXISTS (
                   SELECT 1 FROM staff_roles
                   WHERE staff_roles.key_id = $1 AND staff_roles.rid IN (0, calendar_feeds.rid))";
    tx.execute(sql, &params![id])
}

pub fn created_at(tx: &mut Tx, id: &CallerId, rid: Rid) -> Result<Option<Timestamp>> {
    let sql = "SELECT created_at FROM calendar_feeds WHERE key_id = $1 AND rid = $2";
    tx.one(sql, &params![id, rid], |row| row.take())
}

/// Whose address this is, and for which venue.
pub fn with_secret(tx: &mut Tx, secret: &Digest) -> Result<Option<(CallerId, Rid)>> {
    let sql = "SELECT key_id, rid FROM calendar_feeds WHERE digest = $1";
    tx.one(sql, &params![secret], |row| Ok((row.take()?, row.take()?)))
}
