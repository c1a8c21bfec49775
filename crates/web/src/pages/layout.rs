//! What surrounds every page: its layout, its security headers, and the page for an error.

use askama::Template;
use axum::{
    http::{Method, StatusCode, header},
    response::{IntoResponse, Response},
};
use maitre_engine::Colour;
use maitre_runtime::{Error, Result};
use maitre_text::Locale;

use super::{
    assets,
    host::staff_language,
    wording::{explain, explain_to_staff},
};
use crate::http::{Exchange, respond};

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; \
                      img-src 'self' https:; manifest-src 'self'; base-uri 'self'";

/// Who else may see or frame a page.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Exposure {
    /// Its address may be a secret, so no other site is told it.
    #[default]
    Private,
    /// Private, but its form may redirect to another site: an OAuth client or the card processor.
    Consent,
    /// A step of booking: its address may be a secret, but it may be in a frame.
    Framed,
    /// Anyone may index it, or put it in a frame.
    Public,
}

#[derive(Template)]
#[template(path = "layout.html")]
struct Layout<'a> {
    /// The `<base>` of every link, so that links work below any path and under any host name.
    base: String,
    title: &'a str,
    is_for_staff: bool,
    head: Head,
    body: String,
}

/// What a guest's page says of itself.
#[derive(Default)]
pub(super) struct Head {
    pub locale: Locale,
    pub colour: Option<Colour>,
    /// For whoever is sent the page's link.
    pub preview: Option<Preview>,
}

pub(super) struct Preview {
    pub url: String,
    pub description: String,
    pub image: Option<String>,
}

#[derive(Template)]
#[template(path = "notice.html")]
struct Notice<'a> {
    locale: Locale,
    text: &'a str,
}

pub(super) fn base(exchange: &Exchange) -> String {
    format!("{}/", exchange.server.public_url.path().trim_end_matches('/'))
}

pub(super) fn lay_out(
    exchange: &Exchange,
    status: StatusCode,
    (title, head): (&str, Head),
    body: impl Template,
) -> Result<Response> {
    let (base, is_for_staff) = (base(exchange), exchange.parts.uri.path().starts_with("/host"));
    let page =
        Layout { base, title, is_for_staff, head, body: body.render().map_err(Error::internal)? };
    Ok((
        status,
        [(header::CONTENT_TYPE, "text/html; charset=utf-8")],
        page.render().map_err(Error::internal)?,
    )
        .into_response())
}

pub(super) fn exposed(exposure: Exposure, response: Result<Response>) -> Result<Response> {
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

fn show_error(exchange: &Exchange, error: &Error) -> Result<Response> {
    let is_for_staff = exchange.parts.uri.path().starts_with("/host");
    let locale = Locale::without_venue(staff_language(exchange).filter(|_| is_for_staff));
    let text = if is_for_staff { explain_to_staff(error, &locale) } else { explain(error) };
    let (title, head) = (locale.say("sorry").to_string(), Head { locale, ..Head::default() });
    lay_out(
        exchange,
        respond::status_of(error.code),
        (&title, head),
        Notice { locale, text: &text },
    )
}

pub(crate) fn finish(outcome: Result<Response>, exchange: Exchange) -> Response {
    let outcome = outcome.or_else(|error| show_error(&exchange, &error));
    // Without a stored copy, going back to the answer to a form gives the browser's error page.
    let is_kept =
        exchange.parts.method == Method::POST && !exchange.parts.uri.path().starts_with("/host");
    let mut response = exchange.finish(outcome, "");
    let (limits, robots) = match response.extensions().get().copied().unwrap_or_default() {
        Exposure::Private => ("form-action 'self'; frame-ancestors 'none'", "noindex"),
        Exposure::Consent => ("frame-ancestors 'none'", "noindex"),
        Exposure::Framed => ("form-action 'self'", "noindex"),
        Exposure::Public => ("form-action 'self'", "all"),
    };
    let headers = [
        ("content-security-policy", &*format!("{POLICY}; {limits}")),
        ("x-robots-tag", robots),
        ("cache-control", if is_kept { "private, no-cache" } else { "no-store" }),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
    ];
    headers.into_iter().for_each(|(name, value)| respond::set(&mut response, name, value.into()));
    response
}
