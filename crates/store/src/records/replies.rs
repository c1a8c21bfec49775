//! Stored replies for idempotency.

use jiff::Timestamp;
use maitre_engine::Digest;

use crate::{Result, Tx, value::params};

impl Tx<'_> {
    pub fn reply(&mut self, digest: &Digest) -> Result<Option<Vec<u8>>> {
        self.one("SELECT sealed FROM replies WHERE digest = $1", &params![digest], |row| row.take())
    }

    pub fn insert_reply(&mut self, digest: &Digest, sealed: Vec<u8>, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO replies (digest, sealed, created_at) VALUES ($1, $2, $3)";
        self.execute(sql, &params![digest, sealed, now])
    }
}
