//! Stored replies for idempotency.

use jiff::Timestamp;
use maitre_engine::Digest;

use crate::{
    Result, Tx,
    value::{Param, Value},
};

const NAME_BYTES: usize = 16;

pub fn get(tx: &mut Tx, name: &Digest) -> Result<Option<Vec<u8>>> {
    let name = [Value::Bytes(&name.0[..NAME_BYTES])];
    tx.one("SELECT sealed FROM replies WHERE name = $1", &name, |row| row.take())
}

pub fn insert(
    tx: &mut Tx,
    name: &Digest,
    subject: Option<&str>,
    sealed: &[u8],
    now: Timestamp,
) -> Result<()> {
    tx.execute(
        "INSERT INTO replies (name, created_at, subject, sealed) VALUES ($1, $2, $3, $4)",
        &[Value::Bytes(&name.0[..NAME_BYTES]), now.value(), subject.value(), Value::Bytes(sealed)],
    )
}
