//! The concierge's conversations, each as JSON.

use jiff::Timestamp;
use maitre_engine::{ConfirmationNumber, Contact, Digest, Email};

use crate::{Result, Tx, value::params};

/// A conversation's JSON, with the columns by which it is found, purged and erased.
pub struct ConversationRow<'a> {
    pub digest: &'a Digest,
    pub revision: i64,
    pub state: &'a str,
    pub is_unsettled: bool,
    /// None for a conversation that has a booking, or may have one.
    pub expires_at: Option<Timestamp>,
    pub number: Option<ConfirmationNumber>,
    pub contact: &'a Contact,
}

pub fn get(tx: &mut Tx, digest: &Digest) -> Result<Option<String>> {
    tx.one("SELECT state FROM conversations WHERE digest = $1", &params![digest], |row| row.take())
}

/// Stores a conversation. False, with nothing written, if the stored revision is not the one
/// before.
pub fn put(tx: &mut Tx, row: &ConversationRow) -> Result<bool> {
    let ConversationRow { digest, revision, state, is_unsettled, expires_at, number, contact } =
        *row;
    let sql = "INSERT INTO conversations (digest, revision, unsettled, expires_at, state, number,
                                          email_key, phone, first_name, last_name)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
               ON CONFLICT (digest) DO UPDATE
               SET revision = $2, unsettled = $3, expires_at = $4, state = $5, number = $6,
                   email_key = $7, phone = $8, first_name = $9, last_name = $10
               WHERE conversations.revision + 1 = $2 RETURNING revision";
    let email = contact.email.as_ref().map(Email::folded);
    let mut values = params![digest, revision, is_unsettled, expires_at, *state, number].to_vec();
    values.extend(params![email, contact.phone, contact.first_name, contact.last_name]);
    Ok(tx.one(sql, &values, |_| Ok(()))?.is_some())
}

pub fn unsettled(tx: &mut Tx) -> Result<Vec<String>> {
    tx.all("SELECT state FROM conversations WHERE unsettled = 1", &[], |row| row.take())
}
