//! Reads a `postgres://` URL as libpq does. No error here shows a value, since it may be a password.

use std::{borrow::Cow, net::IpAddr, path::Path};

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;

use super::tls::{Tls, TlsOptions};
use crate::{Result, StoreError};

/// Parameters that the client library reads itself.
const PASSED_ON: &[&str] = &[
    "application_name",
    "channel_binding",
    "connect_timeout",
    "dbname",
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_retries",
    "password",
    "sslnegotiation",
    "tcp_user_timeout",
    "user",
];

/// Parameters that tune other clients, and that protect nothing.
const IGNORED: &[&str] = &[
    "client_encoding",
    "connection_limit",
    "fallback_application_name",
    "load_balance_hosts",
    "max_connection_lifetime",
    "max_idle_connection_lifetime",
    "pool_mode",
    "pool_timeout",
    "socket_timeout",
    "sslcompression",
    "sslsni",
    "statement_cache_size",
    "supa",
    "workaround",
];

/// These make a machine that has gone show in seconds, and not in hours. A URL can change them.
const DEFAULTS: &str = "tcp_user_timeout=10000 keepalives_idle=10 keepalives_interval=2";
const DEFAULT_PORT: u16 = 5432;

pub(super) struct Url {
    /// Everything but the hosts and the TLS mode, which differ from one attempt to the next.
    pub config: Config,
    pub hosts: Vec<Host>,
    pub tls: Tls,
    /// From `target_session_attrs`.
    pub wanted: Option<Wanted>,
    pub says_pooled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Host {
    /// A host name, an address, or the folder of a Unix socket.
    pub name: String,
    /// From `hostaddr`. It saves looking up the name.
    pub address: Option<IpAddr>,
    pub port: u16,
}

/// The kind of server to connect to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wanted {
    Any,
    ReadWrite,
    ReadOnly,
    Primary,
    Standby,
    PreferStandby,
}

impl Host {
    pub(super) fn is_socket(&self) -> bool {
        self.address.is_none() && self.name.starts_with('/')
    }
}

impl Url {
    pub(super) fn parse(url: &str) -> Result<Url> {
        let Some(("postgres" | "postgresql", rest)) = url.split_once("://") else {
            return Err(invalid("must start with postgres://"));
        };
        let (credentials, rest) = split_credentials(rest);
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (authority, database) = rest.split_once('/').unwrap_or((rest, ""));
        let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
        if database.contains('@') {
            return Err(invalid("has an @ after its host. In a password or a name, write %40"));
        }

        let mut parameters = Parameters::default();
        for (name, value) in [("user", user), ("password", password), ("dbname", database)] {
            parameters.set(name, &decode(value)?)?;
        }
        // What follows a password may be the rest of it, if it has an & or an @ that is not encoded.
        let mut may_be_secret = query.contains('@');
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').ok_or_else(|| unsupported(None))?;
            if !parameters.set(&decode(name)?, &decode(value)?)? {
                return Err(unsupported((!may_be_secret).then_some(name)));
            }
            may_be_secret |= name == "password";
        }

        let settings = format!("{DEFAULTS}{}", parameters.passed_on);
        let mut config: Config = settings.parse()?;
        if !parameters.options.is_empty() {
            config.options(parameters.options.join(" "));
        }
        Ok(Url {
            config,
            hosts: parameters.hosts(authority)?,
            tls: parameters.tls.resolve()?,
            wanted: parameters.wanted,
            says_pooled: parameters.says_pooled,
        })
    }
}

#[derive(Default)]
struct Parameters {
    /// In the library's `name='value'` form.
    passed_on: String,
    options: Vec<String>,
    names: Vec<String>,
    addresses: Vec<String>,
    ports: Vec<String>,
    tls: TlsOptions,
    wanted: Option<Wanted>,
    says_pooled: bool,
}

impl Parameters {
    /// Returns false if the parameter is not supported.
    fn set(&mut self, name: &str, value: &str) -> Result<bool> {
        let list = || value.split(',').map(String::from);
        match (name, value) {
            ("host", _) => self.names.extend(list()),
            ("hostaddr", _) => self.addresses.extend(list()),
            ("port", _) => self.ports.extend(list()),
            ("target_session_attrs", _) => self.wanted = Some(wanted(value)?),
            ("pgbouncer", _) => self.says_pooled = value == "true",
            ("keepalives_count", _) => return self.set("keepalives_retries", value),
            ("schema", "public" | "")
            | ("options", "")
            | ("gssencmode", "disable" | "prefer")
            | ("ssl_min_protocol_version", "TLSv1" | "TLSv1.1" | "TLSv1.2") => {}
            ("options", _) => self.options.push(value.into()),
            ("schema", _) => {
                let schema = value.replace('"', "\"\"").replace('\\', r"\\").replace(' ', r"\ ");
                self.options.push(format!("-csearch_path=\"{schema}\""));
            }
            (_, "") if PASSED_ON.contains(&name) => {}
            _ if PASSED_ON.contains(&name) => {
                let value = value.replace('\\', r"\\").replace('\'', r"\'");
                self.passed_on.push_str(&format!(" {name}='{value}'"));
            }
            _ => return Ok(self.tls.set(name, value)? || IGNORED.contains(&name)),
        }
        Ok(true)
    }

