//! One request and its response: who calls, what they sent, and the headers that they get back.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::{FromRequest, Request},
    http::{HeaderName, header, request::Parts},
    response::Response,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use maitre_runtime::{
    Action, Actor, Billing, Call, Caller, Code, Door, Error, Params, Quota, Reply, Result,
    Runnable,
    limits::{BODY_TIMEOUT, MAX_BODY_BYTES, MAX_UPLOAD_BYTES},
    read_object,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::sync::Semaphore;

use super::{Shared, listen::Peer, respond};

/// A client that is cut off in mid-upload may never read its refusal, so this much is let in.
const MAX_DISCARDED_BYTES: usize = 32 << 20;
/// Few bodies that are larger than this are read at once, so that together they fit in memory.
const SMALL_BODY_BYTES: u64 = 16 << 10;

static LARGE_BODIES: Semaphore = Semaphore::const_new(256);

static UPLOADS: Semaphore = Semaphore::const_new(4);

const PAYMENT_SIGNATURE: HeaderName = HeaderName::from_static("payment-signature");
const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");

pub(crate) struct Exchange {
    pub doors: Shared,
    pub parts: Parts,
    pub request_id: String,
    body: Body,
    quota: Option<Quota>,
    replayed: bool,
    pub billing: Option<Billing>,
}

impl FromRequest<Shared> for Exchange {
    type Rejection = std::convert::Infallible;

    async fn from_request(request: Request, doors: &Shared) -> Result<Self, Self::Rejection> {
        let ((parts, body), request_id) = (request.into_parts(), doors.maitre.request_id());
        Ok(Exchange {
            doors: doors.clone(),
            parts,
            request_id,
            body,
            quota: None,
            replayed: false,
            billing: None,
        })
    }
}

impl Exchange {
    pub(crate) fn header(&self, name: HeaderName) -> Option<&str> {
        self.parts.headers.get(name).map(|value| str::from_utf8(value.as_bytes()).unwrap_or("?"))
    }

    /// What follows `scheme` in the Authorization header.
    pub(crate) fn credential(&self, scheme: &str) -> Option<&str> {
        let (sent, credential) = self.header(header::AUTHORIZATION)?.split_once(' ')?;
        sent.eq_ignore_ascii_case(scheme).then(|| credential.trim())
    }

    /// The name and the password of Basic authentication.
    pub(crate) fn basic(&self) -> Option<(String, String)> {
        let pair =
            String::from_utf8(BASE64_STANDARD.decode(self.credential("Basic")?).ok()?).ok()?;
        pair.split_once(':').map(|(name, password)| (name.into(), password.into()))
    }

    /// Finds the caller and counts the call. A header that is no bearer credential is a wrong one.
    pub(crate) async fn admit(&mut self) -> Result<Caller> {
        let is_sent = self.parts.headers.contains_key(header::AUTHORIZATION);
        let bearer = is_sent.then(|| self.credential("Bearer").unwrap_or_default().to_owned());
        self.admit_with(bearer.as_deref()).await
    }

    pub(crate) async fn admit_with(&mut self, secret: Option<&str>) -> Result<Caller> {
        let place = (self.address(), self.parts.uri.path());
        let admission = self.doors.maitre.admit(secret, place, &self.request_id).await;
        self.quota = admission.quota;
        admission.caller
    }

    /// Follows `X-Forwarded-For` from the right, for as long as the operator's proxies wrote it.
    fn address(&self) -> IpAddr {
        let peer = self.parts.extensions.get().map_or(Ipv4Addr::LOCALHOST.into(), |Peer(ip)| *ip);
        let proxies = &self.doors.site.trusted_proxies;
        let forwarded = self.parts.headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = forwarded.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
        let mut address = peer.to_canonical();
        while proxies.iter().any(|proxy| proxy.contains(&address))
            && let Some(hop) = hops.next().map(str::trim)
            && let Ok(hop) = hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|hop| hop.ip()))
        {
            address = hop.to_canonical();
        }
        address
    }

    pub(crate) async fn bytes(&mut self) -> Result<Bytes> {
        let mut body = std::mem::take(&mut self.body);
        if body.is_end_stream() {
            return Ok(Bytes::new());
        }
        let too_large =
            || Error::new(Code::TooLarge, format!("A body may have {MAX_BODY_BYTES} bytes."));
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            // A client that waits to be told to go on has sent nothing, and reading would tell it.
            if !self.parts.headers.contains_key(header::EXPECT) {
                tokio::spawn(discard(body));
            }
            return Err(too_large());
        }
        let is_large = body.size_hint().upper().is_none_or(|bytes| bytes > SMALL_BODY_BYTES);
        let read = async {
            let _turn = if is_large { LARGE_BODIES.acquire().await.ok() } else { None };
            Limited::new(&mut body, MAX_BODY_BYTES).collect().await
        };
        match tokio::time::timeout(BODY_TIMEOUT, read).await {
            Ok(Ok(bytes)) => Ok(bytes.to_bytes()),
            Ok(Err(error)) if error.is::<LengthLimitError>() => {
                tokio::spawn(discard(body));
                Err(too_large())
            }
            _ => Err(Error::invalid("body", "did not arrive whole")),
        }
    }

    /// The JSON object in the body. No body is an empty one.
    pub(crate) async fn json(&mut self) -> Result<Params> {
        let bytes = self.bytes().await?;
        if bytes.is_empty() {
            return Ok(Params::new());
        }
        // Windows PowerShell and Notepad put a byte-order mark in front.
        let json = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes);
        match serde_json::from_slice(json).map(read_object) {
            Ok(Some(params)) => Ok(params),
            Ok(None) => Err(Error::invalid("body", "must be a JSON object")),
            Err(error) => Err(Error::invalid("body", format!("is not JSON: {error}"))),
        }
    }

    /// A name that is repeated makes a list. An empty value is none.
    pub(crate) fn query(&self) -> Params {
        let mut params = Params::new();
        let pairs = form_urlencoded::parse(self.parts.uri.query().unwrap_or_default().as_bytes());
        for (name, value) in pairs.filter(|(_, value)| !value.is_empty()) {
            match params.entry(name).or_insert(Value::Null) {
                Value::Array(values) => values.push(value.into()),
                entry @ Value::Null => *entry = value.into(),
                entry => *entry = vec![entry.take(), value.into()].into(),
            }
        }
        params
    }

    /// The fields of a form in the body.
    pub(crate) async fn form(&mut self) -> Result<Params> {
        let bytes = self.bytes().await?;
        Ok(form_urlencoded::parse(&bytes)
            .map(|(name, value)| (name.into(), value.into()))
            .collect())
    }

    /// The fields of a form that has a file, and the file. None for any other form.
    pub(crate) async fn upload(&mut self) -> Result<Option<(Params, Bytes)>> {
        let Some(Ok(boundary)) = self.header(header::CONTENT_TYPE).map(multer::parse_boundary)
        else {
            return Ok(None);
        };
        let limit = multer::Constraints::new()
            .size_limit(multer::SizeLimit::new().whole_stream(MAX_UPLOAD_BYTES));
        let stream = std::mem::take(&mut self.body).into_data_stream();
        let (mut form, mut fields, mut file) = (
            multer::Multipart::with_constraints(stream, boundary, limit),
            Params::new(),
            Bytes::new(),
        );
        let read = async {
            let _turn = UPLOADS.acquire().await;
            while let Some(field) = form.next_field().await? {
                match field.name().map(String::from).filter(|_| field.file_name().is_none()) {
                    Some(name) => drop(fields.insert(name, field.text().await?.into())),
                    None => file = field.bytes().await?,
                }
            }
            Ok(())
        };
        match tokio::time::timeout(10 * BODY_TIMEOUT, read).await {
            Ok(Ok(())) => Ok(Some((fields, file))),
            Ok(Err(multer::Error::StreamSizeExceeded { .. })) => {
                let message = format!(
                    "A file may have {} MB here. Use maitre import for a larger one.",
                    MAX_UPLOAD_BYTES >> 20
                );
                Err(Error::new(Code::TooLarge, message))
            }
            _ => Err(Error::invalid("file", "did not arrive whole")),
        }
    }

    pub(crate) fn actor(&self, caller: Caller, door: Door) -> Actor {
        Actor { caller, door, request_id: self.request_id.clone() }
    }

    /// Calls an operation by name, and gives its output as JSON.
    pub(crate) async fn call(
        &mut self,
        (caller, door): (Caller, Door),
        action: &'static Action,
        mut params: Params,
    ) -> Result<String> {
        let in_body = crate::take_idempotency_key(&mut params)?;
        let idempotency_key = self.idempotency_header().or(in_body);
        let actor = self.with_payment(self.actor(caller, door))?;
        let reply = self.doors.maitre.call(Call { action, actor, idempotency_key }, params).await?;
        Ok(self.record(reply))
    }

    /// Calls an operation by type.
    pub(crate) async fn run<O, Kind>(&mut self, actor: Actor, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        let actor = self.with_payment(actor)?;
        let reply = self.doors.maitre.run_billed(actor, operation).await?;
        Ok(self.record(reply))
    }

    /// Calls an operation by type, once for each idempotency key. The header's key overrides `key`.
    pub(crate) async fn run_once<O, Kind>(
        &mut self,
        actor: Actor,
        key: Option<String>,
        operation: O,
    ) -> Result<O::Output>
    where
        O: Runnable<Kind, Output: DeserializeOwned> + Serialize + Clone + Sync,
    {
        let (actor, key) = (self.with_payment(actor)?, self.idempotency_header().or(key));
        let reply = self.doors.maitre.run_once(actor, key, operation).await?;
        Ok(self.record(reply))
    }

    fn idempotency_header(&self) -> Option<String> {
        let key = self.parts.headers.get(IDEMPOTENCY_KEY)?;
        Some(key.as_bytes().iter().copied().map(char::from).collect())
    }

    /// Attaches the request's x402 payment, unless an earlier call of this request was billed.
    fn with_payment(&self, actor: Actor) -> Result<Actor> {
        let is_payable = self.billing.is_none() && !actor.caller.is_unbilled();
        let Some(sent) = self.header(PAYMENT_SIGNATURE).filter(|_| is_payable) else {
            return Ok(actor);
        };
        let json = BASE64_STANDARD.decode(sent.trim()).ok();
        let payment = json
            .and_then(|json| serde_json::from_slice(&json).ok())
            .ok_or_else(|| Error::invalid("PAYMENT-SIGNATURE", "must be JSON in base64"))?;
        Ok(Actor { caller: actor.caller.paying(payment), ..actor })
    }

    /// Keeps what the response's headers must say about a reply, and gives its output.
    fn record<T>(&mut self, reply: Reply<T>) -> T {
        self.replayed = reply.replayed;
        self.billing = reply.billing.or(self.billing.take());
        reply.output
    }

    /// `beside` is any JSON members that come before an error, with their comma.
    pub(crate) fn finish(self, outcome: Result<Response>, beside: &str) -> Response {
        let demand = outcome.as_ref().err().and_then(|error| {
            crate::x402_demand(error, &self.doors.maitre.url(self.parts.uri.path()))
        });
        let mut response = outcome.unwrap_or_else(|mut error| {
            error.request_id.clone_from(&self.request_id);
            respond::refusal(&error, beside)
        });
        let settlement = self.billing.and_then(|billing| billing.settlement);
        for (name, value) in [("payment-required", demand), ("payment-response", settlement)] {
            value.into_iter().for_each(|value| {
                respond::set(&mut response, name, BASE64_STANDARD.encode(value.to_string()))
            });
        }
        if let Some(quota) = self.quota {
            respond::set_quota(&mut response, quota);
        }
        if self.replayed {
            respond::set(&mut response, "idempotent-replayed", "true".into());
        }
        respond::set(&mut response, "x-request-id", self.request_id);
        response
    }
}

async fn discard(body: Body) {
    let mut body = Limited::new(body, MAX_DISCARDED_BYTES);
    let to_the_end = async { while let Some(Ok(_)) = body.frame().await {} };
    drop(tokio::time::timeout(BODY_TIMEOUT, to_the_end).await);
}
