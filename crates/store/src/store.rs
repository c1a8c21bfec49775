//! Opening a store, and running transactions on it. Every call here blocks.

use std::{convert::Infallible, fmt, path::PathBuf, str::FromStr, sync::Arc};

use crate::{
    Result, StoreError, Tx,
    driver::{postgres::Postgres, sqlite::Sqlite},
    migrate,
    pool::Pool,
    value::Row,
};

const READERS: usize = 8;
const POSTGRES_WRITERS: usize = 8;

/// 32 MB. A busy page is in the log many times, and is copied once.
const LOG_PAGES: i64 = 16_384;

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
    Memory,
}

impl FromStr for Location {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Location, Infallible> {
        let is_url = text.starts_with("postgres://") || text.starts_with("postgresql://");
        Ok(if is_url { Location::Postgres(text.into()) } else { Location::File(text.into()) })
    }
}

/// Never shows a URL, which may hold a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Location::File(path) => path.display().fmt(f),
            Location::Postgres(_) => f.write_str("the PostgreSQL database"),
            Location::Memory => f.write_str("memory"),
        }
    }
}

pub struct Store {
    writers: Pool,
    /// None in memory, where one connection is the database.
    readers: Option<Pool>,
    writer_count: usize,
}

impl Store {
    /// Creates the schema or brings it up to date. A newer one is refused before any write.
    pub fn open(location: &Location) -> Result<Store> {
        let store = match location.clone() {
            Location::File(path) => Store::file(path)?,
            Location::Postgres(url) => {
                let connect = move || Postgres::connect(&url);
                Store {
                    writers: Pool::new(POSTGRES_WRITERS, connect.clone()),
                    readers: Some(Pool::new(READERS, connect)),
                    writer_count: POSTGRES_WRITERS,
                }
            }
            Location::Memory => Store::from_image(Arc::default()),
        };
        if !store.read(migrate::is_current)? {
            store.write(migrate::bring_up_to_date)?;
        }
        Ok(store)
    }

    /// A store in memory that starts as a copy of another.
    pub fn from_image(image: Arc<[u8]>) -> Store {
        Store {
            writers: Pool::new(1, move || Sqlite::in_memory(&image)),
            readers: None,
            writer_count: 1,
        }
    }

    /// All of an SQLite store, for [`Store::from_image`].
    pub fn image(&self) -> Result<Vec<u8>> {
        self.read(|tx| tx.connection.image())
    }

    fn file(path: PathBuf) -> Result<Store> {
        Sqlite::create(&path)?;
        let reader = move || Sqlite::open(&path);
        let connect = reader.clone();
        let writer = move || connect()?.for_writing();
        let readers = Some(Pool::new(READERS, reader));
        Ok(Store { writers: Pool::new(1, writer), readers, writer_count: 1 })
    }

    /// Copies an SQLite file's log into it, if it has grown long. Writers wait only for the end.
    pub fn tidy(&self) -> Result<()> {
        let Some(readers) = self.readers.as_ref().filter(|_| self.writer_count == 1) else {
            return Ok(());
        };
        let checkpoint = |pool: &Pool, mode: &str| {
            pool.lend(|connection| {
                let pages = |row: &mut Row| Ok([row.take::<i64>()?, row.take()?, row.take()?]);
                Tx { connection }.one(&format!("PRAGMA wal_checkpoint({mode})"), &[], pages)
            })
        };
        if let Some([_, logged, copied]) = checkpoint(readers, "NOOP")?
            && logged > LOG_PAGES.max(copied)
        {
            // Each pass copies what came during the last. The log starts again only if none came.
            for pool in [readers, readers, &self.writers] {
                checkpoint(pool, "PASSIVE")?;
            }
        }
        Ok(())
    }

    /// How many write transactions can run at once.
    pub fn writer_count(&self) -> usize {
        self.writer_count
    }

    /// Runs `work` on one consistent snapshot.
    pub fn read<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        let pool = self.readers.as_ref().unwrap_or(&self.writers);
        pool.transact(false, |connection| work(&mut Tx { connection }))
    }

    /// Returns success only after a durable commit.
    pub fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.writers.transact(true, |connection| work(&mut Tx { connection }))
    }
}
