//! A bounded set of connections, opened as they are needed.

use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use crate::{Result, StoreError, driver::Connection};

const LONGEST_WAIT: Duration = Duration::from_secs(5);

type Connect = Box<dyn Fn() -> Result<Box<dyn Connection>> + Send + Sync>;

pub(crate) struct Pool {
    connect: Connect,
    /// One place for each connection that is not in use. An empty one has yet to be opened.
    places: Mutex<Vec<Option<Box<dyn Connection>>>>,
    returned: Condvar,
}

/// Returns its place when dropped, and its connection only if that was put back.
struct Place<'a> {
    pool: &'a Pool,
    connection: Option<Box<dyn Connection>>,
}

impl Pool {
    pub fn new<C: Connection + 'static>(
        size: usize,
        connect: impl Fn() -> Result<C> + Send + Sync + 'static,
    ) -> Pool {
        Pool {
            connect: Box::new(move || Ok(Box::new(connect()?))),
            places: Mutex::new((0..size).map(|_| None).collect()),
            returned: Condvar::new(),
        }
    }

    /// Commits if `work` succeeds, and rolls back if it fails or panics.
    pub fn transact<T, E: From<StoreError>>(
        &self,
        writes: bool,
        work: impl FnOnce(&mut dyn Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut place = self.take()?;
        let begin = |mut connection: Box<dyn Connection>| {
            let dialect = connection.dialect();
            connection.control(if writes { dialect.begin_write } else { dialect.begin_read })?;
            Ok::<_, StoreError>(connection)
        };
        let mut connection = match place.connection.take().map(begin) {
            Some(Ok(connection)) => connection,
            Some(Err(StoreError::Busy)) => return Err(StoreError::Busy.into()),
            // The server may have restarted while this connection lay idle.
            _ => begin((self.connect)()?)?,
        };
        let outcome = work(&mut *connection);
        if outcome.is_ok() {
            connection.control("COMMIT")?;
        } else if connection.control("ROLLBACK").is_err() {
            return outcome;
        }
        place.connection = Some(connection);
        outcome
    }

    /// Lends a connection outside any transaction.
    pub fn lend<T>(&self, work: impl FnOnce(&mut dyn Connection) -> Result<T>) -> Result<T> {
        let mut place = self.take()?;
        let connection = place.connection.take().map_or_else(&self.connect, Ok)?;
        work(&mut **place.connection.insert(connection))
    }

    fn take(&self) -> Result<Place<'_>> {
        let (mut places, deadline) = (self.places.lock(), Instant::now() + LONGEST_WAIT);
        loop {
            if let Some(connection) = places.pop() {
                return Ok(Place { pool: self, connection });
            }
            if self.returned.wait_until(&mut places, deadline).timed_out() {
                return Err(StoreError::Busy);
            }
        }
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.pool.places.lock().push(self.connection.take());
        self.pool.returned.notify_one();
    }
}
