//! The cookies of the host stand: a staff member's session, and a browser that is known there.

use axum::{http::header, response::Response};
use cookie::{Cookie, SameSite, time::Duration};
use jiff::SignedDuration;
use maitre_identity::{DEVICE_LIFE, SESSION_LIFE};
use maitre_runtime::Secret;

use crate::http::Exchange;

pub(super) struct StandCookie {
    name: &'static str,
    life: SignedDuration,
}

pub(super) const SESSION: StandCookie = StandCookie { name: "maitre_session", life: SESSION_LIFE };
pub(super) const DEVICE: StandCookie = StandCookie { name: "maitre_device", life: DEVICE_LIFE };

impl StandCookie {
    /// It counts only at the host stand, so that staff see the guests' pages as guests do.
    pub(super) fn read(&self, exchange: &Exchange) -> Option<Secret> {
        let is_host_page = exchange.parts.uri.path().starts_with("/host");
        let cookies =
            Cookie::split_parse(exchange.header(header::COOKIE).filter(|_| is_host_page)?);
        let mut own = cookies.flatten().filter(|cookie| cookie.name() == self.name);
        own.find_map(|cookie| cookie.value().parse().ok())
    }

    /// Sets the cookie, or with no secret, removes it.
    pub(super) fn set(&self, exchange: &Exchange, response: &mut Response, secret: Option<Secret>) {
        let url = &exchange.server.public_url;
        let seconds = if secret.is_some() { self.life.as_secs() } else { 0 };
        let value = secret.map(|secret| secret.to_string()).unwrap_or_default();
        let cookie = Cookie::build((self.name, value))
            .path(format!("{}/host", url.path().trim_end_matches('/')))
            .max_age(Duration::seconds(seconds))
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(url.scheme() == "https");
        if let Ok(value) = cookie.to_string().parse() {
            response.headers_mut().append(header::SET_COOKIE, value);
        }
    }
}
