//! What imports and exports ask about guests.

use std::collections::HashMap;

use jiff::Timestamp;
use maitre_engine::{Contact, Gpid};

use super::{CONTACT, contact};
use crate::{Result, Tx, value::params};

pub fn contacts_of(
    tx: &mut Tx,
    gpids: impl Iterator<Item = Gpid>,
) -> Result<HashMap<Gpid, Contact>> {
    tx.select_by_keys(&format!("SELECT {CONTACT} FROM guests WHERE gpid = $1"), gpids, contact)
}

/// Counts a guest's reservations that were seated or completed: all, or those seated after a time.
pub fn count_visits(tx: &mut Tx, gpid: Gpid, after: Option<Timestamp>) -> Result<i64> {
    let sql =
        "SELECT COUNT(*) FROM reservations WHERE gpid = $1 AND state IN ('seated', 'completed')";
    match after {
        Some(after) => tx.scalar(&format!("{sql} AND seated_at > $2"), &params![gpid, after]),
        None => tx.scalar(sql, &params![gpid]),
    }
}
