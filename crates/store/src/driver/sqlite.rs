//! SQLite: one file, a write-ahead log, and a sync at every commit.

use std::{
    collections::HashMap,
    fs::OpenOptions,
    path::Path,
    time::{Duration, Instant},
};

use rusqlite::{
    CachedStatement, MAIN_DB, OpenFlags, Statement,
    backup::Backup,
    config::DbConfig,
    types::{Assign, ValueRef},
};

use super::{Connection, Dialect, Insert};
use crate::{
    Result, StoreError,
    value::{Row, Value},
};

pub(crate) const DIALECT: Dialect = Dialect {
    is_server: false,
    server_start: "0",
    begin_read: "BEGIN",
    begin_write: "BEGIN IMMEDIATE",
    lock: None,
    try_lock: None,
    lock_row: "",
    try_lock_row: "",
    take_ids: None,
    prefer_indexes: None,
    list_tables: "SELECT name FROM sqlite_schema WHERE type = 'table'",
    list_columns: "SELECT name FROM pragma_table_info($1)",
    lock_table: None,
    skip_used_keys: None,
    serial_key: "INTEGER PRIMARY KEY AUTOINCREMENT",
    row_key: "INTEGER PRIMARY KEY",
    find_damage: Some("SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'"),
    start_numbers: "INSERT INTO sqlite_sequence (name, seq) VALUES ('reservations', 100000)",
    skip_numbers: "UPDATE sqlite_sequence SET seq = seq + $1 WHERE name = 'reservations' RETURNING seq",
    narrow_encoding: None,
};

const STATEMENTS_KEPT: usize = 128;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(crate) struct Sqlite {
    connection: rusqlite::Connection,
    /// Each query with `$2` rewritten as `?2`, since SQLite would number `$2` by where it first
    /// appears.
    rewritten: HashMap<String, String>,
}

impl Sqlite {
    pub(crate) fn open(path: &Path) -> Result<Sqlite> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        Sqlite::set_up(rusqlite::Connection::open_with_flags(path, flags)?)
    }

    /// A database in memory that starts as `image`. A sandbox may have thousands, so each has small
    /// pages and caches few statements.
    pub(crate) fn in_memory(image: &[u8]) -> Result<Sqlite> {
        let mut connection = rusqlite::Connection::open_in_memory()?;
        connection.execute_batch("PRAGMA page_size = 1024")?;
        if !image.is_empty() {
            // The image is copied in by a backup. If it were deserialized directly, its pages would
            // be cached a second time, and it would be copied whenever it grew.
            let mut source = rusqlite::Connection::open_in_memory()?;
            source.deserialize_read_exact(MAIN_DB, image, image.len(), true)?;
            Backup::new(&source, &mut connection)?.step(-1)?;
        }
        Sqlite::set_up(connection).inspect(|own| {
            own.connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT / 4)
        })
    }

    /// Creates the file if it is missing. It holds guests' details, so only its owner may read it.
    pub(crate) fn create(path: &Path) -> Result<()> {
        // Closing an existing file would drop the locks that this process has on it.
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        match options.write(true).create_new(true).open(path) {
            Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => {
                Err(StoreError::Database(error.to_string()))
            }
            _ => Ok(()),
        }
    }

    /// Sets up the writer's connection. Pages are small because a booking changes a few bytes on
    /// each of a dozen. `Store::checkpoint` does the checkpoints, so a commit does one only if the log
    /// reaches 128 MB.
    pub(crate) fn for_writing(mut self) -> Result<Sqlite> {
        let settings =
            "PRAGMA page_size = 2048; PRAGMA journal_mode = WAL; PRAGMA cache_size = -16000;
             PRAGMA wal_autocheckpoint = 65536; PRAGMA journal_size_limit = 134217728";
        let began = Instant::now();
        loop {
            match self.script(settings) {
                // SQLite does not wait by itself when two processes start a new file's log at once.
                Err(StoreError::Busy) if began.elapsed() < LONGEST_WAIT => {
                    std::thread::sleep(Duration::from_millis(5))
                }
                outcome => return outcome.map(|()| self),
            }
        }
    }

    fn set_up(mut connection: rusqlite::Connection) -> Result<Sqlite> {
        // SQLite's own wait backs off to a tenth of a second, and would miss the gaps in an import.
        connection.busy_handler(Some(|tries| {
            std::thread::sleep(Duration::from_millis(1));
            (tries as u128) < LONGEST_WAIT.as_millis()
        }))?;
        // Otherwise a statement with a LIMIT or a LIKE is compiled again each time it is run.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
             PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON",
        )?;
        Ok(Sqlite { connection, rewritten: HashMap::new() })
    }

    fn prepare(&mut self, sql: &str) -> Result<CachedStatement<'_>> {
        Ok(match self.rewritten.get(sql) {
            Some(rewritten) => self.connection.prepare_cached(rewritten)?,
            None => {
                if self.rewritten.len() >= STATEMENTS_KEPT {
                    self.rewritten.clear();
                }
                let rewritten = self.rewritten.entry(sql.into()).or_insert(sql.replace('$', "?"));
                self.connection.prepare_cached(rewritten)?
            }
        })
    }
}

