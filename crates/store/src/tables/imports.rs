//! Imports in progress, and the fingerprints of imported rows, which are in the table `marks`.

use std::collections::HashMap;

use jiff::Timestamp;
use maitre_engine::{CallerId, ConfirmationNumber, Day, Gpid, Rid};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::{
    Result, StoreError, Tx,
    select::Select,
    value::{Param, json, params},
};

/// Some rows of an import.
pub struct Batch {
    /// None once all of them are in the book.
    pub records: Option<Vec<u8>>,
    /// On the rows that are in the book. None while there are none.
    pub report: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Import {
    pub id: i64,
    pub rid: Rid,
    /// The number of batches, set once all are stored. From then on, any process may finish the
    /// import.
    pub batches: Option<i64>,
    pub touched_at: Timestamp,
}

/// The reservation or the guest that a row became.
#[derive(Clone, Copy, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct ImportedRow {
    pub fingerprint: i64,
    /// A confirmation number, or a guest's id.
    pub record: i64,
    /// A hash of all that the row said. Guests have none, nor have rows imported in format 1.
    pub content: Option<i64>,
    /// The hash of the file that first had the row with that content.
    pub sheet: Option<i64>,
}

impl ImportedRow {
    pub fn of_guest(fingerprint: i64, gpid: Gpid) -> ImportedRow {
        ImportedRow { fingerprint, record: gpid.0, content: None, sheet: None }
    }

    pub fn number(self) -> ConfirmationNumber {
        ConfirmationNumber(self.record)
    }

    pub fn gpid(self) -> Gpid {
        Gpid(self.record)
    }
}

pub fn insert(tx: &mut Tx, rid: Rid, now: Timestamp) -> Result<i64> {
    tx.insert("INSERT INTO imports (rid, touched_at) VALUES ($1, $2)", "id", &params![rid, now])
}

/// Records that an import is still being worked on. False if it has been deleted.
pub fn touch(tx: &mut Tx, id: i64, batches: Option<i64>, now: Timestamp) -> Result<bool> {
    let sql = "UPDATE imports SET batches = $2, touched_at = $3 WHERE id = $1 RETURNING id";
    Ok(tx.one(sql, &params![id, batches, now], |_| Ok(()))?.is_some())
}

pub fn list(tx: &mut Tx) -> Result<Vec<Import>> {
    tx.all("SELECT id, rid, batches, touched_at FROM imports ORDER BY id", &[], |row| {
        Ok(Import {
            id: row.take()?,
            rid: row.take()?,
            batches: row.take()?,
            touched_at: row.take()?,
        })
    })
}

/// Deletes up to 100 of an import's batches, or the import if none is left. True once it is gone.
pub fn delete(tx: &mut Tx, id: i64) -> Result<bool> {
    let sql = "DELETE FROM import_batches WHERE import = $1
               AND n IN (SELECT n FROM import_batches WHERE import = $1 LIMIT 100) RETURNING n";
    if !tx.all(sql, &params![id], |_| Ok(()))?.is_empty() {
        return Ok(false);
    }
    tx.execute("DELETE FROM imports WHERE id = $1", &params![id]).map(|()| true)
}

pub fn insert_batch(tx: &mut Tx, import: i64, n: i64, records: Vec<u8>) -> Result<()> {
    let sql = "INSERT INTO import_batches (import, n, records) VALUES ($1, $2, $3)";
    tx.execute(sql, &params![import, n, records])
}

pub fn batch(tx: &mut Tx, import: i64, n: i64) -> Result<Option<Batch>> {
    let sql = "SELECT records, report FROM import_batches WHERE import = $1 AND n = $2";
    tx.one(sql, &params![import, n], |row| Ok(Batch { records: row.take()?, report: row.take()? }))
}

/// Records that more of a batch's rows are in the book, or with `is_done` the rest. `report` is on
/// all of them so far.
pub fn advance_batch(
    tx: &mut Tx,
    import: i64,
    n: i64,
    is_done: bool,
    report: &str,
    new_rows: &[ImportedRow],
) -> Result<()> {
    let records = if is_done { "records = NULL," } else { "" };
    let sql = format!(
        "UPDATE import_batches SET {records} report = $3, fingerprints = fingerprints || $4 || '\n'
         WHERE import = $1 AND n = $2"
    );
    tx.execute(&sql, &[import.value(), n.value(), report.value(), json(&new_rows)])
}

