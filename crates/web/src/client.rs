//! Calls operations on a running Maitre, for the command line.

use std::{error::Error, fmt, time::Duration};

use maitre_integrations::{http_client, root_cause};
use maitre_runtime::Params;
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
        let http =
            http_client(url.scheme() == "https").timeout(TIMEOUT).build().map_err(unreachable)?;
        Ok(Client { http, url, key })
    }

    pub(crate) fn with_key(&self, key: String) -> Client {
        Client { key: Some(key), ..self.clone() }
    }

    /// An idempotency key travels among the params.
    pub async fn call(&self, action: &str, params: Params) -> Result<Value, ClientError> {
        self.post(&["api", "actions", action], params).await
    }

    pub(crate) async fn post(
        &self,
        segments: &[&str],
        params: Params,
    ) -> Result<Value, ClientError> {
        let mut url = self.url.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(segments);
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
    ClientError::Unreachable(root_cause(error))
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
