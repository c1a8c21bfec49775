//! Stored replies for idempotency, and the purge of all that has outlived its use.

use jiff::Timestamp;
use maitre_engine::Digest;

use crate::{Result, Tx, value::params};

/// Small enough that a purge never keeps a booking waiting.
const PURGED_AT_ONCE: i64 = 500;

impl Tx<'_> {
    pub fn reply(&mut self, digest: &Digest) -> Result<Option<Vec<u8>>> {
        self.one("SELECT sealed FROM replies WHERE digest = $1", &params![digest], |row| row.take())
    }

    pub fn insert_reply(&mut self, digest: &Digest, sealed: Vec<u8>, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO replies (digest, sealed, created_at) VALUES ($1, $2, $3)";
        self.execute(sql, &params![digest, sealed, now])
    }

    /// Deletes some replies, tokens and holds from before `cutoff`. True if there may be more.
    pub fn purge(&mut self, cutoff: Timestamp) -> Result<bool> {
        let mut more = false;
        for (table, age) in
            [("replies", "created_at"), ("tokens", "expires_at"), ("holds", "expires_at")]
        {
            let sql = format!(
                "DELETE FROM {table}
                 WHERE digest IN (SELECT digest FROM {table} WHERE {age} < $1 LIMIT $2)
                 RETURNING {age}"
            );
            let purged = self.all(&sql, &params![cutoff, PURGED_AT_ONCE], |_| Ok(()))?;
            more |= purged.len() as i64 == PURGED_AT_ONCE;
        }
        Ok(more)
    }
}
