//! A transaction. The queries on it are in `tables`.
//!
//! It does as little with the database as it can. Inserts may be deferred, and reads made ahead of
//! time, but every statement sees what it would see if each had run when it was called.

mod bulk;
mod deferred;
mod ids;
mod read_ahead;

use maitre_engine::Digest;

pub(crate) use self::ids::Sequence;
use self::{deferred::DeferredRow, ids::Ids, read_ahead::ReadAhead};
use crate::{
    Result, StoreError,
    driver::{Connection, Dialect},
    value::{Column, Row, Value},
};

pub struct Tx<'a> {
    connection: &'a mut dyn Connection,
    deferred: Vec<DeferredRow>,
    savepoint: Option<Savepoint>,
    read_ahead: ReadAhead,
    ids: Ids,
    /// The numbers of the named locks that are held.
    locks: Vec<i64>,
    /// A failure that no savepoint can undo. The transaction can then only be rolled back.
    failure: Option<StoreError>,
}

/// A savepoint is only made in the database once its work has something to write there.
#[derive(Clone, Copy)]
enum Savepoint {
    /// This many of the deferred rows are from before the savepoint.
    Unmade(usize),
    Made,
}

impl<'a> Tx<'a> {
    pub(crate) fn new(connection: &'a mut dyn Connection) -> Tx<'a> {
        let (deferred, read_ahead, ids, locks) = Default::default();
        Tx { connection, deferred, savepoint: None, read_ahead, ids, locks, failure: None }
    }

    pub(crate) fn commit(mut self) -> Result<()> {
        self.send_deferred()?;
        self.with_connection(|connection| connection.control("COMMIT"))
    }

    /// Runs `work`, and undoes only its changes if it fails. The outer error means that the whole
    /// transaction has failed, as it does when the database refuses a deferred row.
    pub fn savepoint<T, E>(
        &mut self,
        work: impl FnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<Result<T, E>> {
        if self.savepoint.is_some() {
            self.prepare_to_write()?;
        }
        let outer = self.savepoint.replace(Savepoint::Unmade(self.deferred.len()));
        let held = self.locks.len();
        let outcome = work(self);
        self.read_ahead.stop_noting();
        // With no savepoint, a failure of the statements below fails the transaction.
        let savepoint = self.savepoint.take();
        if outcome.is_err() {
            self.locks.truncate(held);
            self.ids.recount();
        }
        match savepoint {
            Some(Savepoint::Unmade(earlier)) if outcome.is_err() => self.deferred.truncate(earlier),
            Some(Savepoint::Made) => {
                if outcome.is_err() {
                    self.deferred.clear();
                    self.read_ahead.forget_all();
                    self.with_connection(|connection| connection.control("ROLLBACK TO work"))?;
                }
                self.with_connection(|connection| connection.control("RELEASE work"))?;
            }
            _ => {}
        }
        self.savepoint = outer;
        self.failure.clone().map_or(Ok(outcome), Err)
    }

    /// Keeps out other writers that lock the same name, until this transaction ends.
    pub fn lock(&mut self, name: &Digest) -> Result<()> {
        self.take_lock(self.dialect().lock, name).map(drop)
    }

    /// Like [`Tx::lock`], but gives false at once if another writer has the lock.
    pub fn try_lock(&mut self, name: &Digest) -> Result<bool> {
        self.take_lock(self.dialect().try_lock, name)
    }

    fn take_lock(&mut self, sql: Option<&str>, name: &Digest) -> Result<bool> {
        let number = name.0.iter().take(8).fold(0, |number, &byte| number << 8 | i64::from(byte));
        let Some(sql) = sql.filter(|_| !self.locks.contains(&number)) else { return Ok(true) };
        let is_taken = self.one(sql, &[Value::Int(number)], |_| Ok(()))?.is_some();
        self.locks.extend(is_taken.then_some(number));
        Ok(is_taken)
    }

    pub(crate) fn dialect(&self) -> &'static Dialect {
        self.connection.dialect()
    }

    /// Runs one statement, whose parameters are `$1`, `$2` and so on. One that does not start with
    /// SELECT is taken to write.
    pub(crate) fn run(
        &mut self,
        sql: &str,
        params: &[Value],
        each_row: &mut dyn FnMut(&mut Row) -> Result<()>,
    ) -> Result<()> {
        self.run_by_key(sql, params, None, each_row)
    }

    /// Like [`Tx::all`], for a query that finds only rows that have its parameter `$key`, which is one
    /// of the keys that such rows are deferred with. Deferred rows with other keys can then go on waiting.
    pub(crate) fn all_by_key<T>(
        &mut self,
        sql: &str,
        params: &[Value],
        key: usize,
        mut read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (mut rows, key) = (Vec::new(), params.get(key - 1));
        self.run_by_key(sql, params, key, &mut |row| read(row).map(|row| rows.push(row)))?;
        Ok(rows)
    }

    fn run_by_key(
        &mut self,
        sql: &str,
        params: &[Value],
        key: Option<&Value>,
        each_row: &mut dyn FnMut(&mut Row) -> Result<()>,
    ) -> Result<()> {
        if !sql.starts_with("SELECT") {
            self.prepare_to_write()?;
        } else if let Some(rows) = self.read_ahead.answer(sql, params, key) {
            return rows.iter().try_for_each(|row| {
                each_row(&mut Row { columns: &|index| Ok(row[index].clone()), next: 0 })
            });
        } else {
            self.prepare_to_read(sql, key)?;
        }
        self.with_connection(|connection| connection.run(sql, params, each_row))
    }

    pub(crate) fn execute(&mut self, sql: &str, params: &[Value]) -> Result<()> {
        self.run(sql, params, &mut |_| Ok(()))
    }

    /// Runs statements that have no parameters and give no rows.
    pub(crate) fn script(&mut self, sql: &str) -> Result<()> {
        self.prepare_to_write()?;
        self.with_connection(|connection| connection.script(sql))
    }

    /// The whole database as bytes.
    pub(crate) fn image(&mut self) -> Result<Vec<u8>> {
        self.connection.image()
    }

    /// Gives what was generated for the new row's column `key`.
    pub(crate) fn insert<T: Column>(
        &mut self,
        sql: &str,
        key: &str,
        params: &[Value],
    ) -> Result<T> {
        self.prepare_to_write()?;
        let id = self.with_connection(|connection| connection.insert(sql, key, params))?;
        T::read(Value::Int(id)).ok_or(StoreError::Unreadable("an id"))
    }

    pub(crate) fn all<T>(
        &mut self,
        sql: &str,
        params: &[Value],
        mut read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.run(sql, params, &mut |row| read(row).map(|row| rows.push(row)))?;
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

    fn prepare_to_write(&mut self) -> Result<()> {
        self.read_ahead.forget_all();
        self.make_savepoint()?;
        self.send_deferred()
    }

    fn with_connection<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Connection) -> Result<T>,
    ) -> Result<T> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        work(self.connection).inspect_err(|error| {
            let can_be_undone = matches!(self.savepoint, Some(Savepoint::Made));
            if !can_be_undone
                && matches!(
                    error,
                    StoreError::Database(_) | StoreError::Damaged(_) | StoreError::Busy
                )
            {
                self.failure = Some(error.clone());
            }
        })
    }
}
