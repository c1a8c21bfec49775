//! Holds: tables that are kept for a short time while a guest decides.

use std::sync::LazyLock;

use jiff::Timestamp;
use maitre_engine::{Digest, Hold, HoldEnd, HoldId, Rid};

use super::sittings::{SITTING, sitting, sitting_values};
use crate::{
    Result, Tx, select,
    value::{Param, Row, json, params, stored_as},
};

static COLUMNS: LazyLock<String> =
    LazyLock::new(|| format!("rid, {SITTING}, made_by, expires_at, replaces, kept, ended"));

stored_as! { Text:
    [] HoldEnd:
        |end| if *end == HoldEnd::Booked { "booked" } else { "released" }.into(),
        |text| Some(if text == "booked" { HoldEnd::Booked } else { HoldEnd::Released });
}

fn hold(row: &mut Row) -> Result<Hold> {
    Ok(Hold {
        id: row.take()?,
        rid: row.take()?,
        sitting: sitting(row)?,
        made_by: row.take()?,
        expires_at: row.take()?,
        replaces: row.take()?,
        kept: row.json()?,
        end: row.take()?,
    })
}

/// Ignores `hold.id`, and returns the new id.
pub fn insert(tx: &mut Tx, hold: &Hold, digest: &Digest) -> Result<HoldId> {
    static SQL: LazyLock<String> =
        LazyLock::new(|| select::insert_sql("holds", &format!("{}, digest", *COLUMNS)));
    let mut values = vec![hold.rid.value()];
    values.extend(sitting_values(&hold.sitting));
    values.extend(params![hold.made_by, hold.expires_at, hold.replaces]);
    values.extend([json(&hold.kept), hold.end.value(), digest.value()]);
    tx.insert(&SQL, "id", &values)
}

pub fn get(tx: &mut Tx, digest: &Digest) -> Result<Option<Hold>> {
    static SQL: LazyLock<String> =
        LazyLock::new(|| format!("SELECT id, {} FROM holds WHERE digest = $1", *COLUMNS));
    tx.one(&SQL, &params![digest], hold)
}

pub fn set_remote(tx: &mut Tx, id: HoldId, held: &impl serde::Serialize) -> Result<()> {
    tx.execute("UPDATE holds SET remote = $1 WHERE id = $2", &[json(held), id.value()])
}

pub fn remote<T: serde::de::DeserializeOwned>(tx: &mut Tx, id: HoldId) -> Result<Option<T>> {
    Ok(tx.one("SELECT remote FROM holds WHERE id = $1", &params![id], |row| row.json())?.flatten())
}

pub fn reopen(tx: &mut Tx, digest: &Digest) -> Result<()> {
    tx.execute("UPDATE holds SET ended = NULL WHERE digest = $1", &params![digest])
}

pub fn live(tx: &mut Tx, rid: Rid, now: Timestamp) -> Result<Vec<Hold>> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        let live = "rid = $1 AND expires_at > $2 AND ended IS NULL";
        format!("SELECT id, {} FROM holds WHERE {live}", *COLUMNS)
    });
    tx.all(&SQL, &params![rid, now], hold)
}

pub fn set_expiry(tx: &mut Tx, id: HoldId, now: Timestamp) -> Result<()> {
    tx.execute("UPDATE holds SET expires_at = $1 WHERE id = $2", &params![now, id])
}

pub fn end(tx: &mut Tx, id: HoldId, end: HoldEnd) -> Result<()> {
    tx.execute("UPDATE holds SET ended = $1 WHERE id = $2", &params![end, id])
}
