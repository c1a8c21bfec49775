//! The phones that are sent no texts, by their hashes.

use maitre_engine::Digest;

use crate::{Result, Tx, value::params};

pub fn set(tx: &mut Tx, phone: &Digest, is_stopped: bool) -> Result<()> {
    let sql = match is_stopped {
        true => "INSERT INTO stopped_phones (digest) VALUES ($1) ON CONFLICT (digest) DO NOTHING",
        false => "DELETE FROM stopped_phones WHERE digest = $1",
    };
    tx.execute(sql, &params![phone])
}

pub fn contains(tx: &mut Tx, phone: &Digest) -> Result<bool> {
    let sql = "SELECT digest FROM stopped_phones WHERE digest = $1";
    Ok(tx.one(sql, &params![phone], |_| Ok(()))?.is_some())
}

pub(crate) fn all(tx: &mut Tx) -> Result<Vec<Digest>> {
    tx.all("SELECT digest FROM stopped_phones", &[], |row| row.take())
}
