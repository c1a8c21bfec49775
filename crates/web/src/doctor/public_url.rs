//! Calls the server at its public URL, and compares what arrives there with what was sent.

use std::net::IpAddr;

use axum::{
    http::{StatusCode, header},
    response::Response,
};
use maitre_integrations::{http_client, root_cause};
use serde::{Deserialize, Serialize};
use serde_json::json;
use url::{Host, Position, Url};

use super::{Outcome, address_at, broken, note, works};
use crate::http::{Exchange, FORWARDED_FOR, is_trusted, peer_address, respond};

pub(crate) const ECHO_PATH: &str = "/healthz/echo";

/// Sent in `X-Forwarded-For`, as a caller who forges it would. RFC 5737 keeps it for examples.
const FORGED_ADDRESS: &str = "192.0.2.1";

/// What a server saw of a request.
#[derive(Serialize, Deserialize)]
struct Echo {
    public_url: String,
    host: String,
    /// Whether the last address in `X-Forwarded-For` is one that a proxy wrote.
    is_forwarded: bool,
    /// Where the connection came from, unless that is a trusted proxy.
    untrusted_peer: Option<IpAddr>,
}

pub(crate) async fn echo(exchange: Exchange) -> Response {
    let (server, peer) = (&exchange.server, peer_address(&exchange.parts));
    let last_list = exchange.parts.headers.get_all(FORWARDED_FOR).into_iter().next_back();
    let echo = Echo {
        public_url: server.public_url.to_string(),
        host: exchange.header(header::HOST).unwrap_or_default().into(),
        is_forwarded: last_list.is_some_and(|list| list != FORGED_ADDRESS),
        untrusted_peer: Some(peer).filter(|peer| !is_trusted(peer, &server.site.trusted_proxies)),
    };
    respond::json(StatusCode::OK, json!(echo).to_string())
}

async fn call(public_url: &Url) -> reqwest::Result<Echo> {
    let client = http_client(public_url.scheme() == "https").build()?;
    let request =
        client.get(address_at(public_url, ECHO_PATH)).header(FORWARDED_FOR, FORGED_ADDRESS);
    request.send().await?.error_for_status()?.json().await
}

pub(super) async fn reach_and_proxy(public_url: &Url) -> [Outcome; 2] {
    let problem = match call(public_url).await {
        Ok(echo) if echo.public_url == public_url.as_str() => {
            return [reach(public_url), proxy(public_url, &echo)];
        }
        Ok(echo) => {
            format!("The server at {public_url} takes its own URL to be {}", echo.public_url)
        }
        Err(error) if error.is_decode() => format!("What answers at {public_url} is not Maitre"),
        Err(error) => format!("{public_url} was not reached: {}", root_cause(error)),
    };
    [
        broken(
            problem,
            "Check that Maitre is running with this MAITRE_PUBLIC_URL, and that any proxy passes calls to it.",
        ),
        note("It was not tried, since the public URL does not work."),
    ]
}

fn reach(public_url: &Url) -> Outcome {
    let is_local = match public_url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        _ => public_url.host_str() == Some("localhost"),
    };
    if is_local {
        note(format!(
            "Maitre answers at {public_url}, so its links work on this machine alone. Set MAITRE_PUBLIC_URL."
        ))
    } else if public_url.scheme() == "http" {
        broken(
            format!("{public_url} has no TLS, so passwords travel in the clear"),
            "Put a proxy with TLS in front.",
        )
    } else {
        works(format!("Maitre answers at {public_url}"))
    }
}

fn proxy(public_url: &Url, echo: &Echo) -> Outcome {
    let own_host = &public_url[Position::BeforeHost..Position::AfterPort];
    if echo.host != own_host {
        return broken(
            format!("The proxy changes the Host header to {}", echo.host),
            "Have it keep that header.",
        );
    }
    match (echo.is_forwarded, echo.untrusted_peer) {
        (true, None) => works("It is trusted, and names each caller."),
        (true, Some(peer)) => broken(
            "The proxy is not trusted, so all callers share one address's limits",
            format!("Set MAITRE_TRUSTED_PROXY={peer}"),
        ),
        // Maitre itself has no TLS, so only an http URL can be without a proxy.
        (false, Some(_)) if public_url.scheme() == "http" => {
            note("There is none, or it does not name its callers.")
        }
        (false, _) => broken(
            "Nothing adds the caller's address to X-Forwarded-For",
            "Have the proxy append it. If there is no proxy, unset MAITRE_TRUSTED_PROXY.",
        ),
    }
}
