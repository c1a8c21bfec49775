//! A transaction. The queries on it are in `tables`.

use maitre_engine::Digest;

use crate::{
    Result, StoreError,
    driver::Connection,
    value::{Column, Row, Value},
};

pub struct Tx<'a> {
    pub(crate) connection: &'a mut dyn Connection,
}

impl Tx<'_> {
    /// Runs `work`, and undoes only its changes if it fails. The outer error means that the whole
    /// transaction has failed.
    pub fn savepoint<T, E>(
        &mut self,
        work: impl FnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<Result<T, E>> {
        self.connection.control("SAVEPOINT work")?;
        let outcome = work(self);
        if outcome.is_err() {
            self.connection.control("ROLLBACK TO work")?;
        }
        self.connection.control("RELEASE work")?;
        Ok(outcome)
    }

    /// Keeps out other writers that lock the same name, until this transaction ends.
    pub fn lock(&mut self, name: &Digest) -> Result<()> {
        let Some(sql) = self.connection.dialect().lock else { return Ok(()) };
        let number = name.0.iter().take(8).fold(0, |number, &byte| number << 8 | i64::from(byte));
        self.execute(sql, &[Value::Int(number)])
    }

    pub(crate) fn execute(&mut self, sql: &str, params: &[Value]) -> Result<()> {
        self.connection.run(sql, params, &mut |_| Ok(()))
    }

    /// Gives what was generated for the new row's column `key`.
    pub(crate) fn insert<T: Column>(
        &mut self,
        sql: &str,
        key: &str,
        params: &[Value],
    ) -> Result<T> {
        let id = self.connection.insert(sql, key, params)?;
        T::read(Value::Int(id)).ok_or(StoreError::Unreadable("an id"))
    }

    pub(crate) fn all<T>(
        &mut self,
        sql: &str,
        params: &[Value],
        mut read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.connection.run(sql, params, &mut |row| read(row).map(|row| rows.push(row)))?;
        Ok(rows)
    }

    pub(crate) fn one<T>(
        &mut self,
        sql: &str,
        params: &[Value],
        read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, params, read)?.pop())
    }

    /// The single value of a statement that always gives a row.
    pub(crate) fn scalar<T: Column>(&mut self, sql: &str, params: &[Value]) -> Result<T> {
        self.one(sql, params, |row| row.take())?.ok_or(StoreError::Unreadable("a row"))
    }
}
