//! The state that every request handler shares.

use std::sync::Arc;

use ipnet::IpNet;
use maitre_runtime::Maitre;
use url::Url;

pub(crate) struct ServerState {
    pub maitre: Maitre,
    /// Where callers reach this server. The Host header is never trusted.
    pub public_url: Url,
    pub site: Site,
}

pub(crate) type Shared = Arc<ServerState>;

/// What the operator and the program add to a server.
#[derive(Default)]
pub struct Site {
    /// Only these proxies may name the caller's address in `X-Forwarded-For`.
    pub trusted_proxies: Vec<IpNet>,
    pub security_contact: Option<Url>,
    pub openai_challenge: Option<String>,
    /// The operator's terms, in Markdown.
    pub terms: Option<String>,
    pub documents: &'static [Document],
    /// Whom MCP's `ask_user` reaches. Only a sandbox world has one.
    pub user: Option<Arc<dyn crate::User>>,
}

/// A file of the manual.
pub struct Document {
    pub path: &'static str,
    pub bytes: &'static [u8],
}

impl ServerState {
    pub(crate) fn new(maitre: Maitre, site: Site) -> Result<Shared, url::ParseError> {
        Ok(Arc::new(ServerState { public_url: maitre.url("").parse()?, maitre, site }))
    }
}
