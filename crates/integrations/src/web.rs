//! Requests to URLs that callers supplied: webhooks, and OAuth clients' metadata documents.

use std::sync::OnceLock;

use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::{Client, StatusCode};
use sha2::Sha256;
use url::Url;

use crate::{Failure, Guard, guard::GuardedResolver, http_client, root_cause};

const MAX_DOCUMENT_BYTES: usize = 16 << 10;

#[derive(Default)]
pub struct Web {
    pub guard: Guard,
    /// For HTTP and for HTTPS, each built when it is first needed.
    clients: [OnceLock<Result<Client, String>>; 2],
}

/// One delivery, by the Standard Webhooks specification.
pub struct Webhook {
    pub url: String,
    /// The same for every attempt.
    pub id: String,
    pub key: Vec<u8>,
    pub body: String,
}

impl Web {
    pub fn new(guard: Guard) -> Web {
        Web { guard, clients: Default::default() }
    }

    fn client(&self, url: &str) -> Result<(Client, Url), String> {
        let url = Url::parse(url).map_err(|error| error.to_string())?;
        self.guard.check(&url).map_err(|problem| format!("the URL {problem}"))?;
        let uses_tls = url.scheme() == "https";
        let client = self.clients[usize::from(uses_tls)].get_or_init(|| {
            // A proxy would resolve the name itself, and so bypass the guard.
            let client = http_client(uses_tls).no_proxy();
            let names = GuardedResolver { guard: self.guard.clone(), uses_tls };
            client.dns_resolver(names).build().map_err(root_cause)
        });
        Ok((client.clone()?, url))
    }

    pub async fn fetch(&self, url: &str) -> Result<Vec<u8>, String> {
        let (client, url) = self.client(url)?;
        let request = client.get(url).header("accept", "application/json");
        let mut response = request.send().await.map_err(root_cause)?;
        if response.status() != StatusCode::OK {
            return Err(format!("the answer was {}", response.status()));
        }
        let mut document = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(root_cause)? {
            document.extend(chunk);
            if document.len() > MAX_DOCUMENT_BYTES {
                return Err(format!("it has more than {MAX_DOCUMENT_BYTES} bytes"));
            }
        }
        Ok(document)
    }

    /// Delivers a webhook. `Failure::Never` means that the receiver asked for no more. The
    /// response's body is never read.
    pub async fn post(&self, webhook: Webhook, unix_seconds: i64) -> Result<String, Failure> {
        let (client, url) = self.client(&webhook.url).map_err(Failure::Later)?;
        let mac = Hmac::<Sha256>::new_from_slice(&webhook.key);
        let mut mac = mac.map_err(|error| Failure::Later(error.to_string()))?;
        mac.update(format!("{}.{unix_seconds}.{}", webhook.id, webhook.body).as_bytes());
        let signature = BASE64_STANDARD.encode(mac.finalize().into_bytes());
        let request = client
            .post(url)
            .header("content-type", "application/json")
            .header("webhook-id", webhook.id)
            .header("webhook-timestamp", unix_seconds)
            .header("webhook-signature", format!("v1,{signature}"))
            .body(webhook.body);
        match request.send().await.map_err(|error| Failure::Later(root_cause(error)))?.status() {
            status if status.is_success() => Ok(status.to_string()),
            StatusCode::GONE => Err(Failure::Never(StatusCode::GONE.to_string())),
            status => Err(Failure::Later(status.to_string())),
        }
    }
}
