//! Stored replies for idempotency.

use jiff::Timestamp;
use maitre_engine::Digest;

use crate::{Result, Tx, value::params};

const NAME_BYTES: usize = 16;

pub fn get(tx: &mut Tx, name: &Digest) -> Result<Option<Vec<u8>>> {
    let sql = "SELECT sealed FROM replies WHERE name = $1";
    Ok(tx.all_by_key(sql, &params![name.0[..NAME_BYTES]], 1, |row| row.take())?.pop())
}

pub fn insert(
    tx: &mut Tx,
    name: &Digest,
    subject: Option<&str>,
    sealed: &[u8],
    now: Timestamp,
) -> Result<()> {
    let name = &name.0[..NAME_BYTES];
    tx.defer(
        "INSERT INTO replies (name, created_at, subject, sealed) VALUES ($1, $2, $3, $4)",
        params![name, now, subject, sealed],
        &params![name],
    )
}
