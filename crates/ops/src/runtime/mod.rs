//! What wraps every operation: who may, do once, record. And the memory that keeps it quick.

mod admission;
mod cache;
mod call;
mod check;
mod demand;
mod jobs;
mod journal;
mod limiter;
mod managed;
mod metrics;
mod outbox;
mod outbox_worker;
mod outgoing;
mod reader;
mod replay;
mod status;
mod write_context;
mod writer;

use std::{
    num::NonZeroU32,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

pub(crate) use admission::TOKEN_PREFIX;
pub use admission::{Admission, Token};
pub(crate) use call::Near;
pub use call::{Actor, Call, Reply};
pub use check::Checked;
pub use limiter::Quota;
use maitre_engine::Rid;
use maitre_integrations::Integrations;
use maitre_store::Store;
pub(crate) use managed::{Managed, Subject, check_recipient};
pub(crate) use outgoing::mailbox;
pub(crate) use reader::{Reader, no_venue};
pub use status::Status;
use tokio::sync::Semaphore;
pub(crate) use write_context::WriteContext;

use crate::{
    Clock, Entropy, Error, Interceptor, Metering, OwnBook, Provider, Result, Retention,
    SystemClock, SystemEntropy, secret::random_id,
};

/// More would only queue for the store's connections, and could starve the writer of a thread.
const BLOCKING_READS: usize = 8;

/// Reads that may go through the whole book. The rest of the readers stay free for others.
const SCANS: usize = 2;

/// A database that hangs keeps no caller waiting for longer.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Settings {
    /// Calls a minute for each key. None turns rate limits off.
    pub rate_limit: Option<NonZeroU32>,
    /// Where callers reach this server. Links and the OAuth issuer come from it.
    pub public_url: String,
    /// None in a process that leaves the outbox to another.
    pub integrations: Option<Integrations>,
    pub provider: Arc<dyn Provider>,
    pub interceptor: Option<Arc<dyn Interceptor>>,
    pub retention: Retention,
    pub metering: Metering,
    /// How long a search waits for a provider.
    pub provider_deadline: Duration,
    pub clock: Arc<dyn Clock>,
    pub entropy: Arc<dyn Entropy>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rate_limit: None,
            public_url: "http://127.0.0.1:8080".into(),
            integrations: None,
            provider: Arc::new(OwnBook),
            interceptor: None,
            retention: Retention::default(),
            metering: Metering::default(),
            provider_deadline: Duration::from_secs(3),
            clock: Arc::new(SystemClock),
            entropy: Arc::new(SystemEntropy),
        }
    }
}

/// The running book. Clones share it.
#[derive(Clone)]
pub struct Maitre(pub(crate) Arc<Core>);

pub(crate) struct Core {
    pub store: Store,
    public_url: String,
    pub integrations: Option<Integrations>,
    pub provider: Arc<dyn Provider>,
    interceptor: Option<Arc<dyn Interceptor>>,
    pub clock: Arc<dyn Clock>,
    retention: Retention,
    pub metering: Metering,
    errands: crate::metering::Errands,
    pub provider_deadline: Duration,
    pub entropy: Arc<dyn Entropy>,
    cache: cache::BookCache,
    credentials: admission::Credentials,
    limiter: limiter::Limiter,
    pub journal: journal::Journal,
    pub demand: demand::Demand,
    queue: writer::Queue,
    blocking_reads: Arc<Semaphore>,
    scans: Semaphore,
    long_jobs: Arc<Semaphore>,
    request_prefix: String,
    requests: AtomicU64,
}

/// What an operation was about, for the audit log.
#[derive(Clone, Debug, Default)]
pub(crate) struct AuditTarget {
    pub rid: Option<Rid>,
    pub subject: Option<String>,
    /// It ends a credential, which this node must then stop trusting at once.
    pub revokes: bool,
}

impl Core {
    /// `path` is empty, or starts with a slash.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.public_url.trim_end_matches('/'))
    }
}

impl Maitre {
    pub fn new(store: Store, settings: Settings) -> Maitre {
        let Settings {
            rate_limit,
            public_url,
            integrations,
            provider,
            interceptor,
            retention,
            metering,
            provider_deadline,
            clock,
            entropy,
        } = settings;
        Maitre(Arc::new(Core {
            errands: Default::default(),
            cache: cache::BookCache::new(),
            credentials: admission::Credentials::new(),
            limiter: limiter::Limiter::new(rate_limit),
            journal: journal::Journal::default(),
            demand: demand::Demand::new(),
            queue: writer::Queue::default(),
            blocking_reads: Arc::new(Semaphore::new(BLOCKING_READS)),
            scans: Semaphore::new(SCANS),
            long_jobs: Arc::new(Semaphore::new(SCANS)),
            request_prefix: random_id::<10>("req_", &*entropy),
            requests: AtomicU64::new(0),
            store,
            public_url,
            integrations,
            provider,
            interceptor,
            retention,
            metering,
            provider_deadline,
            clock,
            entropy,
        }))
    }

    pub fn now(&self) -> jiff::Timestamp {
        self.0.clock.now()
    }

    /// The public address of a path on this server.
    pub fn url(&self, path: &str) -> String {
        self.0.url(path)
    }

    pub fn request_id(&self) -> String {
        format!("{}{:06x}", self.0.request_prefix, self.0.requests.fetch_add(1, Ordering::Relaxed))
    }

    /// Runs `work` that may take minutes. Few such run at once.
    pub(crate) async fn long_job<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.0.long_jobs.clone().acquire_owned().await;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(Error::internal)?
    }

    /// Runs `work` on a thread that may wait for the store.
    pub(crate) async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Core) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let core = self.0.clone();
        let done = async {
            let turn = core.blocking_reads.clone().acquire_owned().await;
            tokio::task::spawn_blocking(move || (work(&core), turn).0).await
        };
        let done = tokio::time::timeout(DATABASE_TIMEOUT, done).await;
        done.map_err(|_| Error::unavailable("the database did not answer a read"))?
            .map_err(Error::internal)?
    }
}
