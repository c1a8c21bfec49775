//! What format 3's look-ups need beside their SQL.

use crate::{
    Result, Tx,
    tables::{keys, reservations},
    value::params,
};

pub(super) fn complete(tx: &mut Tx) -> Result<()> {
    // On SQLite, a search by name reads only this index. PostgreSQL would refuse the entry of a
    // guest with many long names.
    let words = if tx.dialect().is_server { "" } else { ", words" };
    tx.script(&format!("CREATE INDEX guests_by_venue ON guests (rid, gpid{words})"))?;
    for key in keys::list(tx)?.iter().filter(|key| key.venues.is_some()) {
        let sql = "UPDATE keys SET first_rid = $1 WHERE id = $2";
        tx.execute(sql, &params![keys::first_rid(key), key.id])?;
    }
    reservations::mark_own_addresses_where(tx, "1 = 1", &[])
}
