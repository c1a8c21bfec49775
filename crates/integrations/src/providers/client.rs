//! The HTTP client for a provider: its token, its rate limit, and whether a failed call may have
//! taken effect.

use std::time::Duration;

use reqwest::{Client, Method, RequestBuilder, Response, header};
use serde_json::Value;
use tokio::{sync::Mutex, time::Instant};
use url::Url;

use super::{Answer, Refusal, Trouble};
use crate::{Health, http_client, root_cause};

/// A listing with more pages than this is taken to be looping.
pub(super) const MOST_PAGES: usize = 1000;

const MOST_BYTES: usize = 16 << 20;

/// A read is tried again after a wait that is no longer than this.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const TRIES: u32 = 3;

pub(super) struct ApiClient {
    base: Url,
    pub health: Health,
    reads: Client,
    /// The client for writes. It reuses no connection, since a failure on a stale one would leave
    /// it unknown whether the order arrived.
    orders: Client,
    /// The Authorization header, and when to get another.
    token: Mutex<Option<(String, Instant)>>,
    paused_until: Mutex<Instant>,
}

pub(super) trait Vendor {
    fn api(&self) -> &ApiClient;

    /// The Authorization header, and how long it lasts.
    async fn sign_in(&self) -> Answer<(String, Duration)>;

    fn refusal(status: u16, body: &Value) -> Refusal;

    /// Sends a request. Only a GET is retried, except that any request is sent once more after a
    /// 401, with a new token.
    async fn call(
        &self,
        method: Method,
        path: &[&str],
        fill: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Answer<Value> {
        let (api, is_safe, mut tries) = (self.api(), method == Method::GET, 0);
        loop {
            tries += 1;
            api.wait_for_rate_limit(is_safe).await?;
            let token = self.token().await?;
            let request = api.request(method.clone(), path).header(header::AUTHORIZATION, &token);
            match api.send(fill(request), Self::refusal).await {
                Err(Trouble::Refused(Refusal::Other(401))) if tries == 1 => {
                    api.token.lock().await.take_if(|(known, _)| *known == token);
                }
                Err(Trouble::Busy(_) | Trouble::Lost(_)) if is_safe && tries < TRIES => {
                    tokio::time::sleep(Duration::from_millis(100) * tries).await
                }
                // A write's answer may be empty. An empty answer to a read would be mistaken for an
                // empty list.
                Ok(Value::Null) if is_safe => {
                    return Err(Trouble::Lost("its answer is empty".into()));
                }
                outcome => return outcome,
            }
        }
    }

    async fn token(&self) -> Answer<String> {
        let mut known = self.api().token.lock().await;
        if let Some((token, _)) = known.as_ref().filter(|(_, stale)| Instant::now() < *stale) {
            return Ok(token.clone());
        }
        let (token, life) = self.sign_in().await.map_err(|trouble| match trouble {
            Trouble::Busy(_) => trouble,
            other => {
                let problem = format!("signing in failed: {other:?}");
                self.api().health.report(&problem);
                Trouble::Unsent(problem)
            }
        })?;
        let life = life.min(Duration::from_secs(86_400));
        Ok(known.insert((token, Instant::now() + life.mul_f32(0.9))).0.clone())
    }
}

impl ApiClient {
    pub(super) fn new(base: Url, uses_tls: bool) -> Result<ApiClient, String> {
        let reads = http_client(uses_tls).build().map_err(root_cause)?;
        let orders = http_client(uses_tls).pool_max_idle_per_host(0).build().map_err(root_cause)?;
        Ok(ApiClient {
            base,
            health: Health::default(),
            reads,
            orders,
            token: Mutex::default(),
            paused_until: Mutex::new(Instant::now()),
        })
    }

    pub(super) fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        self.request_at(self.base.clone(), method, path)
    }

    /// Each part of the path stays one part, whatever an id holds.
    pub(super) fn request_at(&self, mut url: Url, method: Method, path: &[&str]) -> RequestBuilder {
        if let Ok(mut parts) = url.path_segments_mut() {
            parts.pop_if_empty().extend(path);
        }
        let client = if method == Method::GET { &self.reads } else { &self.orders };
        client.request(method, url).header(header::ACCEPT, "application/json")
    }

    async fn wait_for_rate_limit(&self, may_wait: bool) -> Answer<()> {
        let left = self.paused_until.lock().await.saturating_duration_since(Instant::now());
        match left {
            Duration::ZERO => {}
            _ if may_wait && left <= LONGEST_WAIT => tokio::time::sleep(left).await,
            _ => return Err(Trouble::Busy(left.as_secs() as u32 + 1)),
        }
        Ok(())
    }

    pub(super) async fn send(
        &self,
        request: RequestBuilder,
        refusal: fn(u16, &Value) -> Refusal,
    ) -> Answer<Value> {
        let response = self.health.send(request).await.map_err(|error| {
            match error.is_connect() || error.is_builder() {
                true => Trouble::Unsent(root_cause(error)),
                false => Trouble::Lost(root_cause(error)),
            }
        })?;
        let status = response.status().as_u16();
        let wait =
            retry_after(&response).or((status == 429).then_some(1)).filter(|_| status >= 400);
        if let Some(seconds) = wait {
            *self.paused_until.lock().await = Instant::now() + Duration::from_secs(seconds.into());
        }
        match (status, body(response).await) {
            (200..300, body) => body,
            (429, _) => Err(Trouble::Busy(wait.unwrap_or(1))),
            (400..500, body) if status != 408 => {
                Err(Trouble::Refused(refusal(status, &body.unwrap_or_default())))
            }
            _ => Err(Trouble::Lost(format!("it answered {status}"))),
        }
    }
}

/// The seconds to wait, from a Retry-After header that has either seconds or a date.
fn retry_after(response: &Response) -> Option<u32> {
    let text = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    let until = || jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text).ok();
    let seconds = text
        .parse()
        .ok()
        .or_else(|| Some(until()?.as_second() - jiff::Timestamp::now().as_second()));
    Some(seconds?.clamp(0, 3600) as u32)
}

async fn body(mut response: Response) -> Answer<Value> {
    let mut bytes = Vec::new();
    while let Some(chunk) =
        response.chunk().await.map_err(|error| Trouble::Lost(root_cause(error)))?
    {
        bytes.extend(chunk);
        if bytes.len() > MOST_BYTES {
            return Err(Trouble::Lost("its answer is too long".into()));
        }
    }
    let parsed = if bytes.trim_ascii().is_empty() {
        Some(Value::Null)
    } else {
        serde_json::from_slice(&bytes).ok().filter(Value::is_object)
    };
    parsed.ok_or(Trouble::Lost("its answer is not a JSON object".into()))
}
