//! Connects to the right server of those that a URL names, and notices when another takes over.

mod cancel_key;
mod login;
mod survey;
mod tls;
mod url;
mod verifier;

use std::{
    cell::Cell,
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::sync::watch;
use tokio_postgres::{Client, error::SqlState};

use self::{
    login::{Endpoint, Login, endpoints, log_in},
    url::{Url, Wanted},
};
use crate::{Result, StoreError};

/// A wait for the server that lasts this long starts a search for a new primary. All the connections
/// to a cluster together start no more than one search in this time.
const SEARCH_AFTER: Duration = Duration::from_secs(2);

/// The servers that a URL names. Clones share what their connections have learned.
#[derive(Clone)]
pub(crate) struct Cluster {
    shared: Arc<Shared>,
}

struct Shared {
    url: String,
    known: watch::Sender<Known>,
    searched_at: Mutex<Instant>,
}

#[derive(Clone, Copy, Default)]
struct Known {
    primary: Option<Primary>,
    /// Some connection had to settle for a read-only server, and should move once there is a primary.
    has_fallen_back: bool,
    /// Rises when a new primary is found, which ends all earlier sessions.
    term: u64,
}

#[derive(Clone, Copy)]
struct Primary {
    endpoint: Endpoint,
    timeline: u32,
}

pub(super) struct Session {
    pub client: Client,
    /// A pooler is in between, so each transaction may reach another connection to the server.
    pub is_pooled: bool,
    cluster: Cluster,
    term: u64,
    /// The server has become read-only, so a new connection may find a better one.
    has_refused_a_write: Cell<bool>,
}

impl Cluster {
    pub(crate) fn new(url: &str) -> Cluster {
        let searched_at = Mutex::new(Instant::now());
        let shared = Shared { url: url.into(), known: watch::Sender::default(), searched_at };
        Cluster { shared: Arc::new(shared) }
    }

    /// Spawns the task that moves the session's messages, on the current runtime.
    pub(super) async fn connect(&self) -> Result<Session> {
        let url = Url::parse(&self.shared.url)?;
        let login = match self.log_in_at_primary(&url).await {
            Some(login) => login,
            None => self.search(&url).await?,
        };
        let term = self.record(&login)?;
        tokio::spawn(login.transport);
        Ok(Session {
            client: login.client,
            is_pooled: login.role.is_pooled || url.says_pooled,
            cluster: self.clone(),
            term,
            has_refused_a_write: Cell::new(false),
        })
    }

    /// Tries the last known primary alone, so that a host that is down delays only one connection.
    async fn log_in_at_primary(&self, url: &Url) -> Option<Login> {
        let endpoint = self.shared.known.borrow().primary?.endpoint;
        let endpoints = endpoints(url, endpoint.host).await.ok()?;
        let has_others = url.hosts.len() > 1 || endpoints.len() > 1;
        if !has_others || !endpoints.contains(&endpoint) {
            return None;
        }
        let login = log_in(url, endpoint).await.ok()?;
        (login.role.is_writable && self.wanted(url).prefers(&login.role)).then_some(login)
    }

    async fn search(&self, url: &Url) -> Result<Login> {
        survey::best_server(url, self.wanted(url), |login| self.shared.known.borrow().check(login))
            .await
    }

    /// Unless the URL says otherwise, a standby is used only if it is all that was ever named, as
    /// for a backup. A node that fell back on one would show an old book.
    fn wanted(&self, url: &Url) -> Wanted {
        match url.wanted {
            Some(wanted) => wanted,
            None if url.hosts.len() > 1 => Wanted::ReadWrite,
            None if self.shared.known.borrow().primary.is_some() => Wanted::Primary,
            None => Wanted::Any,
        }
    }

    /// Notes which server a login reached, and returns the term that it belongs to.
    fn record(&self, login: &Login) -> Result<u64> {
        let mut term = Ok(0);
        self.shared.known.send_if_modified(|known| {
            let before = known.term;
            term = known.check(login).map(|()| known.record(login));
            known.term != before
        });
        term
    }

    /// Looks for a new primary for as long as it is polled.
    async fn keep_searching(&self) -> Infallible {
        loop {
            tokio::time::sleep(SEARCH_AFTER).await;
            if self.take_turn_to_search()
                && let Ok(url) = Url::parse(&self.shared.url)
                && let Ok(login) = self.search(&url).await
                && login.role.is_writable
            {
                drop(self.record(&login));
            }
        }
    }

    fn take_turn_to_search(&self) -> bool {
        let mut searched_at = self.shared.searched_at.lock();
        let is_due = searched_at.elapsed() >= SEARCH_AFTER;
        if is_due {
            *searched_at = Instant::now();
        }
        is_due
    }
}

impl Known {
    /// Refuses an old primary. The current primary's own timeline may fall, as in an upgrade.
    fn check(&self, login: &Login) -> Result<()> {
        let is_newer = |primary: Primary| {
            primary.endpoint.host != login.endpoint.host && primary.timeline > login.role.timeline
        };
        if !login.role.is_standby && self.primary.is_some_and(is_newer) {
            return Err(replaced());
        }
        Ok(())
    }

    fn record(&mut self, login: &Login) -> u64 {
        if !login.role.is_writable {
            self.has_fallen_back = true;
            return self.term;
        }
        let Login { endpoint, role, .. } = login;
        let old = self.primary.replace(Primary { endpoint: *endpoint, timeline: role.timeline });
        let has_fallen_back = std::mem::take(&mut self.has_fallen_back);
        if has_fallen_back || old.is_some_and(|old| old.timeline != role.timeline) {
            self.term += 1;
        }
        self.term
    }
}

impl Session {
    /// Waits for a reply, unless another server has taken over or does so meanwhile. From then on
    /// every wait fails, which makes the pool discard the connection.
    ///
    /// A time limit would not do: a migration may rightly take an hour. Nor would TCP's own, which
    /// sees nothing wrong with a server that hangs.
    pub(super) async fn wait<T>(
        &self,
        reply: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T> {
        let known = &self.cluster.shared.known;
        if self.has_refused_a_write.get() || known.borrow().term != self.term {
            return Err(replaced());
        }
        let term_ends = async {
            drop(known.subscribe().wait_for(|known| known.term != self.term).await);
        };
        let outcome = tokio::select! {
            biased;
            outcome = reply => outcome,
            () = term_ends => return Err(replaced()),
            never = self.cluster.keep_searching() => match never {},
        };
        outcome.map_err(|error| {
            let is_read_only = error.code() == Some(&SqlState::READ_ONLY_SQL_TRANSACTION);
            self.has_refused_a_write.set(is_read_only);
            error.into()
        })
    }
}

fn replaced() -> StoreError {
    StoreError::Database("another server has taken over from this one".into())
}
