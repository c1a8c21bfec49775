//! Counters that last for a while, for limits on attempts and on mail.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::Digest;

use crate::{Result, Tx, value::params};

pub fn clear(tx: &mut Tx, name: &Digest) -> Result<()> {
    tx.execute("DELETE FROM tallies WHERE digest = $1", &params![name])
}

/// Counts one more in a window that opens with the first. Gives the count and the window's end.
pub fn add(
    tx: &mut Tx,
    name: &Digest,
    now: Timestamp,
    window: SignedDuration,
) -> Result<(i64, Timestamp)> {
    let counted = tx.one(
        "INSERT INTO tallies (digest, count, expires_at) VALUES ($1, 1, $3)
         ON CONFLICT (digest) DO UPDATE SET
             count = CASE WHEN tallies.expires_at > $2 THEN tallies.count + 1 ELSE 1 END,
             expires_at = CASE WHEN tallies.expires_at > $2 THEN tallies.expires_at ELSE $3 END
         RETURNING count, expires_at",
        &params![name, now, now + window],
        |row| Ok((row.take()?, row.take()?)),
    )?;
    Ok(counted.unwrap_or((1, now + window)))
}
