//! Keeps a URL that a caller supplied away from the operator's own networks.

use std::{net::IpAddr, sync::LazyLock};

use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

/// From IANA's special-purpose address registries, with multicast and the IPv6 ranges that carry
/// an IPv4 address inside.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let ranges = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12
        192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24
        203.0.113.0/24 224.0.0.0/3
        ::/3 2001::/23 2001:db8::/32 2002::/16 3fff::/20 4000::/2 8000::/1";
    ranges.split_whitespace().filter_map(|range| range.parse().ok()).collect()
});

#[derive(Clone, Debug, Default)]
pub struct Guard {
    /// The private networks that the operator opened.
    pub allowed: Vec<IpNet>,
    /// If true, only `allowed` may be reached, and public addresses are refused too.
    pub is_closed: bool,
}

impl Guard {
    /// Plain HTTP goes only to the operator's allowed networks.
    pub fn permits(&self, address: IpAddr, uses_tls: bool) -> bool {
        let within =
            |ranges: &[IpNet]| ranges.iter().any(|net| net.contains(&address.to_canonical()));
        within(&self.allowed) || (uses_tls && !self.is_closed && !within(&NOT_PUBLIC))
    }

    /// Checks what the URL shows without a DNS look-up. `GuardedResolver` checks a host name each
    /// time that it is resolved.
    pub fn check(&self, url: &Url) -> Result<(), &'static str> {
        let uses_tls = url.scheme() == "https";
        let address = match url.host() {
            Some(Host::Ipv4(address)) => Some(address.into()),
            Some(Host::Ipv6(address)) => Some(address.into()),
            Some(Host::Domain(name)) => {
                let is_local = name.trim_end_matches('.').rsplit('.').next() == Some("localhost");
                if self.is_closed && !is_local {
                    return Err("must be at an address that the sandbox may reach");
                }
                is_local.then(|| IpAddr::from([127, 0, 0, 1]))
            }
            None => None,
        };
        if address.is_some_and(|address| !self.permits(address, true)) {
            Err("must not lead to a private address, unless the operator allows its network")
        } else if !url.username().is_empty() || url.password().is_some() {
            Err("must not hold a user or a password")
        } else if uses_tls {
            Ok(())
        } else {
            let may_be_plain = address.map_or(!self.allowed.is_empty(), |a| self.permits(a, false));
            (url.scheme() == "http" && may_be_plain).then_some(()).ok_or("must start with https://")
        }
    }
}

/// A DNS resolver that drops forbidden addresses. The client connects to the addresses that were
/// checked, so a name cannot be rebound in between.
pub(crate) struct GuardedResolver {
    pub guard: Guard,
    pub uses_tls: bool,
}

impl Resolve for GuardedResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let (guard, uses_tls) = (self.guard.clone(), self.uses_tls);
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let permitted: Vec<_> =
                found.filter(|found| guard.permits(found.ip(), uses_tls)).collect();
            if permitted.is_empty() {
                return Err("the name leads to no address that may be reached".into());
            }
            Ok(Box::new(permitted.into_iter()) as Addrs)
        })
    }
}
