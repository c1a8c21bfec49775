//! When each component was up, and when it was down.

use jiff::Timestamp;

use crate::{Result, Tx, value::params};

#[derive(Clone, Debug)]
pub struct UptimePeriod {
    pub id: i64,
    pub component: String,
    pub is_up: bool,
    pub first_at: Timestamp,
    pub last_at: Timestamp,
}

/// Oldest first.
pub fn periods(tx: &mut Tx, since: Timestamp) -> Result<Vec<UptimePeriod>> {
    let sql = "SELECT id, component, is_up, first_at, last_at FROM spells WHERE last_at >= $1 ORDER BY id";
    tx.all(sql, &params![since], |row| {
        let (id, component, is_up) = (row.take()?, row.take()?, row.take()?);
        Ok(UptimePeriod { id, component, is_up, first_at: row.take()?, last_at: row.take()? })
    })
}

pub fn begin_period(tx: &mut Tx, component: &str, is_up: bool, at: Timestamp) -> Result<()> {
    let sql = "INSERT INTO spells (component, is_up, first_at, last_at) VALUES ($1, $2, $3, $3)";
    tx.execute(sql, &params![*component, is_up, at])
}

/// Writes more than a booking does, and deletes it again. The commit fails on a full disk.
pub fn test_free_space(tx: &mut Tx) -> Result<()> {
    let filler = "x".repeat(256 << 10);
    begin_period(tx, &filler, true, Timestamp::UNIX_EPOCH)?;
    tx.execute("DELETE FROM spells WHERE component = $1", &params![filler])
}

pub fn extend_period(tx: &mut Tx, id: i64, to: Timestamp) -> Result<()> {
    tx.execute("UPDATE spells SET last_at = $2 WHERE id = $1", &params![id, to])
}
