//! Staff. Each is a key with an address and a password, and a session is one of that key's tokens.

use jiff::Timestamp;
use maitre_engine::{CallerId, Digest, Email};

use super::keys::{KEY_COLUMNS, Key, key};
use crate::{
    Result, Tx,
    value::{Param, Row, json, params, text},
};

#[derive(Clone, Debug)]
pub struct Staff {
    pub key: Key,
    pub email: Email,
    /// An argon2 hash. None until they accept their invitation.
    pub password: Option<String>,
}

fn select(condition: &str) -> String {
    format!("SELECT {KEY_COLUMNS}, email, password FROM staff JOIN keys ON id = key_id {condition}")
}

fn staff(row: &mut Row) -> Result<Staff> {
    Ok(Staff { key: key(row)?, email: row.take()?, password: row.take()? })
}

impl Tx<'_> {
    /// Their key must have been inserted. Its name, scope and venues are brought up to date.
    pub fn put_staff(&mut self, Staff { key, email, password }: &Staff) -> Result<()> {
        let sql = "UPDATE keys SET name = $1, scope = $2, venues = $3 WHERE id = $4";
        self.execute(
            sql,
            &[key.name.value(), key.scope.value(), json(&key.venues), key.id.value()],
        )?;
        self.execute(
            "INSERT INTO staff (key_id, email, password) VALUES ($1, $2, $3)
             ON CONFLICT (key_id) DO UPDATE SET password = $3",
            &[key.id.value(), text(email.folded()), password.value()],
        )
    }

    pub fn all_staff(&mut self) -> Result<Vec<Staff>> {
        self.all(&select("ORDER BY email"), &[], staff)
    }

    pub fn staff_at(&mut self, email: &Email) -> Result<Option<Staff>> {
        self.one(&select("WHERE email = $1"), &[text(email.folded())], staff)
    }

    pub fn staff(&mut self, id: &CallerId) -> Result<Option<Staff>> {
        self.one(&select("WHERE id = $1"), &params![id], staff)
    }

    pub fn has_owner(&mut self) -> Result<bool> {
        Ok(self
            .one(&select("WHERE scope = 'admin' AND password IS NOT NULL LIMIT 1"), &[], staff)?
            .is_some())
    }

    pub fn delete_staff(&mut self, id: &CallerId) -> Result<()> {
        self.end_sessions(id)?;
        self.execute("DELETE FROM staff WHERE key_id = $1", &params![id])
    }

    /// A link to choose a password. With no key, it is for the first owner.
    pub fn insert_staff_link(
        &mut self,
        digest: &Digest,
        id: Option<&CallerId>,
        expires_at: Timestamp,
    ) -> Result<()> {
        let sql = "INSERT INTO staff_links (digest, key_id, expires_at) VALUES ($1, $2, $3)";
        self.execute(sql, &params![digest, id, expires_at])
    }

    pub fn staff_link(
        &mut self,
        digest: &Digest,
        now: Timestamp,
    ) -> Result<Option<Option<CallerId>>> {
        let sql = "SELECT key_id FROM staff_links WHERE digest = $1 AND expires_at > $2";
        self.one(sql, &params![digest, now], |row| row.take())
    }

    /// Their links end too.
    pub fn end_sessions(&mut self, id: &CallerId) -> Result<()> {
        self.execute("DELETE FROM staff_links WHERE key_id = $1", &params![id])?;
        self.execute("DELETE FROM tokens WHERE key_id = $1", &params![id])
    }

    pub fn insert_session(
        &mut self,
        token: &Digest,
        id: &CallerId,
        expires_at: Timestamp,
    ) -> Result<()> {
        let sql = "INSERT INTO tokens (digest, key_id, expires_at) VALUES ($1, $2, $3)";
        self.execute(sql, &params![token, id, expires_at])
    }

    pub fn delete_session(&mut self, token: &Digest) -> Result<()> {
        self.execute("DELETE FROM tokens WHERE digest = $1", &params![token])
    }
}
