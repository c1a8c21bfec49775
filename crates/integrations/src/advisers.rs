//! Services that the concierge may consult. It goes on without them when they fail.

use std::time::Duration;

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use url::Url;

use crate::{http_client, root_cause};

/// Short, because a diner is waiting for the reply.
const ADVISER_TIMEOUT: Duration = Duration::from_secs(5);

fn client(base: &Url, path: &str) -> Result<(Client, String), String> {
    let client = http_client(base.scheme() == "https")
        .timeout(ADVISER_TIMEOUT)
        .build()
        .map_err(root_cause)?;
    Ok((client, format!("{}/{path}", base.as_str().trim_end_matches('/'))))
}

async fn ask(request: RequestBuilder) -> Result<Value, String> {
    let response = request.send().await.and_then(|response| response.error_for_status());
    response.map_err(root_cause)?.json().await.map_err(root_cause)
}

/// An endpoint that speaks OpenAI's chat completions.
pub struct Model {
    client: Client,
    url: String,
    name: String,
    key: Option<String>,
    timeout: Duration,
}

impl Model {
    pub fn new(base: &Url, name: String, key: Option<String>) -> Result<Model, String> {
        let (client, url) = client(base, "chat/completions")?;
        Ok(Model { client, url, name, key, timeout: ADVISER_TIMEOUT })
    }

    /// The same model, for a caller that can wait longer than a diner would.
    pub fn with_timeout(self, timeout: Duration) -> Model {
        Model { timeout, ..self }
    }

    /// The model's answer. It should be a JSON object, but the caller must check it.
    pub async fn complete(&self, instructions: &str, text: &str) -> Result<String, String> {
        let mut request = self.client.post(&self.url).timeout(self.timeout).json(&json!({
            "model": self.name,
            "response_format": {"type": "json_object"},
            "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": text}],
        }));
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        let answer = ask(request).await?;
        answer["choices"][0]["message"]["content"]
            .as_str()
            .map(Into::into)
            .ok_or("its answer has no content".into())
    }
}

/// An endpoint that speaks Nominatim's search.
pub struct Geocoder {
    client: Client,
    url: String,
}

pub struct Hit {
    pub label: String,
    pub latitude: f64,
    pub longitude: f64,
}

impl Geocoder {
    pub fn new(base: &Url) -> Result<Geocoder, String> {
        client(base, "search").map(|(client, url)| Geocoder { client, url })
    }

    pub async fn search(&self, query: &str) -> Result<Vec<Hit>, String> {
        let url =
            Url::parse_with_params(&self.url, [("q", query), ("format", "jsonv2"), ("limit", "5")]);
        let answer = ask(self.client.get(url.map_err(|error| error.to_string())?)).await?;
        let hit = |hit: &Value| {
            let degrees = |axis: &str, limit| {
                hit[axis].as_str()?.parse::<f64>().ok().filter(|d| d.abs() <= limit)
            };
            let label = hit["display_name"]
                .as_str()?
                .chars()
                .filter(|c| !c.is_control())
                .take(200)
                .collect();
            Some(Hit { label, latitude: degrees("lat", 90.0)?, longitude: degrees("lon", 180.0)? })
        };
        Ok(answer.as_array().into_iter().flatten().filter_map(hit).take(5).collect())
    }
}
