//! A bounded pool of connections, which are opened as they are needed.
//!
//! r2d2 opens what it pools on a background thread, retries on failure, and gives the caller only
//! a time-out. So it pools *slots* here, and the caller that is given an empty slot connects. A
//! wrong password or a missing server is then reported at once, with its cause.

use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
    time::Duration,
};

use r2d2::{ManageConnection, PooledConnection};
use scheduled_thread_pool::ScheduledThreadPool;

use crate::{Result, StoreError, Tx, driver::Connection};

const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// The one thread on which r2d2 makes empty slots for all pools. By default each pool would start
/// three, and a sandbox has thousands of pools.
static SCHEDULER: LazyLock<Arc<ScheduledThreadPool>> = LazyLock::new(|| {
    Arc::new(
        ScheduledThreadPool::builder().num_threads(1).thread_name_pattern("store-pool").build(),
    )
});

/// Empty until it is first used, and again after its connection has been discarded.
type Slot = Option<Box<dyn Connection>>;

struct SlotManager;

impl ManageConnection for SlotManager {
    type Connection = Slot;
    type Error = Infallible;

    fn connect(&self) -> Result<Slot, Infallible> {
        Ok(None)
    }

    /// A dead connection is found by its BEGIN, which saves a round trip on each checkout.
    fn is_valid(&self, _: &mut Slot) -> Result<(), Infallible> {
        Ok(())
    }

    fn has_broken(&self, _: &mut Slot) -> bool {
        false
    }
}

pub(crate) struct Pool {
    slots: r2d2::Pool<SlotManager>,
    connect: Box<dyn Fn() -> Result<Box<dyn Connection>> + Send + Sync>,
}

impl Pool {
    pub(crate) fn new<C: Connection + 'static>(
        size: usize,
        connect: impl Fn() -> Result<C> + Send + Sync + 'static,
    ) -> Pool {
        let slots = r2d2::Pool::builder()
            .max_size(size as u32)
            .min_idle(Some(0))
            .connection_timeout(LONGEST_WAIT)
            .test_on_check_out(false)
            // An in-memory or temporary database would be lost with its connection.
            .idle_timeout(None)
            .max_lifetime(None)
            .thread_pool(SCHEDULER.clone())
            .build_unchecked(SlotManager);
        Pool { slots, connect: Box::new(move || Ok(Box::new(connect()?))) }
    }

    /// Runs `work` in a transaction, which commits if `work` succeeds and otherwise rolls back.
    ///
    /// The connection is out of its slot until the transaction has ended, so a panic or a failed
    /// COMMIT or ROLLBACK closes it.
    pub(crate) fn transact<T, E: From<StoreError>>(
        &self,
        writes: bool,
        work: impl FnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut slot = self.check_out()?;
        let begin =
            |mut connection: Box<dyn Connection>| connection.begin(writes).map(|()| connection);
        let mut connection = match slot.take().map(begin) {
            Some(Ok(connection)) => connection,
            Some(Err(StoreError::Busy)) => return Err(StoreError::Busy.into()),
            // The slot is empty, or the server restarted while its connection was idle.
            _ => begin((self.connect)()?)?,
        };
        let mut tx = Tx::new(&mut *connection);
        let outcome = work(&mut tx);
        if outcome.is_ok() {
            tx.commit()?;
        } else if connection.control("ROLLBACK").is_err() {
            return outcome;
        }
        *slot = Some(connection);
        outcome
    }

    /// Runs `work` on a connection, outside any transaction.
    pub(crate) fn with_connection<T>(
        &self,
        work: impl FnOnce(&mut dyn Connection) -> Result<T>,
    ) -> Result<T> {
        let mut slot = self.check_out()?;
        let connection = slot.take().map_or_else(&self.connect, Ok)?;
        work(&mut **slot.insert(connection))
    }

    /// Closes a connection that is not in use, if there is one and `save` succeeds on it.
    pub(crate) fn close_idle_connection(
        &self,
        save: impl FnOnce(&mut dyn Connection) -> Result<()>,
    ) -> Result<()> {
        let Some(mut slot) = self.slots.try_get() else { return Ok(()) };
        let Some(connection) = slot.as_mut() else { return Ok(()) };
        save(&mut **connection).map(|()| *slot = None)
    }

    fn check_out(&self) -> Result<PooledConnection<SlotManager>> {
        self.slots.get().map_err(|_| StoreError::Busy)
    }
}

impl Drop for Pool {
    /// Closes the connections now. The scheduler may keep r2d2's pool alive for a moment longer.
    fn drop(&mut self) {
        let slots: Vec<_> = std::iter::from_fn(|| self.slots.try_get()).collect();
        slots.into_iter().for_each(|mut slot| *slot = None);
    }
}

#[cfg(test)]
mod tests;
