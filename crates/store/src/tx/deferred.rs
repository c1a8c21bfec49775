//! Inserts that wait for the commit, or for a statement that could see them. Work that only defers
//! rows needs no savepoint, and on PostgreSQL each table's rows become one statement.

use super::{Savepoint, Tx};
use crate::{
    Result,
    driver::Insert,
    value::{Value, Values},
};

/// Bounds the memory that deferred rows take.
const MOST_ROWS: usize = 1000;

pub(super) struct DeferredRow {
    sql: &'static str,
    table: &'static str,
    values: Values,
}

impl Tx<'_> {
    /// Inserts a row later. `sql` is `INSERT INTO table (…) VALUES (…)`, perhaps with an
    /// `ON CONFLICT` that has no parameters. Defer only a row that the database has no reason to
    /// refuse, since a refusal may fail the whole transaction.
    ///
    /// `keys` are the values by which a query that was read ahead could find the row. With none,
    /// all that was read ahead from the table is read again.
    pub(crate) fn defer<'v>(
        &mut self,
        sql: &'static str,
        values: impl IntoIterator<Item = Value<'v>>,
        keys: &[Value],
    ) -> Result<()> {
        let table = sql.split(' ').nth(2).unwrap_or_default();
        self.read_ahead.forget(table, keys);
        let values = values.into_iter().map(Value::into_owned).collect();
        self.deferred.push(DeferredRow { sql, table, values });
        if self.deferred.len() < MOST_ROWS { Ok(()) } else { self.send_deferred() }
    }

    /// Sends the deferred rows if the query names one of their tables.
    pub(super) fn prepare_to_read(&mut self, sql: &str) -> Result<()> {
        let mut tables: Vec<_> = self.deferred.iter().map(|row| row.table).collect();
        tables.sort_unstable();
        tables.dedup();
        if tables.iter().any(|table| sql.contains(table)) { self.send_deferred() } else { Ok(()) }
    }

    pub(crate) fn send_deferred(&mut self) -> Result<()> {
        match self.savepoint {
            Some(Savepoint::Unmade(earlier)) if earlier == self.deferred.len() => {
                self.savepoint = Some(Savepoint::Unmade(0));
            }
            _ => self.make_savepoint()?,
        }
        self.send_first(self.deferred.len())
    }

    pub(super) fn make_savepoint(&mut self) -> Result<()> {
        let Some(Savepoint::Unmade(earlier)) = self.savepoint else { return Ok(()) };
        self.send_first(earlier)?;
        self.with_connection(|connection| connection.control("SAVEPOINT work"))?;
        self.savepoint = Some(Savepoint::Made);
        Ok(())
    }

    fn send_first(&mut self, count: usize) -> Result<()> {
        let mut inserts: Vec<Insert> = Vec::new();
        for DeferredRow { sql, values, .. } in self.deferred.drain(..count) {
            match inserts.iter_mut().find(|insert| insert.sql == sql) {
                Some(insert) => insert.rows.push(values),
                None => inserts.push(Insert { sql, rows: vec![values] }),
            }
        }
        self.with_connection(|connection| {
            inserts.into_iter().try_for_each(|insert| connection.insert_rows(insert))
        })
    }
}
