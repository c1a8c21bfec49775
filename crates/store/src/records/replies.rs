//! Stored replies for idempotency.

use jiff::Timestamp;
use maitre_engine::Digest;

use crate::{
    Result, Tx,
    value::{Param, Value},
};

const NAME_BYTES: usize = 16;

impl Tx<'_> {
    pub fn reply(&mut self, name: &Digest) -> Result<Option<Vec<u8>>> {
        let name = [Value::Bytes(&name.0[..NAME_BYTES])];
        self.one("SELECT sealed FROM replies WHERE name = $1", &name, |row| row.take())
    }

    pub fn insert_reply(
        &mut self,
        (name, subject): (&Digest, Option<&str>),
        sealed: &[u8],
        now: Timestamp,
    ) -> Result<()> {
        self.execute(
            "INSERT INTO replies (name, created_at, subject, sealed) VALUES ($1, $2, $3, $4)",
            &[
                Value::Bytes(&name.0[..NAME_BYTES]),
                now.value(),
                subject.value(),
                Value::Bytes(sealed),
            ],
        )
    }
}
