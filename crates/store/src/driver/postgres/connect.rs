//! Opening a connection to PostgreSQL.

use std::time::Duration;

use tokio_postgres::{Client, Config, NoTls, config::SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::{Result, StoreError};

const DEAD_SERVER_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Session {
    pub client: Client,
    /// Whether a pooler may give each transaction to another of the server's connections.
    pub is_pooled: bool,
}

pub(super) async fn connect(url: &str) -> Result<Session> {
    // With TLS, the certificate and the host name are always verified.
    let url = url.replace("sslmode=verify-full", "sslmode=require");
    let mut config: Config = url.parse()?;
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(Duration::from_secs(3));
    }
    // These make a server that has stopped answering show in seconds, and not in hours.
    config
        .tcp_user_timeout(DEAD_SERVER_TIMEOUT)
        .keepalives_idle(DEAD_SERVER_TIMEOUT)
        .keepalives_interval(DEAD_SERVER_TIMEOUT / 5);
    let client = if config.get_ssl_mode() == SslMode::Require {
        let (client, connection) = config.connect(tls()?).await?;
        tokio::spawn(connection);
        client
    } else {
        let (client, connection) = config.connect(NoTls).await?;
        tokio::spawn(connection);
        client
    };
    Ok(Session { client, is_pooled: false })
}

fn tls() -> Result<MakeRustlsConnect> {
    let missing = |_| StoreError::Database("this machine has no root certificates".into());
    Ok(MakeRustlsConnect::with_native_certs().map_err(missing)?.0)
}
