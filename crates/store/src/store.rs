//! Opening a store, and running transactions on it. Every call here blocks.

use std::{
    convert::Infallible,
    fmt,
    path::PathBuf,
    str::FromStr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use parking_lot::Mutex;

use crate::{
    Result, StoreError, Tx,
    driver::{
        Connection,
        postgres::{Cluster, Postgres},
        sqlite::Sqlite,
    },
    image::Image,
    migrate,
    pool::Pool,
    value::Row,
};

const READERS: usize = 8;
const POSTGRES_WRITERS: usize = 8;

/// The length of SQLite's write-ahead log (32 MB) at which [`Store::checkpoint`] checkpoints it. A long
/// log saves work: a page that is in it many times is copied only once.
const CHECKPOINT_PAGES: i64 = 16_384;

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
    Memory,
}

impl FromStr for Location {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Location, Infallible> {
        // What is meant for a server is never a file's name, since its password would then be shown.
        let keywords = ["host=", "hostaddr=", "port=", "dbname=", "user=", "password="];
        let is_server = text.contains("://") || keywords.iter().any(|word| text.starts_with(word));
        Ok(if is_server { Location::Postgres(text.into()) } else { Location::File(text.into()) })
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
    /// None for a store with a single connection, such as one in memory. Reads then use `writers`.
    readers: Option<Pool>,
    writer_count: usize,
    /// Set when personal data has been erased, but the write-ahead log may still hold it.
    must_truncate_log: AtomicBool,
    /// What a store in memory is opened from: its first contents, or those at its last `close_if_idle`.
    image: Option<Arc<Mutex<Image>>>,
}

impl Store {
    fn new(writer_count: usize, writers: Pool, readers: Option<Pool>) -> Store {
        Store {
            writers,
            readers,
            writer_count,
            must_truncate_log: AtomicBool::new(false),
            image: None,
        }
    }

    /// Opens a store, and creates or upgrades its schema. A newer schema is refused before any
    /// write.
    pub fn open(location: &Location) -> Result<Store> {
        if let Location::File(path) = location {
            Sqlite::create(path)?;
        }
        Store::at(location).migrated()
    }

    /// Opens a database without changing it. One of an older format is copied to a temporary store,
    /// and the copy is upgraded. Fails if there is no database at `location`, as with a mistyped
    /// path.
    pub fn open_to_copy(location: &Location) -> Result<Store> {
        let store = Store::at(location);
        let is_there = !matches!(location, Location::File(path) if !path.exists());
        let format = if is_there { store.read(migrate::version)? } else { 0 };
        if format == 0 {
            return Err(StoreError::Missing);
        } else if store.read(migrate::is_current)? {
            return Ok(store);
        }
        let copy = Store::unmigrated_archive(PathBuf::new());
        store.read(|from| {
            copy.write(|to| migrate::bring_up_to(to, format).and_then(|()| from.copy_all(to)))
        })?;
        copy.migrated()
    }

    fn at(location: &Location) -> Store {
        match location.clone() {
            Location::File(path) => {
                let reader = move || Sqlite::open(&path);
                let connect = reader.clone();
                let writer = move || connect()?.for_writing();
                Store::new(1, Pool::new(1, writer), Some(Pool::new(READERS, reader)))
            }
            Location::Postgres(url) => {
                let cluster = Cluster::new(&url);
                let connect = move || Postgres::connect(&cluster);
                let writers = Pool::new(POSTGRES_WRITERS, connect.clone());
                Store::new(POSTGRES_WRITERS, writers, Some(Pool::new(READERS, connect)))
            }
            Location::Memory => Store::from_image(Image::default()),
        }
    }

    fn migrated(self) -> Result<Store> {
        if !self.read(migrate::is_current)? {
            self.write(migrate::bring_up_to_date)?;
        }
        Ok(self)
    }

    /// Creates a store in an empty SQLite file, with no write-ahead log beside it.
    pub fn archive(path: PathBuf) -> Result<Store> {
        Store::unmigrated_archive(path).migrated()
    }

    fn unmigrated_archive(path: PathBuf) -> Store {
        let connect = move || {
            let mut connection = Sqlite::open(&path)?;
            connection
                .script("PRAGMA page_size = 2048; PRAGMA cache_size = -64000")
                .map(|()| connection)
        };
        Store::new(1, Pool::new(1, connect), None)
    }

    /// A store in an unnamed file, which SQLite deletes when the store is dropped.
    pub(crate) fn temporary() -> Result<Store> {
        Store::archive(PathBuf::new())
    }

    /// A store in memory that starts as a copy of another. It is opened when it is first used.
    pub fn from_image(image: Image) -> Store {
        let image = Arc::new(Mutex::new(image));
        let latest = image.clone();
        let connect = move || Sqlite::in_memory(&latest.lock().to_bytes());
        Store { image: Some(image), ..Store::new(1, Pool::new(1, connect), None) }
    }

    /// A whole SQLite database, for [`Store::from_image`].
    pub fn image(&self) -> Result<Image> {
        let known = self.image.as_ref().map(|image| image.lock().clone()).unwrap_or_default();
        Ok(known.changed_to(&self.read(|tx| tx.image())?))
    }

    /// Frees most of what a store in memory takes, unless it is in use. It keeps only the pages that
    /// differ from the image that it started as, and its next use opens it again.
    pub fn close_if_idle(&self) -> Result<()> {
        let Some(image) = &self.image else { return Ok(()) };
        self.writers.close_idle_connection(|connection| {
            let (bytes, mut image) = (connection.image()?, image.lock());
            *image = image.changed_to(&bytes);
            Ok(())
        })
    }

    /// Makes the next [`Store::checkpoint`] empty the write-ahead log, so that erased data leaves the
    /// disk.
    pub fn truncate_log_soon(&self) {
        self.must_truncate_log.store(true, Ordering::Relaxed);
    }

    /// Checkpoints SQLite's write-ahead log if it has grown long. Writers wait only for the last
    /// pass.
    pub fn checkpoint(&self) -> Result<()> {
        let Some(readers) = self.readers.as_ref().filter(|_| !self.is_server()) else {
            return Ok(());
        };
        let checkpoint = |pool: &Pool, mode: &str| {
            pool.with_connection(|connection| {
                let pages = |row: &mut Row| Ok([row.take::<i64>()?, row.take()?, row.take()?]);
                Tx::new(connection).one(&format!("PRAGMA wal_checkpoint({mode})"), &[], pages)
            })
        };
        // While a long read needs the log, waiting to empty it would hold up every writer.
        if self.must_truncate_log.load(Ordering::Relaxed)
            && matches!(checkpoint(&self.writers, "PASSIVE")?, Some([0, logged, copied]) if logged == copied)
            && let Some([0, ..]) = checkpoint(&self.writers, "TRUNCATE")?
        {
            self.must_truncate_log.store(false, Ordering::Relaxed);
        }
        if let Some([_, logged, copied]) = checkpoint(readers, "NOOP")?
            && logged > CHECKPOINT_PAGES.max(copied)
        {
            // Each pass copies what was written during the one before. SQLite restarts the log only
            // after a pass with no new writes, so the last pass holds the writer's connection.
            for pool in [readers, readers, &self.writers] {
                checkpoint(pool, "PASSIVE")?;
            }
        }
        Ok(())
    }

    /// Whether the database is a server, which several nodes can share.
    pub fn is_server(&self) -> bool {
        self.writer_count > 1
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
        pool.transact(false, work)
    }

    /// Returns success only after a durable commit.
    pub fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.writers.transact(true, work)
    }
}
