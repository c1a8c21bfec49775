//! The line to a provider: its token, its pace, and what an answer, or none, proves.

use std::time::Duration;

use reqwest::{Client, Method, RequestBuilder, Response, header};
use serde_json::Value;
use tokio::{sync::Mutex, time::Instant};
use url::Url;

use super::{Answer, Refusal, Trouble};
use crate::{Pulse, http_client, root_cause};

/// More pages than this are a loop.
pub(super) const MOST_PAGES: usize = 1000;

const MOST_BYTES: usize = 16 << 20;

/// A read is tried again after a wait that is no longer than this.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const TRIES: u32 = 3;

pub(super) struct Line {
    base: Url,
    pub pulse: Pulse,
    reads: Client,
    /// It keeps no connection: one that had gone stale would turn an order into a doubt.
    orders: Client,
    /// The Authorization header, and when to get another.
    token: Mutex<Option<(String, Instant)>>,
    quiet_until: Mutex<Instant>,
}

pub(super) trait Vendor {
    fn line(&self) -> &Line;

    /// The Authorization header, and how long it lasts.
    async fn sign_in(&self) -> Answer<(String, Duration)>;

    fn refusal(status: u16, body: &Value) -> Refusal;

    /// Only a GET is ever sent twice, unless the provider turned away the token unread.
    async fn call(
        &self,
        method: Method,
        path: &[&str],
        fill: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Answer<Value> {
        let (line, is_safe, mut tries) = (self.line(), method == Method::GET, 0);
        loop {
            tries += 1;
            line.wait_for_quiet(is_safe).await?;
            let token = self.token().await?;
            let request = line.request(method.clone(), path).header(header::AUTHORIZATION, &token);
            match line.send(fill(request), Self::refusal).await {
                Err(Trouble::Refused(Refusal::Other(401))) if tries == 1 => {
                    line.token.lock().await.take_if(|(known, _)| *known == token);
                }
                Err(Trouble::Busy(_) | Trouble::Lost(_)) if is_safe && tries < TRIES => {
                    tokio::time::sleep(Duration::from_millis(100) * tries).await
                }
                // An order's answer may be empty. A read's would pass for an empty list.
                Ok(Value::Null) if is_safe => {
                    return Err(Trouble::Lost("its answer is empty".into()));
                }
                outcome => return outcome,
            }
        }
    }

    async fn token(&self) -> Answer<String> {
        let mut known = self.line().token.lock().await;
        if let Some((token, _)) = known.as_ref().filter(|(_, stale)| Instant::now() < *stale) {
            return Ok(token.clone());
        }
        let (token, life) = self.sign_in().await.map_err(|trouble| match trouble {
            Trouble::Busy(_) => trouble,
            other => {
                let problem = format!("signing in failed: {other:?}");
                self.line().pulse.report(&problem);
                Trouble::Unsent(problem)
            }
        })?;
        let life = life.min(Duration::from_secs(86_400));
        Ok(known.insert((token, Instant::now() + life.mul_f32(0.9))).0.clone())
    }
}

impl Line {
    pub fn new(base: Url, uses_tls: bool) -> Result<Line, String> {
        let reads = http_client(uses_tls).build().map_err(root_cause)?;
        let orders = http_client(uses_tls).pool_max_idle_per_host(0).build().map_err(root_cause)?;
        Ok(Line {
            base,
            pulse: Pulse::default(),
            reads,
            orders,
            token: Mutex::default(),
            quiet_until: Mutex::new(Instant::now()),
        })
    }

    pub fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        self.request_at(self.base.clone(), method, path)
    }

    /// Each part of the path stays one part, whatever an id holds.
    pub fn request_at(&self, mut url: Url, method: Method, path: &[&str]) -> RequestBuilder {
        if let Ok(mut parts) = url.path_segments_mut() {
            parts.pop_if_empty().extend(path);
        }
        let client = if method == Method::GET { &self.reads } else { &self.orders };
        client.request(method, url).header(header::ACCEPT, "application/json")
    }

    async fn wait_for_quiet(&self, may_wait: bool) -> Answer<()> {
        let left = self.quiet_until.lock().await.saturating_duration_since(Instant::now());
        match left {
            Duration::ZERO => {}
            _ if may_wait && left <= LONGEST_WAIT => tokio::time::sleep(left).await,
            _ => return Err(Trouble::Busy(left.as_secs() as u32 + 1)),
        }
        Ok(())
    }

    pub async fn send(
        &self,
        request: RequestBuilder,
        refusal: fn(u16, &Value) -> Refusal,
    ) -> Answer<Value> {
        let response = self.pulse.send(request).await.map_err(|error| {
            match error.is_connect() || error.is_builder() {
                true => Trouble::Unsent(root_cause(error)),
                false => Trouble::Lost(root_cause(error)),
            }
        })?;
        let status = response.status().as_u16();
        let wait =
            retry_after(&response).or((status == 429).then_some(1)).filter(|_| status >= 400);
        if let Some(seconds) = wait {
            *self.quiet_until.lock().await = Instant::now() + Duration::from_secs(seconds.into());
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

/// In seconds, or as a date.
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
