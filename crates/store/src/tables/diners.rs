//! Diners' accounts.

use jiff::Timestamp;
use maitre_engine::{Diner, DinerAddress, DinerId, Phone, Preferences};

use crate::{
    Result, Tx,
    value::{Param, Row, json, params, text},
};

const DINERS: &str = "SELECT id, address, first_name, last_name, phone, preferences FROM diners";

fn diner(row: &mut Row) -> Result<Diner> {
    let (id, email) = (row.take()?, DinerAddress::stored(&row.take::<String>()?).email());
    let (first_name, last_name) = (row.take()?, row.take()?);
    Ok(Diner { id, email, first_name, last_name, phone: row.take()?, preferences: row.json()? })
}

/// The id of the diner with this proved address. An account is created if there is none.
pub fn enrol(tx: &mut Tx, address: &DinerAddress) -> Result<DinerId> {
    tx.scalar(
        "INSERT INTO diners (address, preferences) VALUES ($1, $2)
         ON CONFLICT (address) DO UPDATE SET address = $1 RETURNING id",
        &[text(address.to_string().to_lowercase()), json(&Preferences::default())],
    )
}

/// The account of this phone, if it has had no connection since `since`, and none that still works.
pub fn idle_account(tx: &mut Tx, phone: &Phone, since: Timestamp) -> Result<Option<DinerId>> {
    let sql = "SELECT id FROM diners WHERE address = $1 AND NOT EXISTS (
                   SELECT 1 FROM connections c WHERE c.diner = diners.id AND (c.created_at >= $2
                       OR EXISTS (SELECT 1 FROM grants WHERE grants.connection = c.id)))";
    tx.one(sql, &params![phone, since], |row| row.take())
}

/// Deletes accounts, with their connections and cards.
pub fn delete(tx: &mut Tx, ids: &[DinerId]) -> Result<()> {
    let steps = [
        ("DELETE FROM grants", "connection IN (SELECT id FROM connections WHERE diner IN (?))"),
        ("DELETE FROM connections", "diner IN (?)"),
        ("DELETE FROM cards", "diner IN (?)"),
        ("DELETE FROM diners", "id IN (?)"),
    ];
    steps
        .into_iter()
        .try_for_each(|(statement, condition)| tx.execute_among(statement, condition, ids))
}

/// Gives a profile this phone, unless it has one.
pub fn fill_phone(tx: &mut Tx, id: DinerId, phone: &Phone) -> Result<()> {
    tx.execute("UPDATE diners SET phone = $1 WHERE id = $2 AND phone IS NULL", &params![phone, id])
}

pub fn get(tx: &mut Tx, id: DinerId) -> Result<Option<Diner>> {
    tx.one(&format!("{DINERS} WHERE id = $1"), &params![id], diner)
}

pub fn list(tx: &mut Tx) -> Result<Vec<Diner>> {
    tx.all(&format!("{DINERS} ORDER BY id"), &[], diner)
}

pub fn update(tx: &mut Tx, diner: &Diner) -> Result<()> {
    let [first_name, last_name, phone] = params![diner.first_name, diner.last_name, diner.phone];
    tx.execute(
        "UPDATE diners SET first_name = $1, last_name = $2, phone = $3, preferences = $4
         WHERE id = $5",
        &[first_name, last_name, phone, json(&diner.preferences), diner.id.value()],
    )
}
