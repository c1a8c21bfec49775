//! The concierge's conversations, each as JSON.

use jiff::Timestamp;
use maitre_engine::{ConfirmationNumber, Contact, Digest, Email};

use crate::{Result, Tx, value::params};

pub fn get(tx: &mut Tx, digest: &Digest) -> Result<Option<String>> {
    tx.one("SELECT state FROM conversations WHERE digest = $1", &params![digest], |row| row.take())
}

/// False if the stored revision is not the one before.
pub fn put(
    tx: &mut Tx,
    digest: &Digest,
    revision: i64,
    state: &str,
    (unsettled, expires_at): (bool, Option<Timestamp>),
    (number, contact): (Option<ConfirmationNumber>, &Contact),
) -> Result<bool> {
    let sql = "INSERT INTO conversations (digest, revision, unsettled, expires_at, state, number,
                                          email_key, phone, first_name, last_name)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
               ON CONFLICT (digest) DO UPDATE
               SET revision = $2, unsettled = $3, expires_at = $4, state = $5, number = $6,
                   email_key = $7, phone = $8, first_name = $9, last_name = $10
               WHERE conversations.revision + 1 = $2 RETURNING revision";
    let email = contact.email.as_ref().map(Email::folded);
    let mut values = params![digest, revision, unsettled, expires_at, *state, number].to_vec();
    values.extend(params![email, contact.phone, contact.first_name, contact.last_name]);
    Ok(tx.one(sql, &values, |_| Ok(()))?.is_some())
}

pub fn with_unknown_order(tx: &mut Tx) -> Result<Vec<String>> {
    tx.all("SELECT state FROM conversations WHERE unsettled = 1", &[], |row| row.take())
}
