//! The audit log. It names records and callers, and holds no guest's details.

use std::borrow::Cow;

use jiff::Timestamp;
use maitre_engine::{CallerId, Rid};

use crate::{
    Result, Tx,
    select::Select,
    value::{params, stored_as},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AuditEntry {
    pub at: Timestamp,
    pub request_id: String,
    pub caller: CallerId,
    pub door: Cow<'static, str>,
    pub operation: Cow<'static, str>,
    /// `EVERY_VENUE` for a key or a person that covers them all.
    pub rid: Option<Rid>,
    /// The record that was acted on: a confirmation number, or a guest's, block's or key's id.
    pub subject: Option<String>,
    /// `ok`, or an error's code.
    pub outcome: Cow<'static, str>,
}

stored_as! { Text:
    [] Cow<'static, str>: |text| Cow::Borrowed(text), |text| Some(text.into_owned().into());
}

#[derive(Debug, Default)]
pub struct AuditFilter<'a> {
    /// Operations to leave out.
    pub except: Option<&'a [&'a str]>,
    pub among: Option<&'a [Rid]>,
    /// Leaves out what concerns no venue, such as sign-ins.
    pub only_venues: bool,
    pub subject: Option<&'a str>,
    pub before: Option<i64>,
    pub ids: Option<&'a [i64]>,
}

pub fn insert(tx: &mut Tx, entry: &AuditEntry) -> Result<()> {
    let AuditEntry { at, request_id, caller, door, operation, rid, subject, outcome } = entry;
    tx.defer(
        "INSERT INTO audit (at, request_id, caller, door, operation, rid, subject, outcome)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        params![at, request_id, caller, door, operation, rid, subject, outcome],
        &[],
    )
}

/// Newest first, each with its id.
pub fn list(tx: &mut Tx, filter: &AuditFilter, limit: usize) -> Result<Vec<(i64, AuditEntry)>> {
    let columns = "id, at, request_id, caller, door, operation, rid, subject, outcome";
    let mut select = Select::from("audit", columns);
    // `rid + 0` keeps a look-up from reading a venue's whole log through its index.
    let is_at_venue = if filter.subject.is_some() { "rid + 0 IN (?)" } else { "rid IN (?)" };
    select.and_among(is_at_venue, filter.among);
    select.and_among("id IN (?)", filter.ids);
    if filter.only_venues {
        select.and("rid IS NOT NULL", []);
    }
    select.and_given("subject = ?", &filter.subject);
    select.and_given("id < ?", &filter.before);
    select.and_among("operation NOT IN (?)", filter.except);
    select.first(tx, "id DESC", limit, |row| {
        let id = row.take()?;
        let entry = AuditEntry {
            at: row.take()?,
            request_id: row.take()?,
            caller: row.take()?,
            door: row.take()?,
            operation: row.take()?,
            rid: row.take()?,
            subject: row.take()?,
            outcome: row.take()?,
        };
        Ok((id, entry))
    })
}
