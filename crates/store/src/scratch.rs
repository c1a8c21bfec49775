//! Throw-away databases for tests, and a count of their work.

use std::{
    cell::Cell,
    sync::atomic::{AtomicU32, Ordering},
};

use tempfile::TempDir;

use crate::{
    Location, Result, StoreError, Tx,
    driver::{
        Connection,
        postgres::{Cluster, Postgres},
        sqlite::Sqlite,
    },
};

/// A new SQLite file, or if `MAITRE_TEST_POSTGRES` holds a server's URL, a new schema there.
pub struct Scratch {
    pub location: Location,
    folder: TempDir,
    schema: String,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let folder = TempDir::new().map_err(|error| StoreError::Database(error.to_string()))?;
        let schema =
            format!("test_{}_{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let location = match std::env::var("MAITRE_TEST_POSTGRES") {
            Ok(url) => {
                let joint = if url.contains('?') { '&' } else { '?' };
                Location::Postgres(format!("{url}{joint}options=-csearch_path%3D{schema}"))
            }
            Err(_) => Location::File(folder.path().join("maitre.db")),
        };
        let scratch = Scratch { location, folder, schema };
        if let Location::Postgres(_) = scratch.location {
            scratch.script(&format!("CREATE SCHEMA {}", scratch.schema))?;
        }
        Ok(scratch)
    }

    /// A folder that is deleted with the database.
    pub fn folder(&self) -> &std::path::Path {
        self.folder.path()
    }

    /// The value for `--database`.
    pub fn argument(&self) -> String {
        match &self.location {
            Location::Postgres(url) => url.clone(),
            other => other.to_string(),
        }
    }

    /// Runs SQL directly on the database, bypassing the store.
    pub fn script(&self, sql: &str) -> Result<()> {
        let run = || match &self.location {
            Location::Postgres(url) => Postgres::connect(&Cluster::new(url))?.script(sql),
            Location::File(path) => {
                Sqlite::create(path).and_then(|()| Sqlite::open(path))?.script(sql)
            }
            Location::Memory => Ok(()),
        };
        // The caller may be async, where the PostgreSQL client cannot block.
        std::thread::scope(|scope| scope.spawn(run).join()).unwrap_or(Err(StoreError::Busy))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if let Location::Postgres(_) = self.location {
            drop(self.script(&format!("DROP SCHEMA {} CASCADE", self.schema)));
        }
    }
}

thread_local! {
    /// The steps that SQLite's virtual machine has taken on this thread.
    pub(crate) static SQLITE_STEPS: Cell<i64> = const { Cell::new(0) };
}

/// A count that rises by at least one for each row or index entry that the transaction reads.
pub fn work_done(tx: &mut Tx) -> Result<i64> {
    if !tx.dialect().is_server {
        return Ok(SQLITE_STEPS.get());
    }
    let sql = "SELECT CAST(SUM(pg_stat_get_xact_tuples_returned(oid)) AS BIGINT) FROM pg_class
               WHERE relnamespace = CAST(current_schema() AS regnamespace)";
    tx.scalar(sql, &[])
}
