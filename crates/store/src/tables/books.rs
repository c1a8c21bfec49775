//! Each venue's row in `books`. Locking it locks the venue, and it tells a process what is stale.

use std::collections::BTreeSet;

use maitre_engine::{Day, Rid};
use serde::{Deserialize, Serialize};

use crate::{
    Result, StoreError, Tx,
    value::{Param, Row, json, params},
};

/// The version numbers by which a process knows whether its cached copies of a venue are stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Raised by every write to the venue's book.
    pub version: i64,
    /// Raised by every change to the venue's file.
    pub edition: i64,
    /// Raised by every change to the mail that the venue's staff have chosen.
    pub alerts_edition: i64,
    /// When the database server started. A standby that was behind gives the same version numbers
    /// again, to other changes, so they can be compared only while this stays the same.
    pub server_start: i64,
}

impl Stamp {
    /// Whether both are versions of one book, under one venue file and one choice of mail.
    pub fn has_edition_of(self, other: Stamp) -> bool {
        self.edition == other.edition
            && self.alerts_edition == other.alerts_edition
            && self.server_start == other.server_start
    }
}

#[derive(Clone, Debug)]
pub struct Book {
    pub stamp: Stamp,
    /// None if the last write did not record them.
    pub changed_days: Option<ChangedDays>,
}

/// The days whose day books changed between two versions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChangedDays {
    after: i64,
    through: i64,
    /// Each day with the last version that changed it, oldest first.
    days: Vec<(Day, i64)>,
}

const MOST_CHANGED_DAYS: usize = 32;

impl Book {
    /// The days that have changed since `earlier`, or None if that is not known.
    pub fn days_changed_since(&self, earlier: Stamp) -> Option<impl Iterator<Item = Day>> {
        let ChangedDays { after, through, days } = self.changed_days.as_ref()?;
        let is_covered =
            earlier.has_edition_of(self.stamp) && (*after..=*through).contains(&earlier.version);
        let later = days.iter().filter(move |(_, version)| *version > earlier.version);
        is_covered.then(|| later.map(|&(day, _)| day))
    }
}

impl ChangedDays {
    /// Adds the days that `version` changed to those of the version before, if they are known.
    pub fn extend(earlier: Option<&Self>, version: i64, changed: &BTreeSet<Day>) -> ChangedDays {
        let earlier = earlier.filter(|earlier| earlier.through == version - 1);
        let (mut after, mut days) =
            earlier.map_or((version - 1, Vec::new()), |known| (known.after, known.days.clone()));
        days.retain(|(day, _)| !changed.contains(day));
        days.extend(changed.iter().map(|&day| (day, version)));
        for (_, version) in days.drain(..days.len().saturating_sub(MOST_CHANGED_DAYS)) {
            after = version;
        }
        ChangedDays { after, through: version, days }
    }
}

fn select(tx: &mut Tx, rid: Rid, lock: &str) -> Result<Option<Book>> {
    let start = tx.dialect().server_start;
    let sql = [
        "SELECT version, edition, alerts_edition, ",
        start,
        ", changed_days FROM books WHERE rid = $1",
        lock,
    ];
    tx.one(&sql.concat(), &params![rid], book)
}

fn stamp(row: &mut Row) -> Result<Stamp> {
    Ok(Stamp {
        version: row.take()?,
        edition: row.take()?,
        alerts_edition: row.take()?,
        server_start: row.take()?,
    })
}

fn book(row: &mut Row) -> Result<Book> {
    let (stamp, changed_days): (_, Option<ChangedDays>) = (stamp(row)?, row.json()?);
    Ok(Book { stamp, changed_days: changed_days.filter(|days| days.through == stamp.version) })
}

pub fn get(tx: &mut Tx, rid: Rid) -> Result<Option<Book>> {
    select(tx, rid, "")
}

/// Keeps other writers out of a venue's book until the transaction ends.
pub fn lock(tx: &mut Tx, rid: Rid) -> Result<Option<Book>> {
    select(tx, rid, tx.dialect().lock_row)
}

/// Like [`lock`], but gives None at once if another writer has the lock.
pub fn try_lock(tx: &mut Tx, rid: Rid) -> Result<Option<Book>> {
    select(tx, rid, tx.dialect().try_lock_row)
}

/// Stores a locked book's new version.
pub fn save(tx: &mut Tx, rid: Rid, Book { stamp, changed_days }: &Book) -> Result<()> {
    tx.defer(
        "INSERT INTO books (rid, version, edition, changed_days) VALUES ($1, $2, $3, $4)
         ON CONFLICT (rid) DO UPDATE SET version = excluded.version, changed_days = excluded.changed_days",
        [rid.value(), stamp.version.value(), stamp.edition.value(), json(changed_days)],
        &params![rid],
    )
}

/// Records a change to a venue's file, or opens a new venue's book.
pub(super) fn raise_edition(tx: &mut Tx, rid: Rid) -> Result<Stamp> {
    let sql = "INSERT INTO books (rid, version, edition) VALUES ($1, 0, 1)
               ON CONFLICT (rid) DO UPDATE SET edition = books.edition + 1
               RETURNING version, edition, alerts_edition, ";
    tx.one(&[sql, tx.dialect().server_start].concat(), &params![rid], stamp)?
        .ok_or(StoreError::Unreadable("a book"))
}

/// Records a change to the mail that a venue's staff have chosen. The file's edition stays, so
/// settings that are being edited can still be saved.
pub fn raise_alerts_edition(tx: &mut Tx, rid: Rid) -> Result<()> {
    tx.execute("UPDATE books SET alerts_edition = alerts_edition + 1 WHERE rid = $1", &params![rid])
}
