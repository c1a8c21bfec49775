//! The address that a request came from, behind any of the operator's proxies.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::atomic::{AtomicI64, Ordering},
};

use axum::http::request::Parts;
use ipnet::IpNet;
use jiff::Timestamp;

use super::listen::Peer;

pub(crate) const FORWARDED_FOR: &str = "x-forwarded-for";
/// Anyone can send that header, so it must not be able to fill the log.
const SECONDS_BETWEEN_WARNINGS: i64 = 600;

/// Where the connection comes from.
pub(crate) fn peer_address(request: &Parts) -> IpAddr {
    request.extensions.get().map_or(Ipv4Addr::LOCALHOST.into(), |Peer(ip)| ip.to_canonical())
}

pub(crate) fn is_trusted(address: &IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|proxy| proxy.contains(address))
}

/// Follows `X-Forwarded-For` from the right, for as long as the operator's proxies wrote it.
pub(super) fn client_address(request: &Parts, proxies: &[IpNet]) -> IpAddr {
    let mut address = peer_address(request);
    if !request.headers.contains_key(FORWARDED_FOR) {
        return address;
    }
    if !is_trusted(&address, proxies) {
        warn_of_proxy(address);
    }
    let forwarded = request.headers.get_all(FORWARDED_FOR).into_iter().rev();
    let mut hops = forwarded.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
    while is_trusted(&address, proxies)
        && let Some(hop) = hops.next().map(str::trim)
        && let Ok(hop) = hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|hop| hop.ip()))
    {
        address = hop.to_canonical();
    }
    address
}

fn warn_of_proxy(proxy: IpAddr) {
    static LAST_WARNED: AtomicI64 = AtomicI64::new(0);
    let now = Timestamp::now().as_second();
    let if_due = |last| (now - last >= SECONDS_BETWEEN_WARNINGS).then_some(now);
    if LAST_WARNED.fetch_update(Ordering::Relaxed, Ordering::Relaxed, if_due).is_ok() {
        tracing::warn!(
            "a request has X-Forwarded-For from a proxy that is not trusted, so all its clients \
             share one address's limits. If the proxy is yours, add --trusted-proxy {proxy}"
        );
    }
}
