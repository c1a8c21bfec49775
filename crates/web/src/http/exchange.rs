//! One request and its response: who calls, what they sent, and the headers that they get back.

use std::net::IpAddr;

use axum::{
    body::Body,
    extract::{FromRequest, FromRequestParts, RawPathParams, Request},
    http::{HeaderName, header, request::Parts},
    response::Response,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use maitre_runtime::{
    Admission, Billing, Caller, Error, Params, Quota, Result, limits::MAX_VALUES,
};
use serde_json::Value;
use tokio::sync::SemaphorePermit;

use super::{
    address::client_address, fields::Fields, respond, state::Shared, values::check_form_values,
    x402,
};

/// Room for this many fields spares most inputs from growing their map.
pub(crate) const USUAL_FIELDS: usize = 7;

pub(crate) struct Exchange {
    pub server: Shared,
    pub parts: Parts,
    pub request_id: String,
    pub(super) body: Body,
    /// Whether the caller was admitted with a host's rights or more, and so may send more values.
    pub(super) is_from_host: bool,
    /// A large body's share of memory, which is given back with the answer.
    pub(super) memory: Option<SemaphorePermit<'static>>,
    quota: Option<Quota>,
    pub(super) replayed: bool,
    pub billing: Option<Box<Billing>>,
}

impl FromRequest<()> for Exchange {
    type Rejection = Response;

    async fn from_request(request: Request, (): &()) -> Result<Exchange, Response> {
        let (mut parts, body) = request.into_parts();
        let Some(server) = parts.extensions.remove::<Shared>() else {
            return Err(respond::refusal(&Error::internal("a request has no server"), ""));
        };
        let exchange = Exchange {
            request_id: server.maitre.request_id(),
            server,
            parts,
            body,
            is_from_host: false,
            memory: None,
            quota: None,
            replayed: false,
            billing: None,
        };
        let query = exchange.query_text();
        if query.len() > MAX_VALUES
            && let Err(error) = check_form_values(query, MAX_VALUES)
        {
            return Err(exchange.finish(Err(error), ""));
        }
        Ok(exchange)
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

    /// Finds the caller and counts the call. Any scheme but Bearer is refused as a wrong key.
    pub(crate) async fn admit(&mut self) -> Result<Caller> {
        let is_sent = self.parts.headers.contains_key(header::AUTHORIZATION);
        let bearer = is_sent.then(|| self.credential("Bearer").unwrap_or_default());
        let place = (self.address(), self.parts.uri.path());
        let admission = self.server.maitre.admit(bearer, place, &self.request_id).await;
        self.record_admission(admission)
    }

    pub(crate) async fn admit_with(&mut self, secret: Option<&str>) -> Result<Caller> {
        let place = (self.address(), self.parts.uri.path());
        let admission = self.server.maitre.admit(secret, place, &self.request_id).await;
        self.record_admission(admission)
    }

    fn record_admission(&mut self, Admission { caller, quota }: Admission) -> Result<Caller> {
        (self.quota, self.is_from_host) = (quota, caller.as_ref().is_ok_and(Caller::is_host));
        caller
    }

    fn address(&self) -> IpAddr {
        client_address(&self.parts, &self.server.site.trusted_proxies)
    }

    /// The parameters in the path, under their names in the route. One that is not UTF-8 hides them all.
    pub(crate) async fn route(&mut self) -> Fields {
        let params = RawPathParams::from_request_parts(&mut self.parts, &()).await;
        Fields(params.iter().flatten().map(|(name, value)| (name.into(), value.into())).collect())
    }

    fn query_text(&self) -> &[u8] {
        self.parts.uri.query().unwrap_or_default().as_bytes()
    }

    /// The query string. A repeated name makes a list, and an empty value is left out.
    pub(crate) fn query(&self) -> Params {
        let text = self.query_text();
        let mut params = Params::with_capacity(if text.is_empty() { 0 } else { USUAL_FIELDS });
        let pairs = form_urlencoded::parse(text);
        for (name, value) in pairs.filter(|(_, value)| !value.is_empty()) {
            match params.entry(name).or_insert(Value::Null) {
                Value::Array(values) => values.push(value.into()),
                entry @ Value::Null => *entry = value.into(),
                entry => *entry = vec![entry.take(), value.into()].into(),
            }
        }
        params
    }

    /// `beside` is any JSON members that come before an error, with their comma.
    pub(crate) fn finish(self, outcome: Result<Response>, beside: &str) -> Response {
        let demand = outcome.as_ref().err().and_then(|error| {
            x402::payment_required(error, &self.server.maitre.url(self.parts.uri.path()))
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