fn query(
    statement: &mut Statement,
    params: &[Value],
    each_row: &mut dyn FnMut(&mut Row) -> Result<()>,
) -> Result<()> {
    let mut rows = statement.query(rusqlite::params_from_iter(params))?;
    while let Some(row) = rows.next()? {
        let columns = |index| match row.get_ref(index)? {
            ValueRef::Null => Ok(Value::Null),
            ValueRef::Integer(number) => Ok(Value::Int(number)),
            ValueRef::Text(text) => Ok(Value::Text(String::from_utf8_lossy(text))),
            ValueRef::Blob(bytes) => Ok(Value::Bytes(bytes.into())),
            ValueRef::Real(_) => Err(StoreError::Unreadable("a whole number")),
        };
        each_row(&mut Row { columns: &columns, next: 0 })?;
    }
    #[cfg(feature = "scratch")]
    {
        drop(rows);
        let steps = statement.reset_status(rusqlite::StatementStatus::VmStep);
        crate::scratch::SQLITE_STEPS.with(|all| all.set(all.get() + i64::from(steps)));
    }
    Ok(())
}

impl Connection for Sqlite {
    fn dialect(&self) -> &'static Dialect {
        &DIALECT
    }

    fn run(
        &mut self,
        sql: &str,
        params: &[Value],
        each_row: &mut dyn FnMut(&mut Row) -> Result<()>,
    ) -> Result<()> {
        query(&mut *self.prepare(sql)?, params, each_row)
    }

    fn run_each(
        &mut self,
        sql: &str,
        lists: &[&[Value]],
        each_row: &mut dyn FnMut(usize, &mut Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.prepare(sql)?;
        for (index, params) in lists.iter().enumerate() {
            query(&mut statement, params, &mut |row| each_row(index, row))?;
        }
        Ok(())
    }

    fn insert_rows(&mut self, Insert { sql, rows }: Insert) -> Result<()> {
        let mut statement = self.prepare(sql)?;
        rows.iter().try_for_each(|row| query(&mut statement, row, &mut |_| Ok(())))
    }

    /// Uses the last rowid, because RETURNING builds a temporary table and costs more than the
    /// insert.
    fn insert(&mut self, sql: &str, _: &str, params: &[Value]) -> Result<i64> {
        self.run(sql, params, &mut |_| Ok(()))?;
        Ok(self.connection.last_insert_rowid())
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        Ok(self.connection.execute_batch(sql)?)
    }

    fn image(&mut self) -> Result<Vec<u8>> {
        Ok(self.connection.serialize(MAIN_DB)?.to_vec())
    }

    fn control(&mut self, sql: &'static str) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute([])?;
        Ok(())
    }
}

impl rusqlite::ToSql for Value<'_> {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        match self {
            Value::Null => to.assign_null(),
            Value::Int(number) => to.assign_int(*number),
            Value::Text(text) => to.assign_transient_text(text),
            Value::Bytes(bytes) => to.assign_transient_blob(bytes),
        }
    }
}
