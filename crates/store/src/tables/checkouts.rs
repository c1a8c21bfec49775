//! Checkouts, each as JSON.

use jiff::Timestamp;
use maitre_engine::{ConfirmationNumber, Contact, Email, Rid};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Result, Tx,
    value::{Param, json, params},
};

pub fn insert(tx: &mut Tx, rid: Option<Rid>, contact: &Contact, now: Timestamp) -> Result<i64> {
    let sql = "INSERT INTO checkouts (rid, created_at, email_key, phone, first_name, last_name,
                                      record)
               VALUES ($1, $2, $3, $4, $5, $6, '')";
    let Contact { first_name, last_name, email, phone } = contact;
    let email = email.as_ref().map(Email::folded);
    tx.insert(sql, "id", &params![rid, now, email, phone, first_name, last_name])
}

/// What a checkout is looked up by.
pub struct CheckoutKeys {
    pub next_look: Option<Timestamp>,
    /// The deadline of a payment that staff asked for.
    pub due_at: Option<Timestamp>,
    /// The reservation that waits for it.
    pub open_for: Option<ConfirmationNumber>,
}

pub fn put(tx: &mut Tx, id: i64, record: &impl Serialize, keys: CheckoutKeys) -> Result<()> {
    let sql = "UPDATE checkouts SET record = $1, next_look = $2, due_at = $3, open_for = $4
               WHERE id = $5";
    let CheckoutKeys { next_look, due_at, open_for } = keys;
    tx.execute(
        sql,
        &[json(record), next_look.value(), due_at.value(), open_for.value(), id.value()],
    )
}

/// The checkout that a reservation waits for.
pub fn open_for<T: DeserializeOwned>(tx: &mut Tx, number: ConfirmationNumber) -> Result<Option<T>> {
    tx.one("SELECT record FROM checkouts WHERE open_for = $1", &params![number], |row| row.json())
}

/// The checkouts that reservations wait for, and whose deadline has come.
pub fn overdue(tx: &mut Tx, now: Timestamp) -> Result<Vec<i64>> {
    let sql = "SELECT id FROM checkouts WHERE open_for IS NOT NULL AND due_at <= $1
               ORDER BY due_at, id";
    tx.all(sql, &params![now], |row| row.take())
}

pub fn next_deadline(tx: &mut Tx, after: Timestamp) -> Result<Option<Timestamp>> {
    let sql = "SELECT MIN(due_at) FROM checkouts WHERE open_for IS NOT NULL AND due_at > $1";
    tx.scalar(sql, &params![after])
}

pub fn get<T: DeserializeOwned>(tx: &mut Tx, id: i64) -> Result<Option<T>> {
    tx.one("SELECT record FROM checkouts WHERE id = $1", &params![id], |row| row.json())
}

pub fn since<T: DeserializeOwned>(tx: &mut Tx, rid: Rid, since: Timestamp) -> Result<Vec<T>> {
    let sql = "SELECT record FROM checkouts WHERE rid = $1 AND created_at > $2 ORDER BY id";
    tx.all(sql, &params![rid, since], |row| row.json())
}

pub fn due(tx: &mut Tx, now: Timestamp) -> Result<Vec<i64>> {
    let sql = "SELECT id FROM checkouts WHERE next_look <= $1 ORDER BY next_look LIMIT 20";
    tx.all(sql, &params![now], |row| row.take())
}
