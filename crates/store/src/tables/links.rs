//! The hashes of manage tokens that were mailed or given to a caller. A subject names the
//! reservation, enquiry or payment that a token opens.

use jiff::Timestamp;
use maitre_engine::{CallerId, Digest};

use crate::{Result, Tx, value::params};

pub fn insert(tx: &mut Tx, subject: &str, digest: &Digest, given_to: &CallerId) -> Result<()> {
    let sql = "INSERT INTO links (subject, digest, given_to) VALUES ($1, $2, $3)";
    tx.execute(sql, &params![*subject, digest, given_to])
}

pub fn insert_mailed(tx: &mut Tx, subject: &str, digest: &Digest, now: Timestamp) -> Result<()> {
    let sql = "INSERT INTO links (subject, digest, mailed_at) VALUES ($1, $2, $3)";
    tx.execute(sql, &params![*subject, digest, now])
}

pub fn mailed_at(tx: &mut Tx, subject: &str, digest: &Digest) -> Result<Option<Timestamp>> {
    let sql = "SELECT mailed_at FROM links WHERE subject = $1 AND digest = $2";
    Ok(tx.one(sql, &params![*subject, digest], |row| row.take())?.flatten())
}

/// The caller that got this token in a reply. None if it was mailed.
pub fn given_to(tx: &mut Tx, subject: &str, digest: &Digest) -> Result<Option<CallerId>> {
    let sql = "SELECT given_to FROM links WHERE subject = $1 AND digest = $2";
    Ok(tx.one(sql, &params![*subject, digest], |row| row.take())?.flatten())
}

/// Whether this token opens the subject, and was mailed or texted to its guest.
pub fn is_mailed(tx: &mut Tx, subject: &str, digest: &Digest) -> Result<bool> {
    let sql = "SELECT subject FROM links WHERE subject = $1 AND digest = $2 AND given_to IS NULL";
    Ok(tx.one(sql, &params![*subject, digest], |_| Ok(()))?.is_some())
}

pub fn end_mailed(tx: &mut Tx, subject: &str, but: Option<Digest>) -> Result<()> {
    let sql = "DELETE FROM links WHERE subject = $1 AND given_to IS NULL AND digest <> $2";
    tx.execute(sql, &params![*subject, but.unwrap_or(Digest([0; 32]))])
}

pub fn exists(tx: &mut Tx, subject: &str, digest: &Digest) -> Result<bool> {
    let sql = "SELECT subject FROM links WHERE subject = $1 AND digest = $2";
    Ok(tx.one(sql, &params![*subject, digest], |_| Ok(()))?.is_some())
}

/// Lets one subject's links open another too.
pub fn copy(tx: &mut Tx, from: &str, to: &str) -> Result<()> {
    let sql = "INSERT INTO links (subject, digest, given_to, mailed_at)
               SELECT $2, digest, given_to, mailed_at FROM links WHERE subject = $1
               ON CONFLICT DO NOTHING";
    tx.execute(sql, &params![*from, *to])
}
