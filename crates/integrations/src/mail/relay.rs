//! Connections to the operator's SMTP server.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use lettre::transport::smtp::{
    self, SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT,
    authentication::{Credentials, DEFAULT_MECHANISMS},
    client::{AsyncSmtpConnection, Tls, TlsParameters},
    extension::ClientId,
};
use percent_encoding::percent_decode_str;
use tokio::sync::Mutex;
use url::{Host, Url};

/// Some servers allow one account only three connections.
const MOST_IDLE: usize = 2;
const IDLE_LIFE: Duration = Duration::from_secs(60);

pub(super) struct Relay {
    host: String,
    port: u16,
    tls: Tls,
    /// What we call ourselves in EHLO.
    greeting_name: ClientId,
    user: String,
    pub password: Option<String>,
    idle: Mutex<Vec<(AsyncSmtpConnection, Instant)>>,
}

impl Relay {
    /// The URL's path, if it has one, replaces `own_domain` in the greeting.
    pub(super) fn new(url: &str, own_domain: &str) -> Result<Relay, Box<dyn Error>> {
        let url = Url::parse(url).map_err(|error| format!("the URL is wrong: {error}. In a user or password, write / as %2F, ? as %3F and # as %23"))?;
        if url.fragment().is_some() {
            return Err("a # in the URL must be written %23".into());
        }
        let (host, is_loopback) = match Host::parse(url.host_str().ok_or("the URL has no host")?)? {
            Host::Ipv4(address) => (address.to_string(), address.is_loopback()),
            Host::Ipv6(address) => (address.to_string(), address.is_loopback()),
            Host::Domain(name) => (name.clone(), name == "localhost"),
        };
        let parameters = || TlsParameters::new(host.clone());
        let usual = if is_loopback { "tls=off" } else { "tls=required" };
        let (tls, usual_port) = match (url.scheme(), url.query().unwrap_or(usual)) {
            ("smtp", "tls=off") => (Tls::None, SMTP_PORT),
            ("smtp", "tls=required") => (Tls::Required(parameters()?), SUBMISSION_PORT),
            ("smtp", "tls=opportunistic") => (Tls::Opportunistic(parameters()?), SUBMISSION_PORT),
            ("smtp", _) => return Err("only ?tls=required, opportunistic or off may follow".into()),
            ("smtps", _) => (Tls::Wrapper(parameters()?), SUBMISSIONS_PORT),
            _ => return Err("the URL must start with smtp:// or smtps://".into()),
        };
        let decode = |text| percent_decode_str(text).decode_utf8().map(String::from);
        let name = Some(url.path().trim_matches('/')).filter(|name| !name.is_empty());
        Ok(Relay {
            port: url.port().unwrap_or(usual_port),
            greeting_name: ClientId::Domain(name.unwrap_or(own_domain).into()),
            user: decode(url.username())?,
            password: url.password().map(decode).transpose()?,
            idle: Mutex::default(),
            host,
            tls,
        })
    }

    /// An idle connection that still answers, or else a new one.
    pub(super) async fn connection(&self) -> Result<AsyncSmtpConnection, smtp::Error> {
        let idle = self.idle.lock().await.pop();
        if let Some((mut connection, since)) = idle
            && since.elapsed() < IDLE_LIFE
            && connection.test_connected().await
        {
            return Ok(connection);
        }
        self.connect().await
    }

    /// Takes back a connection that is ready for another mail.
    pub(super) async fn put_back(&self, mut connection: AsyncSmtpConnection) {
        let mut idle = self.idle.lock().await;
        if idle.len() < MOST_IDLE {
            idle.push((connection, Instant::now()));
        } else {
            tokio::spawn(tokio::time::timeout(
                crate::TIMEOUT,
                async move { connection.abort().await },
            ));
        }
    }

    async fn connect(&self) -> Result<AsyncSmtpConnection, smtp::Error> {
        let (server, name) = ((&*self.host, self.port), &self.greeting_name);
        let wrapper = if let Tls::Wrapper(tls) = &self.tls { Some(tls.clone()) } else { None };
        let mut connection =
            AsyncSmtpConnection::connect_tokio1(server, Some(crate::TIMEOUT), name, wrapper, None)
                .await?;
        match &self.tls {
            Tls::Opportunistic(_) if !connection.can_starttls() => {}
            Tls::Opportunistic(tls) | Tls::Required(tls) => {
                connection.starttls(tls.clone(), name).await?
            }
            _ => {}
        }
        if let Some(password) = &self.password {
            let credentials = Credentials::new(self.user.clone(), password.clone());
            connection.auth(DEFAULT_MECHANISMS, &credentials).await?;
        }
        Ok(connection)
    }
}
