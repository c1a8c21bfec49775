//! Deletes or anonymises a person's rows. Nothing that writes here scans a table.

use std::collections::HashSet;

use maitre_engine::{ConfirmationNumber, Gpid};

use super::{Traces, audit_entries, deliveries_about, deliveries_to, ids};
use crate::{
    Result, Tx,
    select::{LISTED_AT_ONCE, Select},
    tables::{
        diners,
        outbox::{self, routine},
    },
    value::params,
};

/// The reservations that these guests have now.
pub fn reservations_of(tx: &mut Tx, guests: &[Gpid]) -> Result<Vec<ConfirmationNumber>> {
    ids(tx, "reservations", "number", "gpid IN (?)", guests)
}

/// The rows of a person in the two tables that have no index to find them by. Those tables keep
/// about a day's rows.
pub struct RecentRows {
    /// Their names. SQLite may give a deleted reply's id to another.
    replies: Vec<Vec<u8>>,
    /// Any reply that is stored later has a higher id than this, even once `replies` are deleted.
    last_reply: i64,
    sign_ins: Vec<Vec<u8>>,
}

/// Scans both tables, so call it in a read transaction.
pub fn find_recent(tx: &mut Tx, traces: &Traces) -> Result<RecentRows> {
    let replies = replies_about(tx, &traces.subjects(), 0)?;
    let sql = "SELECT id FROM replies ORDER BY id DESC LIMIT 1 OFFSET $1";
    let mut sign_ins = Vec::new();
    for has_address in ["LOWER(email) IN (?)", "phone IN (?)", "LOWER(code_to) IN (?)"] {
        sign_ins.extend(ids(tx, "sign_ins", "digest", has_address, &traces.own_addresses)?);
    }
    Ok(RecentRows {
        last_reply: tx.one(sql, &params![replies.len() as i64], |row| row.take())?.unwrap_or(0),
        replies,
        sign_ins,
    })
}

fn replies_about(tx: &mut Tx, subjects: &[String], after: i64) -> Result<Vec<Vec<u8>>> {
    let mut select = Select::from("replies", "name, subject");
    select.and("id > ? AND subject IS NOT NULL", params![after]);
    // A long list is matched here, since each part of it would cost the database a scan.
    select.and_among("subject IN (?)", Some(subjects).filter(|all| all.len() <= LISTED_AT_ONCE));
    let subjects: HashSet<&String> = subjects.iter().collect();
    let found = select.all(tx, |row| {
        let (name, subject) = (row.take()?, row.take::<String>()?);
        Ok(subjects.contains(&subject).then_some(name))
    })?;
    Ok(found.into_iter().flatten().collect())
}

/// Deletes the rows that [`find_recent`] found, and the replies that have been stored since.
pub fn erase_recent(tx: &mut Tx, traces: &Traces, recent: &RecentRows) -> Result<()> {
    let later = replies_about(tx, &traces.subjects(), recent.last_reply)?;
    tx.execute_among(
        "DELETE FROM replies",
        "name IN (?)",
        &[&recent.replies[..], &later].concat(),
    )?;
    tx.execute_among("DELETE FROM sign_ins", "digest IN (?)", &recent.sign_ins)
}

/// Erases the rows that belong to these reservations, but not the reservations themselves.
pub fn erase_beside_reservations(tx: &mut Tx, numbers: &[ConfirmationNumber]) -> Result<()> {
    tx.execute_among("DELETE FROM messages", "number IN (?)", numbers)?;
    let venues = ids(tx, "reservations", "rid", "number IN (?)", numbers)?;
    outbox::delete_kept_digests(tx, &venues)?;
    let routine = routine::about(tx, numbers)?;
    tx.execute_among("DELETE FROM outbox", "id IN (?)", &routine)?;
    let subjects: Vec<_> = numbers.iter().map(ToString::to_string).collect();
    tx.execute_among("DELETE FROM links", "subject IN (?)", &subjects)?;
    erase_mentions(tx, &subjects, &[])
}

fn erase_mentions(tx: &mut Tx, subjects: &[String], callers: &[String]) -> Result<()> {
    let deliveries = deliveries_about(tx, subjects)?;
    tx.execute_among("DELETE FROM outbox", "id IN (?)", &deliveries)?;
    let entries = audit_entries(tx, subjects, callers)?;
    let anonymise = "UPDATE audit SET subject = NULL,
        caller = CASE WHEN caller LIKE 'key%' OR caller = 'operator' THEN caller ELSE 'erased' END";
    tx.execute_among(anonymise, "id IN (?)", &entries)
}

/// Erases the person's enquiries, conversations and checkouts, and the mail and audit entries that
/// mention those or the person now.
pub fn erase_beside_person(tx: &mut Tx, traces: &Traces) -> Result<()> {
    let enquiries: Vec<_> = traces.enquiries.iter().map(|id| format!("enquiry {id}")).collect();
    tx.execute_among("DELETE FROM links", "subject IN (?)", &enquiries)?;
    let venues = ids(tx, "enquiries", "rid", "id IN (?)", &traces.enquiries)?;
    outbox::delete_kept_digests(tx, &venues)?;
    tx.execute_among("DELETE FROM enquiries", "id IN (?)", &traces.enquiries)?;
    tx.execute_among("DELETE FROM conversations", "digest IN (?)", &traces.conversations)?;
    tx.execute_among("DELETE FROM checkouts", "id IN (?)", &traces.checkouts)?;
    erase_mentions(tx, &traces.subjects_beside_reservations(), &traces.diners_as_callers())
}

/// Deletes the person's guest records, memberships and account, and the mail to their addresses.
pub fn erase_person(tx: &mut Tx, traces: &Traces) -> Result<()> {
    let sent = deliveries_to(tx, &traces.own_addresses)?;
    tx.execute_among("DELETE FROM outbox", "id IN (?)", &sent)?;
    tx.execute_among("UPDATE reservations SET gpid = NULL", "gpid IN (?)", &traces.guests)?;
    tx.execute_among("DELETE FROM guests", "gpid IN (?)", &traces.guests)?;
    for (email, rid, _) in &traces.memberships {
        let sql = "DELETE FROM members WHERE email_key = $1 AND rid = $2";
        tx.execute(sql, &params![email, rid])?;
    }
    diners::delete(tx, &traces.diners)?;
    // A phone may also have been proved beside the email of an account that was not sought.
    let has_phone = "phone IS NOT NULL AND phone IN (?)";
    tx.execute_among("UPDATE connections SET phone = NULL", has_phone, &traces.own_addresses)
}
