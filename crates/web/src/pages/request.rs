//! One request for a page: who asks, what they sent, and the operations that it calls.

use std::sync::Arc;

use askama::Template;
use axum::{
    body::Bytes,
    http::{HeaderName, Method, StatusCode, header},
    response::Response,
};
use maitre_app::{in_the_evening, time_on};
use maitre_engine::{LocalTime, Rid, Venue};
use maitre_runtime::{
    Actor, Caller, Code, Door, Error, Maitre, Params, Result, Runnable, Secret, SystemEntropy,
};
use maitre_text::Locale;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    cookies::{DEVICE, SESSION},
    form::Form,
    host::staff_language,
    layout::{Head, base, lay_out, redirect},
};
use crate::http::{Exchange, respond};

/// A route whose GET and POST are one function of a [`Page`].
macro_rules! page {
    ($answer:expr) => {
        axum::routing::on(
            axum::routing::MethodFilter::GET.or(axum::routing::MethodFilter::POST),
            async |mut exchange: $crate::http::Exchange| {
                let outcome = async {
                    $answer(&mut $crate::pages::request::Page::open(&mut exchange).await?).await
                };
                $crate::pages::layout::finish(outcome.await, exchange)
            },
        )
    };
}
pub(super) use page;

pub(super) struct Page<'a> {
    pub exchange: &'a mut Exchange,
    /// Anonymous, unless the request has a staff session.
    pub caller: Caller,
    pub session: Option<Secret>,
    pub is_post: bool,
    /// What was posted.
    pub form: Form,
    pub upload: Option<Bytes>,
    pub query: Form,
    /// The route's parameters, by the names that the route gives them.
    pub route: Form,
}

impl Page<'_> {
    pub(super) async fn open(exchange: &mut Exchange) -> Result<Page<'_>> {
        let is_post = exchange.parts.method == Method::POST;
        let (caller, session) = admit(exchange).await?;
        if is_post && is_from_another_site(exchange) {
            return Err(Error::new(Code::Forbidden, "That form was sent from another site."));
        }
        let uploaded = if is_post && caller.is_manager() { exchange.upload().await? } else { None };
        let (form, upload) = match uploaded {
            Some((form, file)) => (form, Some(file)),
            None if is_post => (exchange.form().await?, None),
            None => (Params::new(), None),
        };
        let (mut form, query) = (Form::new(form), Form::new(exchange.query()));
        if exchange.parts.uri.path().starts_with("/host") {
            form.locale = Locale::without_venue(staff_language(exchange));
        }
        let route = Form::new(exchange.route().await.0);
        Ok(Page { exchange, caller, session, is_post, form, upload, query, route })
    }

    pub(super) async fn run<O, Kind>(&mut self, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind> + Serialize + Clone + Sync,
    {
        self.exchange.run(self.actor(), operation).await
    }

    /// If the form has an `idempotency_key`, sending it again gives the first reply and changes nothing.
    pub(super) async fn run_once<O, Kind>(&mut self, operation: O) -> Result<O::Output>
    where
        O: Runnable<Kind, Output: DeserializeOwned> + Serialize + Clone + Sync,
    {
        let key = self.form.has("idempotency_key").then(|| self.form.get("idempotency_key").into());
        self.exchange.run_once(self.actor(), key, operation).await
    }

    /// The venue of something that an operation has shown to this caller.
    pub(super) async fn venue(&mut self, rid: Rid) -> Result<Arc<Venue>> {
        self.maitre().query(&self.caller, move |reader| reader.venue_by_rid(rid)).await
    }

    pub(super) fn maitre(&self) -> Maitre {
        self.exchange.server.maitre.clone()
    }

    pub(super) fn actor(&self) -> Actor {
        self.exchange.actor(self.caller.clone(), Door::Page)
    }

    /// The page's path from the `<base>`, with no slash in front.
    pub(super) fn path(&self) -> String {
        self.exchange.parts.uri.path().trim_start_matches('/').into()
    }

    /// The form's `time`, within the service day that is its `date`. It takes 1930, 7:30pm and 7:30 too.
    pub(super) async fn typed_time(&mut self, rid: Rid) -> Result<LocalTime> {
        let mut typed = self.form.get("time").trim().to_owned();
        match typed.len() {
            _ if !typed.bytes().all(|byte| byte.is_ascii_digit()) => {}
            1..=2 => typed += ":00",
            3..=4 => typed.insert(typed.len() - 2, ':'),
            _ => {}
        }
        let time = typed.parse().map_err(|problem| Error::invalid("time", problem))?;
        let day =
            self.form.get("date").parse().map_err(|problem| Error::invalid("date", problem))?;
        let at = time_on(&self.maitre(), rid, day, time).await?;
        // With no leading zero and no am or pm, 7:30 means 19:30 if the venue is open only then.
        let is_sure = typed.starts_with('0') || typed.contains(char::is_alphabetic);
        Ok(in_the_evening(&self.maitre(), rid, at).await?.filter(|_| !is_sure).unwrap_or(at))
    }

    /// Keeps any error on the form, to be shown with what was typed.
    pub(super) fn noting<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.form.problem = Some(error)).ok()
    }

    pub(super) fn show(&self, title: &str, body: impl Template) -> Result<Response> {
        self.show_with(title, Head { locale: self.form.locale, ..Head::default() }, body)
    }

    pub(super) fn show_with(
        &self,
        title: &str,
        head: Head,
        body: impl Template,
    ) -> Result<Response> {
        let status = self
            .form
            .problem
            .as_ref()
            .map_or(StatusCode::OK, |error| respond::status_of(error.code));
        lay_out(self.exchange, status, (title, head), body)
    }

    /// Redirects after a POST, so that reloading the page does not repeat it.
    pub(super) fn go_to(&self, path: &str) -> Result<Response> {
        Ok(redirect(base(self.exchange) + path))
    }
}

/// Admits a staff member's session, or else a browser that is known at the stand, or else nobody in
/// particular. Gives the session too, if it works.
async fn admit(exchange: &mut Exchange) -> Result<(Caller, Option<Secret>)> {
    for (cookie, is_session) in [(SESSION, true), (DEVICE, false)] {
        let Some(secret) = cookie.read(exchange) else { continue };
        match exchange.admit_with(Some(&secret.to_string())).await {
            Ok(caller) => return Ok((caller, is_session.then_some(secret))),
            Err(error) if error.code == Code::Unauthorized => {}
            Err(error) => return Err(error),
        }
    }
    Ok((exchange.admit_with(None).await?, None))
}

/// Every current browser sends `Sec-Fetch-Site`, though only to HTTPS and to loopback.
fn is_from_another_site(exchange: &Exchange) -> bool {
    let is_own = |origin: &str| {
        origin == exchange.server.public_url.origin().ascii_serialization()
            || origin.split("://").nth(1) == exchange.header(header::HOST)
    };
    match exchange.header(HeaderName::from_static("sec-fetch-site")) {
        Some(site) => !["same-origin", "none"].contains(&site),
        None => exchange.header(header::ORIGIN).is_some_and(|origin| !is_own(origin)),
    }
}

/// A new key, for a form that must take effect once however often it is sent.
pub(super) fn idempotency_key() -> String {
    Secret::mint("", &SystemEntropy).to_string()
}
