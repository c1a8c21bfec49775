//! The settings that every HTTP client shares, and the wording of their errors.

use std::{error::Error, time::Duration};

/// The longest that a call may take, unless its service has a limit of its own.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// The builder that every HTTP client starts from. It follows no redirects, which could lead
/// anywhere.
pub fn http_client(uses_tls: bool) -> reqwest::ClientBuilder {
    #[expect(deprecated, reason = "the other provider adds minutes to every build")]
    drop(rustls::crypto::ring::default_provider().install_default());
    let client = reqwest::Client::builder().timeout(TIMEOUT).user_agent("Maitre");
    let client = client.redirect(reqwest::redirect::Policy::none());
    // Without TLS, a proxy would see the credentials, so none is used. The machine's certificates
    // are then skipped too, as they are slow to load.
    if uses_tls { client } else { client.no_proxy().tls_certs_only([]) }
}

/// The cause at the bottom of an HTTP error. It leaves out the URL, which may hold a secret.
pub fn root_cause(error: reqwest::Error) -> String {
    innermost_cause(&error.without_url())
}

pub(crate) fn innermost_cause(error: &dyn Error) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}
