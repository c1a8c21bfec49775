//! What wraps every operation: who may, do once, record. And the memory that keeps it quick.

mod admission;
mod call;
mod desk;
mod journal;
mod limiter;
mod reader;
mod replay;
mod shelves;
mod tend;
mod writer;

use std::{
    num::NonZeroU32,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

pub use admission::{Admission, Token};
pub(crate) use call::Near;
pub use call::{Call, Reply};
pub(crate) use desk::Desk;
pub use limiter::Quota;
use maitre_engine::Rid;
use maitre_store::Store;
pub(crate) use reader::Reader;
use tokio::sync::Semaphore;

use crate::{Clock, Entropy, Error, Result, SystemClock, SystemEntropy, secret::random_id};

/// More would only queue for the store's connections, and could starve the writer of a thread.
const BLOCKING_READS: usize = 8;

pub struct Settings {
    /// Calls a minute for each key. None turns rate limits off.
    pub rate_limit: Option<NonZeroU32>,
    pub clock: Arc<dyn Clock>,
    pub entropy: Arc<dyn Entropy>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rate_limit: None,
            clock: Arc::new(SystemClock),
            entropy: Arc::new(SystemEntropy),
        }
    }
}

/// The running book. Clones share it.
#[derive(Clone)]
pub struct Maitre(Arc<Core>);

pub(crate) struct Core {
    store: Store,
    clock: Arc<dyn Clock>,
    pub entropy: Arc<dyn Entropy>,
    shelves: shelves::Shelves,
    credentials: admission::Credentials,
    limiter: limiter::Limiter,
    pub journal: journal::Journal,
    queue: writer::Queue,
    blocking_reads: Arc<Semaphore>,
    request_prefix: String,
    requests: AtomicU64,
}

/// What an operation was about, for the audit log.
#[derive(Clone, Debug, Default)]
pub(crate) struct About {
    pub rid: Option<Rid>,
    pub subject: Option<String>,
}

impl Maitre {
    pub fn new(store: Store, Settings { rate_limit, clock, entropy }: Settings) -> Maitre {
        Maitre(Arc::new(Core {
            shelves: shelves::Shelves::new(),
            credentials: admission::Credentials::new(),
            limiter: limiter::Limiter::new(rate_limit),
            journal: journal::Journal::default(),
            queue: writer::Queue::default(),
            blocking_reads: Arc::new(Semaphore::new(BLOCKING_READS)),
            request_prefix: random_id::<10>("req_", &*entropy),
            requests: AtomicU64::new(0),
            store,
            clock,
            entropy,
        }))
    }

    pub fn now(&self) -> jiff::Timestamp {
        self.0.clock.now()
    }

    pub fn request_id(&self) -> String {
        format!("{}{:06x}", self.0.request_prefix, self.0.requests.fetch_add(1, Ordering::Relaxed))
    }

    /// Runs `work` on a thread that may wait for the store.
    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Core) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let core = self.0.clone();
        let turn = core.blocking_reads.clone().acquire_owned();
        let turn = tokio::time::timeout(std::time::Duration::from_secs(5), turn).await;
        let turn = turn.map_err(|_| Error::unavailable("too many reads are waiting"))?;
        let done = tokio::task::spawn_blocking(move || (work(&core), turn).0);
        done.await.map_err(Error::internal)?
    }
}
