//! Links by which staff choose a password.

use jiff::Timestamp;
use maitre_engine::Digest;

use crate::{Inviter, Result, StaffLink, Tx, select::insert, value::params};

const COLUMNS: &str = "key_id, password_id, shown_to, shown_venues";

impl Tx<'_> {
    pub fn insert_staff_link(
        &mut self,
        digest: &Digest,
        link: &StaffLink,
        expires_at: Timestamp,
    ) -> Result<()> {
        let mut values = Vec::from(params![digest, expires_at, link.staff, link.password]);
        values.extend(Inviter::values(link.shown_to.as_ref()));
        self.execute(&insert("staff_links", &format!("digest, expires_at, {COLUMNS}")), &values)
    }

    pub fn staff_link(&mut self, digest: &Digest, now: Timestamp) -> Result<Option<StaffLink>> {
        let sql =
            format!("SELECT {COLUMNS} FROM staff_links WHERE digest = $1 AND expires_at > $2");
        self.one(&sql, &params![digest, now], |row| {
            let (staff, password) = (row.take()?, row.take()?);
            Ok(StaffLink { staff, password, shown_to: Inviter::read(row)? })
        })
    }
}
