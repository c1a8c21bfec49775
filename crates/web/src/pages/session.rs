//! The cookie that holds a staff member's session.

use axum::{http::header, response::Response};
use cookie::{Cookie, SameSite, time::Duration};
use maitre_identity::SESSION_LIFE;
use maitre_runtime::Secret;

use crate::http::{Exchange, respond};

const COOKIE: &str = "maitre_session";

/// A session counts only at the host stand, so that staff see the guests' pages as guests do.
pub(super) fn from_cookie(exchange: &Exchange) -> Option<Secret> {
    let is_host_page = exchange.parts.uri.path().starts_with("/host");
    let cookies = Cookie::split_parse(exchange.header(header::COOKIE).filter(|_| is_host_page)?);
    cookies
        .flatten()
        .filter(|cookie| cookie.name() == COOKIE)
        .find_map(|cookie| cookie.value().parse().ok())
}

/// Sets the session's cookie, or with no session, removes it.
pub(super) fn set_cookie(exchange: &Exchange, response: &mut Response, session: Option<Secret>) {
    let url = &exchange.server.public_url;
    let seconds = if session.is_some() { SESSION_LIFE.as_secs() } else { 0 };
    let value = session.map(|session| session.to_string()).unwrap_or_default();
    let cookie = Cookie::build((COOKIE, value))
        .path(format!("{}/host", url.path().trim_end_matches('/')))
        .max_age(Duration::seconds(seconds))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(url.scheme() == "https");
    respond::set(response, "set-cookie", cookie.to_string());
}
