//! Logs in at one address, and asks what kind of server is there.

use std::{error::Error, io, net::IpAddr, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::time::timeout;
use tokio_postgres::{
    Client, Config, NoTls, SimpleQueryMessage, SimpleQueryRow, config::SslMode, error::SqlState,
};

use super::{cancel_key, url::Url, verifier};
use crate::{Result, StoreError};

/// How long to wait for the network, and for a whole login if there are other hosts to try.
const SHORT_WAIT: Duration = Duration::from_secs(3);
/// How long to wait for a login at the only host, which may be waking from sleep.
const LONG_WAIT: Duration = Duration::from_secs(10);

/// These are simple queries, which leave nothing on a pooler's connection to the server.
const ASK_ROLE: &str =
    "SELECT pg_backend_pid(), current_setting('transaction_read_only'), pg_is_in_recovery()";
/// The name of a file of the write-ahead log starts with its timeline, in hexadecimal.
const ASK_TIMELINE: &str = "SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)";

/// One address of one of a URL's hosts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Endpoint {
    /// The host's place in the URL.
    pub host: usize,
    /// None for a Unix socket.
    pub address: Option<IpAddr>,
}

/// Moves a client's messages. The client works only while this is polled.
type Transport = BoxFuture<'static, Result<(), tokio_postgres::Error>>;

pub(super) struct Login {
    pub client: Client,
    pub transport: Transport,
    pub endpoint: Endpoint,
    pub role: Role,
}

pub(super) struct Role {
    pub is_pooled: bool,
    pub is_writable: bool,
    pub is_standby: bool,
    /// Rises each time that a standby is promoted. 0 on a standby, or if the server does not say.
    pub timeline: u32,
}

/// Looks up the addresses of the host at the place `host` in the URL.
pub(super) async fn endpoints(url: &Url, host: usize) -> Result<Vec<Endpoint>> {
    let named = &url.hosts[host];
    if named.is_socket() || named.address.is_some() {
        return Ok(vec![Endpoint { host, address: named.address }]);
    }
    let found = timeout(LONG_WAIT, tokio::net::lookup_host((named.name.as_str(), named.port)))
        .await
        .unwrap_or_else(|elapsed| Err(elapsed.into()))
        .map_err(|error| StoreError::Database(format!("error connecting to server: {error}")))?;
    Ok(found.map(|found| Endpoint { host, address: Some(found.ip()) }).collect())
}

/// The time limit covers the whole login, since the machine of a server that hangs still accepts
/// connections.
pub(super) async fn log_in(url: &Url, endpoint: Endpoint) -> Result<Login> {
    let usual_limit = if url.hosts.len() > 1 { SHORT_WAIT } else { LONG_WAIT };
    let limit = url.config.get_connect_timeout().copied().unwrap_or(usual_limit);
    timeout(limit, try_each_mode(url, endpoint)).await.unwrap_or_else(|_| {
        let seconds = limit.as_secs();
        Err(StoreError::Database(format!(
            "the server did not answer in {seconds} seconds. To wait longer, put \
             connect_timeout=SECONDS in the URL"
        )))
    })
}

async fn try_each_mode(url: &Url, endpoint: Endpoint) -> Result<Login> {
    let host = &url.hosts[endpoint.host];
    let mut config = url.config.clone();
    let network_wait = config.get_connect_timeout().copied().unwrap_or(SHORT_WAIT);
    config.host(&host.name).port(host.port).connect_timeout(network_wait);
    if let Some(address) = endpoint.address {
        config.hostaddr(address);
    }
    let modes = if host.is_socket() { &[SslMode::Disable] } else { url.tls.attempts };
    let mut problems = Vec::new();
    for &mode in modes {
        match open(url, config.ssl_mode(mode)).await? {
            Ok((client, mut transport)) => {
                let role = tokio::select! {
                    biased;
                    role = ask_role(&client) => role?,
                    ended = &mut transport => return Err(ended.map_or_else(Into::into, |()| closed())),
                };
                return Ok(Login { client, transport, endpoint, role });
            }
            Err(error) => {
                let is_final = error.code() == Some(&SqlState::INVALID_PASSWORD);
                problems.push(explain(error));
                if is_final {
                    break;
                }
            }
        }
    }
    problems.dedup();
    Err(StoreError::Database(problems.join("; then ")))
}

/// The outer error is a fault in the URL's files. The inner one is a failure to connect, after which
/// another mode may work.
async fn open(
    url: &Url,
    config: &Config,
) -> Result<Result<(Client, Transport), tokio_postgres::Error>> {
    Ok(if config.get_ssl_mode() == SslMode::Disable {
        config.connect(NoTls).await.map(|(client, transport)| (client, transport.boxed()))
    } else {
        let tls = url.tls.connector()?;
        config.connect(tls).await.map(|(client, transport)| (client, transport.boxed()))
    })
}

async fn ask_role(client: &Client) -> Result<Role> {
    let row = first_row(client.simple_query(ASK_ROLE).await?).ok_or_else(closed)?;
    let is_standby = row.try_get(2)? == Some("t");
    // A pooler makes up a cancel key for each client. PostgreSQL puts its own process id there.
    let own_id = cancel_key::process_id(client).await.map(|id| id.to_string());
    Ok(Role {
        is_pooled: own_id.is_none() || own_id.as_deref() != row.try_get(0)?,
        is_writable: row.try_get(1)? == Some("off"),
        is_standby,
        timeline: if is_standby { 0 } else { ask_timeline(client).await? },
    })
}

async fn ask_timeline(client: &Client) -> Result<u32> {
    let row = match client.simple_query(ASK_TIMELINE).await {
        // A server with storage of its own kind may lack these functions.
        Err(error) if error.as_db_error().is_some() => None,
        answer => first_row(answer?),
    };
    Ok(row.and_then(|row| u32::from_str_radix(row.try_get(0).ok()??, 16).ok()).unwrap_or(0))
}

fn first_row(messages: Vec<SimpleQueryMessage>) -> Option<SimpleQueryRow> {
    messages.into_iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => Some(row),
        _ => None,
    })
}

fn closed() -> StoreError {
    StoreError::Database("the server gave no answer".into())
}

/// The error's message, with what to change if that is known.
fn explain(error: tokio_postgres::Error) -> String {
    let io_error = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    let advice = match io_error.and_then(|cause| cause.get_ref()?.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(refusal)) => Some(verifier::advice(refusal)),
        _ => None,
    };
    let message = StoreError::from(error).to_string();
    let advice = advice.or(if message.ends_with("server does not support TLS") {
        Some("To connect without encryption, put sslmode=disable in the URL")
    } else if message.contains("unsupported startup parameter") {
        Some("Take options and schema out of the URL, and set them with ALTER ROLE")
    } else {
        None
    });
    advice.map_or_else(|| message.clone(), |advice| format!("{message}. {advice}"))
}
