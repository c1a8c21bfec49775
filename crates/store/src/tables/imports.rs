//! Imports in progress, and the fingerprints of imported rows, which are in the table `marks`.

use jiff::Timestamp;
use maitre_engine::{ConfirmationNumber, Rid};

use crate::{Result, Tx, select::Select, value::params};

/// Some rows of an import. It holds its records until it is applied, and then its report.
pub enum Batch {
    Waiting(Vec<u8>),
    Applied(String),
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

/// What is stored under the fingerprint of a reservation's row. Format 1 kept only the number.
#[derive(Clone, Copy)]
pub struct ImportedRow {
    pub number: ConfirmationNumber,
    /// A hash of all that the row said.
    pub content: Option<i64>,
    /// The hash of the file that first had the row with that content.
    pub sheet: Option<i64>,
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
    tx.one(sql, &params![import, n], |row| match row.take()? {
        Some(records) => Ok(Batch::Waiting(records)),
        None => row.take().map(Batch::Applied),
    })
}

pub fn end_batch(tx: &mut Tx, import: i64, n: i64, report: &str) -> Result<()> {
    let sql = "UPDATE import_batches SET records = NULL, report = $3 WHERE import = $1 AND n = $2";
    tx.execute(sql, &params![import, n, *report])
}

/// The number of the reservation or the guest that a row became.
pub fn by_fingerprint(tx: &mut Tx, fingerprint: i64) -> Result<Option<i64>> {
    tx.one("SELECT record FROM marks WHERE mark = $1", &params![fingerprint], |row| row.take())
}

pub fn add_fingerprint(tx: &mut Tx, rid: Rid, fingerprint: i64, record: i64) -> Result<()> {
    tx.execute(
        "INSERT INTO marks (mark, rid, record) VALUES ($1, $2, $3)
         ON CONFLICT (mark) DO UPDATE SET record = $3",
        &params![fingerprint, rid, record],
    )
}

pub fn fingerprint(tx: &mut Tx, fingerprint: i64) -> Result<Option<ImportedRow>> {
    let sql = "SELECT record, content, sheet FROM marks WHERE mark = $1";
    tx.one(sql, &params![fingerprint], |row| {
        Ok(ImportedRow { number: row.take()?, content: row.take()?, sheet: row.take()? })
    })
}

pub fn put_fingerprint(tx: &mut Tx, rid: Rid, fingerprint: i64, row: ImportedRow) -> Result<()> {
    tx.execute(
        "INSERT INTO marks (mark, rid, record, content, sheet) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (mark) DO UPDATE SET record = $3, content = $4, sheet = $5",
        &params![fingerprint, rid, row.number, row.content, row.sheet],
    )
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
