//! API keys, and the short-lived tokens that stand in for them.

mod holders;

use std::{fmt, str::FromStr};

use jiff::Timestamp;
use maitre_engine::{CallerId, Digest, Name, Problem, Rid, string_value};

use crate::{
    Result, Tx,
    value::{Param, Row, json, params, stored_as},
};

/// Each may do all that the one before it may.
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
    type Err = Problem;

    fn from_str(text: &str) -> Result<Scope, Problem> {
        let mut scopes = [Scope::Book, Scope::Host, Scope::Manager, Scope::Admin].into_iter();
        scopes
            .find(|scope| scope.to_string() == text)
            .ok_or("must be book, host, manager or admin".into())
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

impl Tx<'_> {
    pub fn insert_key(&mut self, key: &Key, digest: &Digest) -> Result<()> {
        let mut values = Vec::from(params![key.id, key.name, key.scope, key.read_only]);
        values.extend([json(&key.venues), key.created_at.value(), key.revoked_at.value()]);
        values.push(digest.value());
        self.execute(&crate::select::insert("keys", &format!("{KEY_COLUMNS}, digest")), &values)
    }

    /// Saves its name, scope and venues.
    pub fn update_key(&mut self, key: &Key) -> Result<()> {
        let sql = "UPDATE keys SET name = $1, scope = $2, venues = $3 WHERE id = $4";
        let values = [key.name.value(), key.scope.value(), json(&key.venues), key.id.value()];
        self.execute(sql, &values)?;
        self.raise_revision(&key.id)
    }

    /// Marks a change to a key's access, which restoring an older backup must not undo.
    pub fn raise_revision(&mut self, id: &CallerId) -> Result<()> {
        self.execute("UPDATE keys SET revision = revision + 1 WHERE id = $1", &params![id])
    }

    /// A key's or a person's name, or else the person's address.
    pub fn name_of(&mut self, id: &str) -> Result<Option<String>> {
        let sql =
            "SELECT COALESCE(name, email) FROM keys LEFT JOIN staff ON key_id = id WHERE id = $1";
        Ok(self.one(sql, &params![*id], |row| row.take())?.flatten())
    }

    pub fn keys(&mut self) -> Result<Vec<Key>> {
        self.all(&format!("SELECT {KEY_COLUMNS} FROM keys ORDER BY created_at, id"), &[], key)
    }

    pub fn working_key(&mut self, id: &CallerId) -> Result<Option<Key>> {
        self.one(
            &format!("SELECT {KEY_COLUMNS} FROM keys WHERE id = $1 AND revoked_at IS NULL"),
            &params![id],
            key,
        )
    }

    /// A key's or a person's scope, even if they have been revoked.
    pub fn scope_of(&mut self, id: &CallerId) -> Result<Option<Scope>> {
        self.one("SELECT scope FROM keys WHERE id = $1", &params![id], |row| row.take())
    }

    pub fn was_ended_by_upgrade(&mut self, id: &CallerId) -> Result<bool> {
        let sql = "SELECT 1 FROM keys WHERE id = $1 AND ended_by_upgrade = 1";
        Ok(self.one(sql, &params![id], |_| Ok(()))?.is_some())
    }

    /// The working key that has this secret.
    pub fn key_with_secret(&mut self, digest: &Digest) -> Result<Option<Key>> {
        let sql =
            format!("SELECT {KEY_COLUMNS} FROM keys WHERE digest = $1 AND revoked_at IS NULL");
        self.one(&sql, &params![digest], key)
    }

    /// The working key that this token stands for, and when the token expires.
    pub fn key_with_token(&mut self, digest: &Digest) -> Result<Option<(Key, Timestamp)>> {
        let sql = format!(
            "SELECT {KEY_COLUMNS}, expires_at FROM tokens JOIN keys ON id = key_id
             WHERE tokens.digest = $1 AND revoked_at IS NULL"
        );
        self.one(&sql, &params![digest], |row| Ok((key(row)?, row.take()?)))
    }

    /// Gives a working key a new secret, and ends its tokens.
    pub fn rotate_key(&mut self, id: &CallerId, digest: &Digest) -> Result<Option<Key>> {
        let sql = format!(
            "UPDATE keys SET digest = $1, revision = revision + 1
             WHERE id = $2 AND revoked_at IS NULL RETURNING {KEY_COLUMNS}"
        );
        let key = self.one(&sql, &params![digest, id], key)?;
        self.execute("DELETE FROM tokens WHERE key_id = $1", &params![id])?;
        Ok(key)
    }

    pub fn revoke_key(&mut self, id: &CallerId, now: Timestamp) -> Result<Option<Key>> {
        let sql = format!(
            "UPDATE keys SET revoked_at = COALESCE(revoked_at, $1) WHERE id = $2
             RETURNING {KEY_COLUMNS}"
        );
        self.one(&sql, &params![now, id], key)
    }

    /// Issues a token only if `secret` is, at this moment, the secret of the working key `id`.
    pub fn insert_token(
        &mut self,
        id: &CallerId,
        secret: &Digest,
        token: &Digest,
        expires_at: Timestamp,
    ) -> Result<bool> {
        // The update changes nothing. It makes a rotation wait, and then see this token.
        let sql = "UPDATE keys SET id = id WHERE id = $1 AND digest = $2 AND revoked_at IS NULL
                   RETURNING id";
        let works = self.one(sql, &params![id, secret], |_| Ok(()))?.is_some();
        if works {
            self.insert_session(token, (id, None), expires_at)?;
        }
        Ok(works)
    }
}
