//! OAuth clients. None is stored: a client's id is the address of its metadata document, or, after
//! dynamic registration, is that document itself. Anyone may register anything, so there is
//! nothing to forge, and no table to fill.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use maitre_engine::{Line, List, Name};
use maitre_integrations::Integrations;
use maitre_runtime::{Error, Maitre, Params, Result, random_id, read_input};
use serde::{Deserialize, Serialize};
use url::{Host, Url};

const REGISTERED_PREFIX: &str = "client_";
const LONGEST_ID: usize = 4000;

/// The parts of RFC 7591's client metadata that matter here. The rest is ignored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Registration {
    /// In a dynamically registered client's document, this is a random value that keeps two
    /// registrations apart.
    #[serde(default)]
    pub client_id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client_name: Option<Name>,
    pub redirect_uris: List<Line<500>, 20>,
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

/// Whether a redirect URI is HTTPS, loopback, or an app's own scheme, as RFC 8252 requires.
fn is_safe_redirect(uri: &str) -> bool {
    Url::parse(uri).is_ok_and(|url| match url.scheme() {
        _ if url.fragment().is_some() || !url.username().is_empty() => false,
        "http" => is_loopback(&url),
        "javascript" | "data" | "file" | "blob" | "about" | "vbscript" | "ftp" | "ws" | "wss" => {
            false
        }
        _ => true,
    })
}

impl Registration {
    /// Whether the client may be redirected to `uri`. For a loopback address the port is ignored,
    /// since such a client listens on whichever port is free.
    pub fn allows(&self, uri: &str) -> bool {
        let portless = |uri: &str| {
            let mut url =
                Url::parse(uri).ok().filter(|url| url.scheme() == "http" && is_loopback(url))?;
            url.set_port(None).ok().map(|()| url)
        };
        let matches = |known: &Line<500>| {
            **known == *uri || portless(known).is_some_and(|k| portless(uri) == Some(k))
        };
        is_safe_redirect(uri) && self.redirect_uris.iter().any(matches)
    }
}

pub fn register_client(maitre: &Maitre, metadata: Params) -> Result<Registration> {
    let mut client: Registration = read_input(&metadata.into())?;
    if client.redirect_uris.is_empty()
        || !client.redirect_uris.iter().all(|uri| is_safe_redirect(uri))
    {
        return Err(Error::invalid(
            "redirect_uris",
            "must be https, loopback or an app's own scheme",
        ));
    }
    client.client_id = random_id::<12>("", &*maitre.entropy);
    let document = serde_json::to_vec(&client).map_err(Error::internal)?;
    client.client_id = format!("{REGISTERED_PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(document));
    if client.client_id.len() > LONGEST_ID {
        return Err(Error::invalid("redirect_uris", "are too long together"));
    }
    Ok(client)
}

pub(crate) async fn oauth_client(maitre: &Maitre, id: &str) -> Result<Registration> {
    let wrong = |problem: String| Error::invalid("client_id", problem);
    let unknown = || wrong("is neither registered nor the https URL of a metadata document".into());
    if let Some(encoded) = id.strip_prefix(REGISTERED_PREFIX).filter(|_| id.len() <= LONGEST_ID) {
        let document = BASE64_URL_SAFE_NO_PAD.decode(encoded).map_err(|_| unknown())?;
        return serde_json::from_slice(&document).map_err(|_| unknown());
    }
    let has_path = Url::parse(id).is_ok_and(|url| url.path() != "/" && url.fragment().is_none());
    let integrations =
        maitre.feature::<Integrations>().filter(|_| has_path && id.len() <= LONGEST_ID);
    let document = integrations.ok_or_else(unknown)?.web.fetch(id).await;
    let document = document.map_err(|cause| wrong(format!("cannot be fetched: {cause}")))?;
    let client = serde_json::from_slice::<Registration>(&document).ok();
    let problem = "must lead to a metadata document with that client_id and its redirect_uris";
    client.filter(|client| client.client_id == id).ok_or_else(|| wrong(problem.into()))
}