    /// The hosts and ports of the parameters, or else those of the URL's `authority`.
    fn hosts(&self, authority: &str) -> Result<Vec<Host>> {
        let (mut names, mut ports) = (Vec::new(), Vec::new());
        for host in authority.split(',') {
            let (name, port) =
                host.rsplit_once(':').filter(|_| !host.ends_with(']')).unwrap_or((host, ""));
            names.push(decode(name.trim_matches(['[', ']']))?.into_owned());
            ports.push(port.to_owned());
        }
        let names = if self.names.is_empty() { &names } else { &self.names };
        let ports = if self.ports.is_empty() { &ports } else { &self.ports };
        let count = names.len().max(self.addresses.len());
        let are_paired = self.addresses.is_empty() || self.addresses.len() == names.len();
        if !(are_paired || names == &[""]) || ![1, count].contains(&ports.len()) {
            return Err(invalid("must list as many hosts as it lists ports or addresses"));
        }
        let host = |n: usize| {
            let address = self.addresses.get(n).filter(|address| !address.is_empty());
            let name = names.get(n).filter(|name| !name.is_empty()).or(address);
            let address = address.map(|address| address.parse()).transpose();
            Ok(Host {
                name: name.map_or(default_socket_folder(), String::as_str).into(),
                address: address.map_err(|_| invalid("has a hostaddr that is not an address"))?,
                port: match ports[n % ports.len()].as_str() {
                    "" => DEFAULT_PORT,
                    port => port.parse().map_err(|_| invalid("has a port that is not valid"))?,
                },
            })
        };
        (0..count).map(host).collect()
    }
}

/// Splits off `user:password@`. People paste passwords as they are, so one may hold a `/`, a `?` or
/// an `@`. A URL with no credentials may have an `@` too, as in `?user=ada@server`.
fn split_credentials(url: &str) -> (&str, &str) {
    let Some(first) = url.find('@') else { return ("", url) };
    let query = url[..first].split_once('?').map_or("", |(_, query)| query);
    let is_parameter = |(name, _)| !matches!(Parameters::default().set(name, ""), Ok(false));
    if query.split('&').filter_map(|pair| pair.split_once('=')).any(is_parameter) {
        return ("", url);
    }
    let hosts_end = url[first..].find(['/', '?']).map_or(url.len(), |length| first + length);
    let last = url[..hosts_end].rfind('@').unwrap_or(first);
    (&url[..last], &url[last + 1..])
}

fn wanted(value: &str) -> Result<Wanted> {
    Ok(match value {
        "any" => Wanted::Any,
        "read-write" => Wanted::ReadWrite,
        "read-only" => Wanted::ReadOnly,
        "primary" => Wanted::Primary,
        "standby" => Wanted::Standby,
        "prefer-standby" => Wanted::PreferStandby,
        _ => {
            return Err(invalid(
                "must have any, read-write, read-only, primary, standby or prefer-standby as its \
                 target_session_attrs",
            ));
        }
    })
}

/// Linux distributions use the first, and PostgreSQL's own build the second.
fn default_socket_folder() -> &'static str {
    Some("/var/run/postgresql").filter(|folder| Path::new(folder).is_dir()).unwrap_or("/tmp")
}

fn decode(text: &str) -> Result<Cow<'_, str>> {
    let stray_percent = |_| invalid("is not UTF-8 once it is decoded. Write a % as %25");
    percent_decode_str(text).decode_utf8().map_err(stray_percent)
}

fn unsupported(name: Option<&str>) -> StoreError {
    invalid(&match name {
        Some(name) => format!("has the parameter `{name}`, which Maitre does not support"),
        None => {
            "has a parameter that Maitre does not support, or a password with a ?, & or @ that \
                 must be percent-encoded"
                .into()
        }
    })
}

pub(super) fn invalid(problem: &str) -> StoreError {
    StoreError::Database(format!("the URL {problem}"))
}

#[cfg(test)]
mod tests;
