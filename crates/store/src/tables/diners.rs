//! Diners' accounts.

use maitre_engine::{Diner, DinerId, Email, Preferences};

use crate::{
    Result, Tx,
    value::{Param, Row, json, params, text},
};

const DINERS: &str = "SELECT id, email, first_name, last_name, phone, preferences FROM diners";

fn diner(row: &mut Row) -> Result<Diner> {
    let (id, email, first_name, last_name) = (row.take()?, row.take()?, row.take()?, row.take()?);
    Ok(Diner { id, email, first_name, last_name, phone: row.take()?, preferences: row.json()? })
}

/// The id of the diner with this proved address. An account is created if there is none.
pub fn enrol(tx: &mut Tx, email: &Email) -> Result<DinerId> {
    tx.scalar(
        "INSERT INTO diners (email, preferences) VALUES ($1, $2)
         ON CONFLICT (email) DO UPDATE SET email = $1 RETURNING id",
        &[text(email.folded()), json(&Preferences::default())],
    )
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
