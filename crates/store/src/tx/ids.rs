//! The ids of rows whose insert is deferred.

use std::collections::VecDeque;

use super::Tx;
use crate::{Result, StoreError, value::params};

#[derive(Clone, Copy)]
pub(crate) enum Sequence {
    Guests,
    Reservations,
}

impl Sequence {
    fn table(self) -> &'static str {
        ["guests", "reservations"][self as usize]
    }

    fn key(self) -> &'static str {
        ["gpid", "number"][self as usize]
    }
}

/// Each array has an element for each `Sequence`.
#[derive(Default)]
pub(super) struct Ids {
    /// On PostgreSQL, the ids that were taken from the sequence and are yet to be used.
    taken: [VecDeque<i64>; 2],
    /// On SQLite, the last id that was given.
    last: [Option<i64>; 2],
}

impl Ids {
    /// Call this when rows are undone, so that SQLite gives their ids again.
    pub(super) fn recount(&mut self) {
        self.last = [None; 2];
    }
}

impl Tx<'_> {
    /// Takes ids at once, until there are enough for this many guests and reservations. Those that
    /// are not used are skipped.
    pub fn top_up_ids(&mut self, guests: usize, reservations: usize) -> Result<()> {
        for (sequence, count) in
            [(Sequence::Guests, guests), (Sequence::Reservations, reservations)]
        {
            let left = self.ids.taken[sequence as usize].len();
            if count > left {
                self.take_ids(sequence, count - left)?;
            }
        }
        Ok(())
    }

    fn take_ids(&mut self, sequence: Sequence, count: usize) -> Result<()> {
        let Some(sql) = self.dialect().take_ids else { return Ok(()) };
        let sql = sql.replace("{table}", sequence.table()).replace("{key}", sequence.key());
        let ids: Vec<i64> = self.all(&sql, &params![count as i64], |row| row.take())?;
        self.ids.taken[sequence as usize].extend(ids);
        Ok(())
    }

    pub(crate) fn next_id(&mut self, sequence: Sequence) -> Result<i64> {
        let index = sequence as usize;
        if self.dialect().take_ids.is_some() {
            if self.ids.taken[index].is_empty() {
                self.take_ids(sequence, 1)?;
            }
            return self.ids.taken[index].pop_front().ok_or(StoreError::Unreadable("an id"));
        }
        let last = match self.ids.last[index] {
            Some(last) => last,
            // The query names the table, so it counts that table's deferred rows too.
            None => {
                let sql = "SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = '?'";
                self.scalar(&sql.replace('?', sequence.table()), &[])?
            }
        };
        Ok(*self.ids.last[index].insert(last + 1))
    }
}
