//! Venues' uploaded logos and photos.

use maitre_engine::Rid;

use crate::{Result, Tx, value::params};

pub fn put(tx: &mut Tx, rid: Rid, name: &str, content: &[u8]) -> Result<()> {
    tx.execute(
        "INSERT INTO images (rid, name, content) VALUES ($1, $2, $3) ON CONFLICT (rid, name) DO NOTHING",
        &params![rid, name, content],
    )
}

pub fn get(tx: &mut Tx, rid: Rid, name: &str) -> Result<Option<Vec<u8>>> {
    let sql = "SELECT content FROM images WHERE rid = $1 AND name = $2";
    tx.one(sql, &params![rid, name], |row| row.take())
}

pub fn names(tx: &mut Tx, rid: Rid) -> Result<Vec<String>> {
    tx.all("SELECT name FROM images WHERE rid = $1", &params![rid], |row| row.take())
}

pub fn delete(tx: &mut Tx, rid: Rid, name: &str) -> Result<()> {
    tx.execute("DELETE FROM images WHERE rid = $1 AND name = $2", &params![rid, name])
}
