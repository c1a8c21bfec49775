//! The running book: its store, its memory, and what its features have set up.

use std::{
    fmt::Write,
    num::NonZeroU32,
    ops::Deref,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use maitre_engine::Line;
use maitre_store::{Store, Tx};
use prometheus_client::{metrics::gauge::ConstGauge, registry::Registry};
use tokio::sync::Semaphore;
use type_map::concurrent::TypeMap;

use crate::{
    actor::Actor,
    audit::journal::Journal,
    cache::BookCache,
    call::{admission::Credentials, in_flight::InFlight, limiter::Limiter},
    clock::{Clock, Entropy, SystemEntropy},
    commit_queue::Queue,
    error::{Error, Result},
    hooks::Hooks,
    long_jobs::LongJobs,
    operation::{Action, find_action},
    searches::Searches,
    secret::random_id,
};

/// How many reads may block at once. More would only queue for the store's connections, and could
/// starve the writer of a thread.
const BLOCKING_READS: usize = 8;
/// How many reads may scan the whole book at once. The other readers stay free for short reads.
const SCANS: usize = 2;
/// A database that hangs keeps no caller waiting for longer than this.
pub(crate) const DATABASE_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

pub struct Config {
    /// Calls a minute for each key. None turns rate limits off.
    pub rate_limit: Option<NonZeroU32>,
    /// Where callers reach this server. Links and the OAuth issuer come from it.
    pub public_url: String,
    pub clock: Arc<dyn Clock>,
    pub entropy: Arc<dyn Entropy>,
    pub abilities: Abilities,
    /// Every operation.
    pub catalogue: &'static [Action],
    pub hooks: Hooks,
    /// Each feature's settings and memory, found by type. See [`Core::feature`].
    pub features: TypeMap,
}

/// What this server is set up to do, as far as it changes what guests are told.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub sends_texts: bool,
    pub takes_cards: bool,
}

/// A handle on the running book. Clones share it.
#[derive(Clone)]
pub struct Maitre(Arc<Core>);

pub struct Core {
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    pub entropy: Arc<dyn Entropy>,
    pub abilities: Abilities,
    pub catalogue: &'static [Action],
    pub hooks: Hooks,
    pub journal: Journal,
    features: TypeMap,
    public_url: String,
    pub(crate) cache: BookCache,
    pub(crate) credentials: Credentials,
    pub(crate) limiter: Limiter,
    pub(crate) in_flight: InFlight,
    pub(crate) queue: Queue,
    pub(crate) searches: Searches,
    pub(crate) scans: Semaphore,
    blocking_reads: Arc<Semaphore>,
    pub(crate) long_jobs: LongJobs,
    request_prefix: String,
    requests: AtomicU64,
}

impl Core {
    /// The public address of a path on this server. `path` is empty, or starts with a slash.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.public_url.trim_end_matches('/'))
    }

    /// The public address of a venue's logo or photo, which may be a path on this server.
    pub fn image_url(&self, image: &str) -> Line<500> {
        Line::stored(if image.starts_with('/') { self.url(image) } else { image.into() })
    }

    /// A feature's settings or state, or None if that feature is not set up.
    pub fn feature<T: 'static>(&self) -> Option<&T> {
        self.features.get()
    }

    /// Frees the memory that an idle book can do without. Its next call reads what it needs again.
    pub fn release_memory(&self) -> Result<()> {
        self.cache.forget_days();
        Ok(self.store.close_if_idle()?)
    }

    pub fn action(&self, name: &str) -> Result<&'static Action> {
        find_action(self.catalogue, name)
    }
}

impl Deref for Maitre {
    type Target = Core;

    fn deref(&self) -> &Core {
        &self.0
    }
}

impl Maitre {
    pub fn new(store: Store, config: Config) -> Maitre {
        let Config {
            rate_limit,
            public_url,
            clock,
            entropy,
            abilities,
            catalogue,
            hooks,
            features,
        } = config;
        Maitre(Arc::new(Core {
            cache: BookCache::new(),
            credentials: Credentials::new(),
            limiter: Limiter::new(rate_limit),
            journal: Journal::default(),
            in_flight: InFlight::default(),
            queue: Queue::default(),
            searches: Searches::new(),
            blocking_reads: Arc::new(Semaphore::new(BLOCKING_READS)),
            scans: Semaphore::new(SCANS),
            long_jobs: LongJobs::default(),
            request_prefix: random_id::<10>("req_", &*entropy),
            requests: AtomicU64::new(0),
            store,
            public_url,
            clock,
            entropy,
            abilities,
            catalogue,
            hooks,
            features,
        }))
    }

    /// A Maitre on a throw-away copy of the store, for a dry run. It reaches no other machine.
    pub fn on_copy(&self, store: Store) -> Maitre {
        let config = Config {
            rate_limit: None,
            public_url: self.public_url.clone(),
            clock: self.clock.clone(),
            entropy: Arc::new(SystemEntropy),
            abilities: Abilities::default(),
            catalogue: self.catalogue,
            hooks: Hooks { subscribers: self.hooks.subscribers.clone(), ..Hooks::default() },
            features: TypeMap::new(),
        };
        Maitre::new(store, config)
    }

    /// Checkpoints SQLite's write-ahead log, if that is due. An error is ignored: writes will then
    /// fail too, and those failures are logged.
    pub async fn checkpoint(&self) {
        drop(self.blocking(|core| Ok(core.store.checkpoint()?)).await);
    }

    /// Somebody at the command line, in a new request.
    pub fn operator(&self) -> Actor {
        Actor { request_id: self.request_id(), ..Actor::system() }
    }

    pub(crate) fn request_count(&self) -> u64 {
        self.requests.load(Ordering::Relaxed)
    }

    pub fn now(&self) -> jiff::Timestamp {
        self.clock.now()
    }

    pub fn request_id(&self) -> String {
        // `format!` would allocate twice, and every request needs an id.
        let mut id = String::with_capacity(32) + &self.request_prefix;
        let _ = write!(id, "{:06x}", self.requests.fetch_add(1, Ordering::Relaxed));
        id
    }

    /// Runs `work` on a thread that may wait for the store.
    pub async fn blocking<T: Send + 'static>(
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

    /// Reads one snapshot of the store, on a thread that may wait for it.
    pub async fn read<T: Send + 'static, E: Into<Error>>(
        &self,
        work: impl FnOnce(&mut Tx) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|core| core.store.read(|tx| work(tx).map_err(E::into))).await
    }
}

/// Adds the gauges of what this node has in memory.
pub fn register_memory_metrics(registry: &mut Registry, core: &Core) {
    let gauges = [
        ("writes_waiting", "Writes in the queue", core.queue.len() as i64),
        (
            "audit_waiting",
            "Reads and refusals that are yet to be recorded",
            core.journal.len() as i64,
        ),
        ("cache_bytes", "An estimate of the pages in memory", core.cache.bytes() as i64),
    ];
    for (name, help, value) in gauges {
        registry.register(name, help, ConstGauge::new(value));
    }
}
