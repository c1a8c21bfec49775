//! API keys, and the short-lived tokens that stand in for them.

mod holders;

use std::{fmt, str::FromStr};

pub use holders::{HeldKey, add_holder, held_by, holders_of, remove_holder};
use jiff::Timestamp;
use maitre_engine::{CallerId, Digest, Name, Rid, string_value};

use crate::{
    Result, Tx,
    select::Select,
    value::{Param, Row, json, params, stored_as},
};

/// What a key may do. Each scope includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Book,
    Host,
    Manager,
    Admin,
}

string_value!([] Scope, {"type": "string", "enum": ["book", "host", "manager", "admin"]});
stored_as! { Text: [] Scope: |scope| scope.to_string().into(), |text| text.parse().ok(); }

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["book", "host", "manager", "admin"][*self as usize])
    }
}

impl FromStr for Scope {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Scope, Self::Err> {
        let mut scopes = [Scope::Book, Scope::Host, Scope::Manager, Scope::Admin].into_iter();
        scopes.find(|scope| scope.to_string() == text).ok_or("must be book, host, manager or admin")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub id: CallerId,
    pub name: Option<Name>,
    pub scope: Scope,
    pub read_only: bool,
    /// None for every venue.
    pub venues: Option<Vec<Rid>>,
    pub created_at: Timestamp,
    pub revoked_at: Option<Timestamp>,
}

pub(super) const KEY_COLUMNS: &str = "id, name, scope, read_only, venues, created_at, revoked_at";

pub(super) fn key(row: &mut Row) -> Result<Key> {
    Ok(Key {
        id: row.take()?,
        name: row.take()?,
        scope: row.take()?,
        read_only: row.take()?,
        venues: row.json()?,
        created_at: row.take()?,
        revoked_at: row.take()?,
    })
}

/// The venue under which [`within`] finds a key.
pub(crate) fn first_rid(key: &Key) -> Option<Rid> {
    key.venues.as_ref().map(|venues| venues.first().copied().unwrap_or(NO_VENUE))
}

const NO_VENUE: Rid = Rid(0);

pub fn insert(tx: &mut Tx, key: &Key, digest: &Digest) -> Result<()> {
    let mut values = Vec::from(params![key.id, key.name, key.scope, key.read_only]);
    values.extend([json(&key.venues), key.created_at.value(), key.revoked_at.value()]);
    let first_rid = first_rid(key);
    values.extend(params![digest, first_rid]);
    tx.execute(
        &crate::select::insert_sql("keys", &format!("{KEY_COLUMNS}, digest, first_rid")),
        &values,
    )
}

/// Saves a key's name, scope and venues.
pub fn update(tx: &mut Tx, key: &Key) -> Result<()> {
    let sql = "UPDATE keys SET name = $1, scope = $2, venues = $3, first_rid = $4 WHERE id = $5";
    let first_rid = first_rid(key);
    let values =
        [key.name.value(), key.scope.value(), json(&key.venues), first_rid.value(), key.id.value()];
    tx.execute(sql, &values)?;
    raise_revision(tx, &key.id)
}

/// Marks a change to a key's access, which restoring an older backup must not undo.
pub fn raise_revision(tx: &mut Tx, id: &CallerId) -> Result<()> {
    tx.execute("UPDATE keys SET revision = revision + 1 WHERE id = $1", &params![id])
}

/// A key's or a person's name, or else the person's address.
pub fn name_of(tx: &mut Tx, id: &str) -> Result<Option<String>> {
    let sql = "SELECT COALESCE(name, email) FROM keys LEFT JOIN staff ON key_id = id WHERE id = $1";
    Ok(tx.one(sql, &params![*id], |row| row.take())?.flatten())
}

pub fn list(tx: &mut Tx) -> Result<Vec<Key>> {
    tx.all(&format!("SELECT {KEY_COLUMNS} FROM keys ORDER BY created_at, id"), &[], key)
}

/// The keys that are limited to these venues, and perhaps some that have others too.
pub fn within(tx: &mut Tx, venues: &[Rid]) -> Result<Vec<Key>> {
    let rids = [venues, &[NO_VENUE]].concat();
    let mut select = Select::from("keys", KEY_COLUMNS);
    select.and_among("first_rid IN (?)", Some(&rids));
    select.first(tx, "created_at, id", i32::MAX as usize, key)
}

pub fn get_working(tx: &mut Tx, id: &CallerId) -> Result<Option<Key>> {
    tx.one(
        &format!("SELECT {KEY_COLUMNS} FROM keys WHERE id = $1 AND revoked_at IS NULL"),
        &params![id],
        key,
    )
}

/// A key's or a person's scope, even if they have been revoked.
pub fn scope_of(tx: &mut Tx, id: &CallerId) -> Result<Option<Scope>> {
    tx.one("SELECT scope FROM keys WHERE id = $1", &params![id], |row| row.take())
}

pub fn was_ended_by_upgrade(tx: &mut Tx, id: &CallerId) -> Result<bool> {
    let sql = "SELECT 1 FROM keys WHERE id = $1 AND ended_by_upgrade = 1";
    Ok(tx.one(sql, &params![id], |_| Ok(()))?.is_some())
}

/// The working key that has this secret.
pub fn with_secret(tx: &mut Tx, digest: &Digest) -> Result<Option<Key>> {
    let sql = format!("SELECT {KEY_COLUMNS} FROM keys WHERE digest = $1 AND revoked_at IS NULL");
    tx.one(&sql, &params![digest], key)
}

/// The working key that this token stands for, and when the token expires.
pub fn with_token(tx: &mut Tx, digest: &Digest) -> Result<Option<(Key, Timestamp)>> {
    let sql = format!(
        "SELECT {KEY_COLUMNS}, expires_at FROM tokens JOIN keys ON id = key_id
         WHERE tokens.digest = $1 AND revoked_at IS NULL"
    );
    tx.one(&sql, &params![digest], |row| Ok((key(row)?, row.take()?)))
}

/// Gives a working key a new secret, and ends its tokens.
pub fn rotate(tx: &mut Tx, id: &CallerId, digest: &Digest) -> Result<Option<Key>> {
    let sql = format!(
        "UPDATE keys SET digest = $1, revision = revision + 1
         WHERE id = $2 AND revoked_at IS NULL RETURNING {KEY_COLUMNS}"
    );
    let key = tx.one(&sql, &params![digest, id], key)?;
    tx.execute("DELETE FROM tokens WHERE key_id = $1", &params![id])?;
    Ok(key)
}

pub fn revoke(tx: &mut Tx, id: &CallerId, now: Timestamp) -> Result<Option<Key>> {
    let sql = format!(
        "UPDATE keys SET revoked_at = COALESCE(revoked_at, $1) WHERE id = $2
         RETURNING {KEY_COLUMNS}"
    );
    tx.one(&sql, &params![now, id], key)
}

/// Issues a token only if `secret` is, at this moment, the secret of the working key `id`.
pub fn insert_token(
    tx: &mut Tx,
    id: &CallerId,
    secret: &Digest,
    token: &Digest,
    expires_at: Timestamp,
) -> Result<bool> {
    // The update changes nothing. It makes a rotation wait, and then see this token.
    let sql = "UPDATE keys SET id = id WHERE id = $1 AND digest = $2 AND revoked_at IS NULL
               RETURNING id";
    let works = tx.one(sql, &params![id, secret], |_| Ok(()))?.is_some();
    if works {
        let sql = "INSERT INTO tokens (digest, key_id, expires_at) VALUES ($1, $2, $3)";
        tx.execute(sql, &params![token, id, expires_at])?;
    }
    Ok(works)
}
