//! Links by which staff choose a password.

use jiff::Timestamp;
use maitre_engine::Digest;

use crate::{Inviter, Result, StaffLink, Tx, select::insert_sql, value::params};

const COLUMNS: &str = "key_id, password_id, shown_to, shown_venues";

pub fn insert_link(
    tx: &mut Tx,
    digest: &Digest,
    link: &StaffLink,
    expires_at: Timestamp,
) -> Result<()> {
    let mut values = Vec::from(params![digest, expires_at, link.staff, link.password]);
    values.extend(Inviter::values(link.shown_to.as_ref()));
    tx.execute(&insert_sql("staff_links", &format!("digest, expires_at, {COLUMNS}")), &values)
}

pub fn link(tx: &mut Tx, digest: &Digest, now: Timestamp) -> Result<Option<StaffLink>> {
    let sql = format!("SELECT {COLUMNS} FROM staff_links WHERE digest = $1 AND expires_at > $2");
    tx.one(&sql, &params![digest, now], |row| {
        let (staff, password) = (row.take()?, row.take()?);
        Ok(StaffLink { staff, password, shown_to: Inviter::read(row)? })
    })
}
