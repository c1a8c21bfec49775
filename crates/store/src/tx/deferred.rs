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
    pub table: &'static str,
    values: Values,
    keys: Values,
}

impl DeferredRow {
    /// Whether a query that names this row's table could find the row. See [`Tx::all_by_key`].
    pub(super) fn could_be_found_by(&self, key: Option<&Value>) -> bool {
        key.is_none_or(|key| self.keys.is_empty() || self.keys.iter().any(|own| own == key))
    }
}

impl Tx<'_> {
    /// Inserts a row later. `sql` is `INSERT INTO table (…) VALUES (…)`, perhaps with an
    /// `ON CONFLICT` that has no parameters. Defer only a row that the database has no reason to
    /// refuse, since a refusal may fail the whole transaction.
    ///
    /// `keys` are all the values by which [`Tx::all_by_key`] could find the row. With none, any key
    /// is taken to find it.
    pub(crate) fn defer<'v>(
        &mut self,
        sql: &'static str,
        values: impl IntoIterator<Item = Value<'v>>,
        keys: &[Value],
    ) -> Result<()> {
        let table = sql.split(' ').nth(2).unwrap_or_default();
        let values = values.into_iter().map(Value::into_owned).collect();
        let keys = keys.iter().cloned().map(Value::into_owned).collect();
        let row = DeferredRow { sql, table, values, keys };
        self.read_ahead.forget(&row);
        self.deferred.push(row);
        if self.deferred.len() < MOST_ROWS { Ok(()) } else { self.send_deferred() }
    }

    /// Sends the deferred rows if the query could find one of them.
    pub(super) fn prepare_to_read(&mut self, sql: &str, key: Option<&Value>) -> Result<()> {
        let mut unnamed_tables = Vec::new();
        for row in &self.deferred {
            if !unnamed_tables.contains(&row.table) && row.could_be_found_by(key) {
                if sql.contains(row.table) {
                    return self.send_deferred();
                }
                unnamed_tables.push(row.table);
            }
        }
        Ok(())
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
