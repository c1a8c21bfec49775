//! Pages, rendered here and built on the same operations as every other door. Only a POST changes
//! anything, so a mail scanner that opens every link does no harm.

mod assets;
#[allow(dead_code)]
mod fields;
mod form;
mod guest;
#[allow(dead_code)]
mod host;
mod manual;
#[allow(dead_code)]
mod session;
mod status;

use askama::Template;
use axum::{
    Router,
    extract::{FromRequestParts, RawPathParams},
    http::{HeaderName, Method, StatusCode, header},
    response::{IntoResponse, Response},
};
use form::Form;
use maitre_app::{action_named, in_the_evening, time_on};
use maitre_engine::{LocalTime, Rid};
use maitre_runtime::{
    Actor, Caller, Code, Door, Error, Maitre, Params, Result, Runnable, Secret, SystemEntropy,
};
pub use manual::Document;
pub(crate) use manual::router as manual;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::http::{Exchange, Shared, respond};

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; \
                      img-src 'self' https:; base-uri 'self'";

/// A route whose GET and POST are one function of a [`Page`].
macro_rules! page {
    ($answer:expr) => {
        axum::routing::on(
            axum::routing::MethodFilter::GET.or(axum::routing::MethodFilter::POST),
            async |mut exchange: $crate::http::Exchange| {
                let outcome =
                    async { $answer(&mut $crate::pages::Page::open(&mut exchange).await?).await };
                $crate::pages::finish(outcome.await, exchange)
            },
        )
    };
}
pub(crate) use page;

pub(crate) fn router() -> Router<Shared> {
    Router::new()
        .route("/status", page!(status::answer))
        .merge(assets::router())
        .merge(guest::router())
        .merge(host::router())
}

/// Who else may see or frame a page.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Exposure {
    /// Its address may be a secret, so no other site is told it.
    #[default]
    Private,
    /// Private, but its form's answer goes on to an OAuth client.
    Consent,
    /// Anyone may index it, or put it in a frame.
    Public,
}

#[derive(Template)]
#[template(path = "layout.html")]
struct Layout<'a> {
    /// Links are written from here, so they work below any path and under any name of the host.
    base: String,
    title: &'a str,
    is_for_staff: bool,
    body: String,
}

#[derive(Template)]
#[template(path = "notice.html")]
struct Notice<'a> {
    text: &'a str,
}

fn base(exchange: &Exchange) -> String {
    format!("{}/", exchange.doors.public_url.path().trim_end_matches('/'))
}

fn lay_out(
    exchange: &Exchange,
    status: StatusCode,
    title: &str,
    body: impl Template,
) -> Result<Response> {
    let (base, is_for_staff) = (base(exchange), exchange.parts.uri.path().starts_with("/host"));
    let page = Layout { base, title, is_for_staff, body: body.render().map_err(Error::internal)? };
    Ok((
        status,
        [(header::CONTENT_TYPE, "text/html; charset=utf-8")],
        page.render().map_err(Error::internal)?,
    )
        .into_response())
}

struct Page<'a> {
    exchange: &'a mut Exchange,
    /// Somebody with no key, until a session says otherwise.
    caller: Caller,
    session: Option<Secret>,
    is_post: bool,
    /// What was posted.
    form: Form,
    upload: Option<axum::body::Bytes>,
    query: Form,
    /// The route's parameters, by the names that the route gives them.
    route: Form,
}

