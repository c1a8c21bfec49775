//! Pages for diners. They need no scripts and no cookies, and only a POST changes anything, so a
//! mail scanner that opens every link does no harm.

mod connect;
mod enquiry;
mod manage;

use askama::Template;
use axum::{
    Router,
    http::{Method, StatusCode},
    response::{IntoResponse, Response},
    routing::{MethodFilter, on},
};
use maitre_ops::{Caller, Door, Error, Params, Result, action};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Exchange, Shared, respond};

/// The address of a page is its secret, so no other site may be told it, or frame the page.
const HEADERS: [(&str, &str); 6] = [
    ("content-type", "text/html; charset=utf-8"),
    ("cache-control", "no-store"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-robots-tag", "noindex"),
    (
        "content-security-policy",
        "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    ),
];

pub(super) fn router() -> Router<Shared> {
    macro_rules! page {
        ($answer:path) => {
            on(MethodFilter::GET.or(MethodFilter::POST), async |mut exchange: Exchange| {
                let outcome = async { $answer(&mut Page::open(&mut exchange).await?).await };
                finish(outcome.await, exchange)
            })
        };
    }
    Router::new()
        .route("/manage/{number}/{token}", page!(manage::answer))
        .route("/enquiry/{id}/{token}", page!(enquiry::answer))
        .route("/connect/{link}", page!(connect::answer))
        .route("/account", page!(connect::account))
}

/// A visit to a page, by somebody with no key.
struct Page<'a> {
    exchange: &'a mut Exchange,
    caller: Caller,
    /// None unless it is a POST.
    form: Option<Params>,
}

impl Page<'_> {
    async fn open(exchange: &mut Exchange) -> Result<Page<'_>> {
        let caller = exchange.admit_with(None).await?;
        let form =
            if exchange.parts.method == Method::POST { Some(exchange.form().await?) } else { None };
        Ok(Page { exchange, caller, form })
    }

    /// Counted from 0, after the page's own name.
    fn segment(&self, n: usize) -> String {
        self.exchange.parts.uri.path().split('/').nth(n + 2).unwrap_or_default().into()
    }

    fn field(&self, name: &str) -> String {
        self.form.as_ref().and_then(|form| form.get(name)?.as_str()).unwrap_or_default().into()
    }

    fn url(&self, path: &str) -> String {
        self.exchange.doors.maitre.url(path)
    }

    async fn call<T: DeserializeOwned>(&mut self, name: &str, params: Value) -> Result<T> {
        let params = if let Value::Object(params) = params { params } else { Params::new() };
        let json =
            self.exchange.call((self.caller.clone(), Door::Page), action(name)?, params).await?;
        serde_json::from_str(&json).map_err(Error::internal)
    }
}

#[derive(Template)]
#[template(path = "notice.html")]
struct Notice<'a> {
    title: &'a str,
    text: &'a str,
}

fn show(status: StatusCode, page: impl Template) -> Result<Response> {
    Ok((status, page.render().map_err(Error::internal)?).into_response())
}

/// The status of a page that may show a refusal.
fn status(problem: Option<&Error>) -> StatusCode {
    problem.map_or(StatusCode::OK, |error| respond::status_of(error.code))
}

pub(super) fn redirect(to: String) -> Response {
    let mut response = StatusCode::SEE_OTHER.into_response();
    respond::set(&mut response, "location", to);
    response
}

pub(super) fn finish(outcome: Result<Response>, exchange: Exchange) -> Response {
    let outcome = outcome.or_else(|error| {
        show(status(Some(&error)), Notice { title: "Sorry", text: &error.message })
    });
    let mut response = exchange.finish(outcome, "");
    HEADERS.into_iter().for_each(|(name, value)| respond::set(&mut response, name, value.into()));
    response
}
