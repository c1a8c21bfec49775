//! Diners' accounts.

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
