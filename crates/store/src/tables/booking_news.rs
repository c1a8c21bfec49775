//! What happened to which bookings, kept for the digests. It holds nothing about a guest.

use std::ops::Range;

use jiff::Timestamp;
use maitre_engine::{ConfirmationNumber, Rid};
use serde::{Deserialize, Serialize};

use crate::{
    Result, Tx,
    value::{params, word},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NewsKind {
    Booked,
    Changed,
    Cancelled,
    Restored,
}

pub fn insert(
    tx: &mut Tx,
    rid: Rid,
    number: ConfirmationNumber,
    kind: NewsKind,
    now: Timestamp,
) -> Result<()> {
    let sql = "INSERT INTO booking_news (rid, at, number, kind) VALUES ($1, $2, $3, $4)";
    tx.defer(sql, params![rid, now, number].into_iter().chain([word(&kind)]), &[])
}

/// Oldest first.
pub fn during(
    tx: &mut Tx,
    rid: Rid,
    period: Range<Timestamp>,
) -> Result<Vec<(ConfirmationNumber, NewsKind)>> {
    let sql = "SELECT number, kind FROM booking_news WHERE rid = $1 AND at >= $2 AND at < $3
               ORDER BY at, id";
    tx.all(sql, &params![rid, period.start, period.end], |row| Ok((row.take()?, row.word()?)))
}
