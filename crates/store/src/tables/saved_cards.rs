//! The cards that diners have saved.

use maitre_engine::{Card, DinerId};

use crate::{
    Result, Tx,
    value::{Param, json, params},
};

pub fn insert(tx: &mut Tx, diner: DinerId, card: &Card) -> Result<()> {
    tx.execute("INSERT INTO cards (diner, card) VALUES ($1, $2)", &[diner.value(), json(card)])
}

pub fn list(tx: &mut Tx, diner: DinerId) -> Result<Vec<(i64, Card)>> {
    let sql = "SELECT id, card FROM cards WHERE diner = $1 ORDER BY id";
    tx.all(sql, &params![diner], |row| Ok((row.take()?, row.json()?)))
}

pub fn delete(tx: &mut Tx, diner: DinerId, id: i64) -> Result<bool> {
    let sql = "DELETE FROM cards WHERE diner = $1 AND id = $2 RETURNING id";
    Ok(tx.one(sql, &params![diner, id], |_| Ok(()))?.is_some())
}