/// All the rows that `advance_batch` was given.
pub fn added_rows(tx: &mut Tx, import: i64) -> Result<Vec<ImportedRow>> {
    let sql = "SELECT fingerprints FROM import_batches WHERE import = $1";
    let mut all = Vec::new();
    tx.run(sql, &params![import], &mut |row| {
        for line in row.take::<String>()?.lines() {
            let rows = serde_json::from_str::<Vec<ImportedRow>>(line);
            all.extend(rows.map_err(|_| StoreError::Unreadable("fingerprints"))?);
        }
        Ok(())
    })?;
    Ok(all)
}

/// The rows that were imported under any of these fingerprints.
pub fn imported_rows(
    tx: &mut Tx,
    fingerprints: impl Iterator<Item = i64>,
) -> Result<HashMap<i64, ImportedRow>> {
    let sql = "SELECT mark, record, content, sheet FROM marks WHERE mark = $1";
    tx.select_by_keys(sql, fingerprints, |row| {
        let (fingerprint, record) = (row.take()?, row.take()?);
        Ok(ImportedRow { fingerprint, record, content: row.take()?, sheet: row.take()? })
    })
}

/// Stores rows under their fingerprints, which must all differ.
pub fn put_rows(tx: &mut Tx, rid: Rid, rows: impl Iterator<Item = ImportedRow>) -> Result<()> {
    let sql = "INSERT INTO marks (mark, rid, record, content, sheet) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (mark) DO UPDATE
               SET record = excluded.record, content = excluded.content, sheet = excluded.sheet";
    for row in rows {
        tx.defer(sql, params![row.fingerprint, rid, row.record, row.content, row.sheet], &[])?;
    }
    tx.send_deferred()
}

pub fn delete_fingerprint(tx: &mut Tx, fingerprint: i64) -> Result<()> {
    tx.execute("DELETE FROM marks WHERE mark = $1", &params![fingerprint])
}

/// The reservations that came from these files. It scans every fingerprint, so it is called only
/// once in an import, and only in one that repeats an earlier file.
pub fn reservations_from_sheets(tx: &mut Tx, sheets: &[i64]) -> Result<Vec<ConfirmationNumber>> {
    let mut select = Select::from("marks", "record");
    select.and_among("sheet IN (?)", Some(sheets));
    select.first(tx, "mark", i32::MAX as usize, |row| row.take())
}

/// The revision at which an import last left a reservation.
pub fn imported_revision(tx: &mut Tx, number: ConfirmationNumber) -> Result<i64> {
    let sql = "SELECT COALESCE(imported_revision, 1) FROM reservations WHERE number = $1";
    tx.scalar(sql, &params![number])
}

pub fn note_imported_revision(tx: &mut Tx, number: ConfirmationNumber) -> Result<()> {
    let sql = "UPDATE reservations SET imported_revision = revision WHERE number = $1";
    tx.execute(sql, &params![number])
}

/// For each of these days, the guests who have a table then by a booking that `importer` did not
/// make.
pub fn guests_booked_otherwise(
    tx: &mut Tx,
    rid: Rid,
    importer: &CallerId,
    days: &[Day],
) -> Result<Vec<Vec<Gpid>>> {
    let sql = "SELECT gpid FROM reservations WHERE rid = $1 AND day = $2 AND made_by <> $3
               AND state IN ('booked', 'confirmed', 'seated') AND gpid IS NOT NULL";
    tx.select_each(sql, days.iter().map(|day| params![rid, *day, *importer]), |row| row.take())
}

pub fn has_several_bookings(tx: &mut Tx, rid: Rid, gpid: Gpid) -> Result<bool> {
    // Adding 0 keeps the database from searching all the venue's reservations.
    let sql = "SELECT number FROM reservations WHERE gpid = $1 AND rid + 0 = $2 LIMIT 2";
    Ok(tx.all(sql, &params![gpid, rid], |_| Ok(()))?.len() > 1)
}
