//! Logs in at all of a URL's addresses at once, and picks the best server.
//!
//! libpq takes the first host that accepts writes. After a failover that can be the old primary, if
//! it has come back unaware. Here the primary with the highest timeline wins.

use std::{cmp::Reverse, pin::pin, time::Duration};

use futures_util::{FutureExt, StreamExt, stream};
use tokio::time::{Instant, timeout_at};

use super::{
    login::{Login, Role, endpoints, log_in},
    url::{Url, Wanted},
};
use crate::{Result, StoreError};

/// Once a good server has answered, the others have this long.
const GRACE: Duration = Duration::from_secs(1);

/// What came of one address of the host at the place `host` in the URL.
struct Outcome {
    host: usize,
    login: Result<Login>,
}

/// `check` may refuse a server, as if it had not answered.
pub(super) async fn best_server(
    url: &Url,
    wanted: Wanted,
    check: impl Fn(&Login) -> Result<()>,
) -> Result<Login> {
    let hosts = (0..url.hosts.len()).map(|host| try_host(url, host).flatten_stream().boxed());
    let mut outcomes = pin!(stream::select_all(hosts));
    let (mut logins, mut failures, mut deadline) = (Vec::new(), Vec::new(), None);
    while let Some(Outcome { host, login }) = match deadline {
        Some(deadline) => timeout_at(deadline, outcomes.next()).await.unwrap_or(None),
        None => outcomes.next().await,
    } {
        let checked = |login: Login| wanted.check(&login.role).and(check(&login)).map(|()| login);
        match login.and_then(checked) {
            Ok(login) => {
                if wanted.prefers(&login.role) {
                    deadline.get_or_insert(Instant::now() + GRACE);
                }
                logins.push(login);
            }
            Err(error) if url.hosts.len() == 1 => failures.push(error.to_string()),
            // Hosts go by number, since `/status` shows this message to anybody.
            Err(error) => failures.push(format!("host {}: {error}", host + 1)),
        }
    }
    failures.sort();
    failures.dedup();
    let rank =
        |login: &Login| (wanted.prefers(&login.role), login.role.timeline, Reverse(login.endpoint));
    logins.into_iter().max_by_key(rank).ok_or_else(|| StoreError::Database(failures.join("; ")))
}

async fn try_host(url: &Url, host: usize) -> stream::BoxStream<'_, Outcome> {
    let logins = match endpoints(url, host).await {
        Ok(endpoints) => {
            let logins = endpoints.into_iter().map(|endpoint| log_in(url, endpoint));
            logins.collect::<stream::FuturesUnordered<_>>().boxed()
        }
        Err(error) => stream::iter([Err(error)]).boxed(),
    };
    logins.map(move |login| Outcome { host, login }).boxed()
}

impl Wanted {
    fn check(self, role: &Role) -> Result<()> {
        let problem = match self {
            Wanted::ReadWrite if !role.is_writable => "the server is read-only",
            Wanted::Primary if role.is_standby => "the server is a standby",
            Wanted::ReadOnly if role.is_writable => "the server is not read-only",
            Wanted::Standby if !role.is_standby => "the server is not a standby",
            _ => return Ok(()),
        };
        Err(StoreError::Database(format!("{problem}, which target_session_attrs=any would allow")))
    }

    pub(super) fn prefers(self, role: &Role) -> bool {
        match self {
            Wanted::Any | Wanted::ReadWrite | Wanted::Primary => role.is_writable,
            Wanted::ReadOnly => !role.is_writable,
            Wanted::Standby | Wanted::PreferStandby => role.is_standby,
        }
    }
}