#[allow(dead_code)]
impl Page<'_> {
    async fn open(exchange: &mut Exchange) -> Result<Page<'_>> {
        let (is_post, mut session) =
            (exchange.parts.method == Method::POST, session::from_cookie(exchange));
        let caller =
            match exchange.admit_with(session.as_ref().map(Secret::to_string).as_deref()).await {
                Err(error) if error.code == Code::Unauthorized && session.take().is_some() => {
                    exchange.admit_with(None).await?
                }
                admitted => admitted?,
            };
        if is_post && is_from_another_site(exchange) {
            return Err(Error::new(Code::Forbidden, "That form was sent from another site."));
        }
        let uploaded = if is_post && caller.is_manager() { exchange.upload().await? } else { None };
        let (form, upload) = match uploaded {
            Some((form, file)) => (form, Some(file)),
            None if is_post => (exchange.form().await?, None),
            None => (Params::new(), None),
        };
        let (form, query) = (Form::new(form), Form::new(exchange.query()));
        let in_path = RawPathParams::from_request_parts(&mut exchange.parts, &()).await;
        let in_path = in_path.iter().flatten().map(|(name, value)| (name.into(), value.into()));
        let route = Form::new(in_path.collect());
        Ok(Page { exchange, caller, session, is_post, form, upload, query, route })
    }

    async fn run<O, Kind>(&mut self, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        self.exchange.run(self.actor(), operation).await
    }

    /// If the form has an `idempotency_key`, sending it again gives the first reply and changes nothing.
    async fn run_once<O, Kind>(&mut self, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind, Output: DeserializeOwned> + Serialize + Clone + Sync,
    {
        let key = self.form.has("idempotency_key").then(|| self.form.get("idempotency_key").into());
        self.exchange.run_once(self.actor(), key, operation).await
    }

    fn maitre(&self) -> Maitre {
        self.exchange.doors.maitre.clone()
    }

    fn actor(&self) -> Actor {
        self.exchange.actor(self.caller.clone(), Door::Page)
    }

    /// From the base, with no slash in front.
    fn path(&self) -> String {
        self.exchange.parts.uri.path().trim_start_matches('/').into()
    }

    /// Counted from 0, after the page's own name.
    fn segment(&self, n: usize) -> String {
        self.path().split('/').nth(n + 1).unwrap_or_default().into()
    }

    async fn call<T: DeserializeOwned>(&mut self, name: &str, params: Value) -> Result<T> {
        let params = if let Value::Object(params) = params { params } else { Params::new() };
        let json = self
            .exchange
            .call((self.caller.clone(), Door::Page), action_named(name)?, params)
            .await?;
        serde_json::from_str(&json).map_err(Error::internal)
    }

    /// One list from an operation's output.
    async fn list<T: DeserializeOwned>(
        &mut self,
        name: &str,
        params: Value,
        field: &str,
    ) -> Result<Vec<T>> {
        serde_json::from_value(self.call::<Value>(name, params).await?[field].take())
            .map_err(Error::internal)
    }

    /// The form's `time`, within the service day that is its `date`. It takes 1930, 7:30pm and 7:30 too.
    async fn typed_time(&mut self, rid: i64) -> Result<LocalTime> {
        let mut typed = self.form.get("time").trim().to_owned();
        if (3..=4).contains(&typed.len()) && typed.bytes().all(|byte| byte.is_ascii_digit()) {
            typed.insert(typed.len() - 2, ':');
        }
        let time = typed.parse().map_err(|problem| Error::invalid("time", problem))?;
        let day =
            self.form.get("date").parse().map_err(|problem| Error::invalid("date", problem))?;
        let at = time_on(&self.maitre(), Rid(rid), day, time).await?;
        let is_sure = typed.starts_with('0') || typed.contains(char::is_alphabetic);
        Ok(in_the_evening(&self.maitre(), Rid(rid), at).await?.filter(|_| !is_sure).unwrap_or(at))
    }

    /// Keeps a refusal, to show it with the form as it was typed.
    fn noting<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.form.problem = Some(error)).ok()
    }

    fn show(&self, title: &str, body: impl Template) -> Result<Response> {
        let status = self
            .form
            .problem
            .as_ref()
            .map_or(StatusCode::OK, |error| respond::status_of(error.code));
        lay_out(self.exchange, status, title, body)
    }

    /// After a POST, so that reloading the page does not do it again.
    fn go_to(&self, path: &str) -> Result<Response> {
        Ok(redirect(base(self.exchange) + path))
    }
}

/// Every current browser sends `Sec-Fetch-Site`, though only to HTTPS and to loopback.
fn is_from_another_site(exchange: &Exchange) -> bool {
    let is_own = |origin: &str| {
        origin == exchange.doors.public_url.origin().ascii_serialization()
            || origin.split("://").nth(1) == exchange.header(header::HOST)
    };
    match exchange.header(HeaderName::from_static("sec-fetch-site")) {
        Some(site) => !["same-origin", "none"].contains(&site),
        None => exchange.header(header::ORIGIN).is_some_and(|origin| !is_own(origin)),
    }
}

/// For a form that must count once, however often it is sent.
fn idempotency_key() -> String {
    Secret::mint("", &SystemEntropy).to_string()
}

fn exposed(exposure: Exposure, response: Result<Response>) -> Result<Response> {
    response.map(|mut response| {
        response.extensions_mut().insert(exposure);
        response
    })
}

pub(crate) fn redirect(to: String) -> Response {
    let mut response = StatusCode::SEE_OTHER.into_response();
    respond::set(&mut response, "location", to);
    response
}

pub(crate) fn finish(outcome: Result<Response>, exchange: Exchange) -> Response {
    let outcome = outcome.or_else(|error| {
        lay_out(
            &exchange,
            respond::status_of(error.code),
            "Sorry",
            Notice { text: &form::explain(&error) },
        )
    });
    let mut response = exchange.finish(outcome, "");
    let (limits, robots) = match response.extensions().get().copied().unwrap_or_default() {
        Exposure::Private => ("form-action 'self'; frame-ancestors 'none'", "noindex"),
        Exposure::Consent => ("frame-ancestors 'none'", "noindex"),
        Exposure::Public => ("form-action 'self'", "all"),
    };
    let headers = [
        ("content-security-policy", &*format!("{POLICY}; {limits}")),
        ("x-robots-tag", robots),
        ("cache-control", "no-store"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
    ];
    headers.into_iter().for_each(|(name, value)| respond::set(&mut response, name, value.into()));
    response
}
