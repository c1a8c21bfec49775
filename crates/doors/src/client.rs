//! Calls operations on a running Maitre, for the command line.

use std::{error::Error, fmt, time::Duration};

use maitre_ops::Params;
use serde_json::Value;
use url::Url;

const TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    url: Url,
    key: Option<String>,
}

#[derive(Debug)]
pub enum ClientError {
    /// The server's error body.
    Refused(Value),
    /// No answer from a Maitre, so a write may or may not have happened.
    Unreachable(String),
}

impl Client {
    pub fn new(url: Url, key: Option<String>) -> Result<Client, ClientError> {
        #[expect(deprecated, reason = "the other provider adds minutes to every build")]
        drop(rustls::crypto::ring::default_provider().install_default());
        let mut http = reqwest::Client::builder().timeout(TIMEOUT);
        http = http.redirect(reqwest::redirect::Policy::none());
        if url.scheme() == "http" {
            // A proxy would see the key, and the machine's certificates are slow to load.
            http = http.no_proxy().tls_certs_only([]);
        }
        Ok(Client { http: http.build().map_err(unreachable)?, url, key })
    }

    /// An idempotency key travels among the params.
    pub async fn call(&self, action: &str, params: Params) -> Result<Value, ClientError> {
        let mut url = self.url.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(["api", "actions", action]);
        }
        let mut request = self.http.post(url).json(&params);
        if let Some(key) = &self.key {
            request = request.bearer_auth(key.trim());
        }
        let response = request.send().await.map_err(unreachable)?;
        let status = response.status();
        match response.json::<Value>().await {
            Ok(output) if status.is_success() => Ok(output),
            Ok(body) if body["error"]["code"].is_string() => Err(ClientError::Refused(body)),
            _ => Err(ClientError::Unreachable(format!("the answer, {status}, is not Maitre's"))),
        }
    }
}

fn unreachable(error: reqwest::Error) -> ClientError {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
    ClientError::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
}

impl fmt::Display for ClientError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ClientError::Refused(body) => write!(f, "{body:#}"),
            ClientError::Unreachable(cause) => write!(f, "Maitre cannot be reached: {cause}"),
        }
    }
}

impl Error for ClientError {}
