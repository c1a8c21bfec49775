//! Cookies: a staff member's session, a browser that is known at the stand, the stand's language,
//! and a guest's hold and last form.

use axum::{http::header, response::Response};
use cookie::{Cookie, SameSite, time::Duration};
use jiff::SignedDuration;
use maitre_engine::Language;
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
        values(exchange, self.name).filter(|_| is_host_page).find_map(|value| value.parse().ok())
    }

    /// Sets the cookie, or with no secret, removes it.
    pub(super) fn set(&self, exchange: &Exchange, response: &mut Response, secret: Option<Secret>) {
        self.set_text(exchange, response, secret.map(|secret| secret.to_string()));
    }

    fn set_text(&self, exchange: &Exchange, response: &mut Response, value: Option<String>) {
        let url = &exchange.server.public_url;
        let seconds = if value.is_some() { self.life.as_secs() } else { 0 };
        let cookie = Cookie::build((self.name, value.unwrap_or_default()))
            .path(format!("{}/host", url.path().trim_end_matches('/')))
            .max_age(Duration::seconds(seconds))
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(url.scheme() == "https");
        append(response, cookie.into());
    }
}

/// The language that was chosen for the stand on this device. It outlasts a session.
pub(super) struct StandLanguage;

impl StandLanguage {
    const COOKIE: StandCookie = StandCookie { name: "maitre_stand_language", life: DEVICE_LIFE };

    pub(super) fn read(exchange: &Exchange) -> Option<Language> {
        values(exchange, Self::COOKIE.name).find_map(|value| value.parse().ok())
    }

    /// With no language, removes the cookie.
    pub(super) fn set(exchange: &Exchange, response: &mut Response, language: Option<Language>) {
        Self::COOKIE.set_text(exchange, response, language.map(|language| language.to_string()));
    }
}

/// The hold that this browser made last. With it, a guest who goes back sees that table as free.
pub(super) struct OwnHold {
    pub hold_id: Secret,
    /// The idempotency key of the tap that made it.
    pub tap: String,
}

impl OwnHold {
    const NAME: &str = "maitre_hold";

    pub(super) fn read(exchange: &Exchange) -> Option<OwnHold> {
        values(exchange, Self::NAME).find_map(|value| {
            let (hold_id, tap) = value.split_once('~')?;
            Some(OwnHold { hold_id: hold_id.parse().ok()?, tap: tap.into() })
        })
    }

    pub(super) fn set(&self, exchange: &Exchange, response: &mut Response) {
        set_for_guest(exchange, response, Self::NAME, format!("{}~{}", self.hold_id, self.tap));
    }
}

/// The party's details that this browser sent last. With it, a guest who goes back and changes them
/// is given a way to their booking.
pub(super) struct SentForm {
    /// The form's idempotency key.
    pub key: String,
    /// The page that followed, from the `<base>`.
    pub next: String,
}

impl SentForm {
    const NAME: &str = "maitre_sent";

    pub(super) fn read(exchange: &Exchange) -> Option<SentForm> {
        let value = values(exchange, Self::NAME).next()?;
        let (key, next) = form_urlencoded::parse(value.as_bytes()).next()?;
        Some(SentForm { key: key.into(), next: next.into() })
    }

    pub(super) fn set(&self, exchange: &Exchange, response: &mut Response) {
        let value = form_urlencoded::Serializer::new(String::new())
            .append_pair(&self.key, &self.next)
            .finish();
        set_for_guest(exchange, response, Self::NAME, value);
    }
}

/// It lasts as long as the longest hold. Over https it also works in a frame in the restaurant's own site.
fn set_for_guest(exchange: &Exchange, response: &mut Response, name: &'static str, value: String) {
    let url = &exchange.server.public_url;
    let is_https = url.scheme() == "https";
    let cookie = Cookie::build((name, value))
        .path(url.path().to_owned())
        .max_age(Duration::HOUR)
        .http_only(true)
        .same_site(if is_https { SameSite::None } else { SameSite::Lax })
        .secure(is_https)
        .partitioned(is_https);
    append(response, cookie.into());
}

fn values<'a>(exchange: &'a Exchange, name: &'a str) -> impl Iterator<Item = String> {
    let cookies =
        Cookie::split_parse(exchange.header(header::COOKIE).unwrap_or_default()).flatten();
    cookies.filter(move |cookie| cookie.name() == name).map(|cookie| cookie.value().into())
}

fn append(response: &mut Response, cookie: Cookie) {
    if let Ok(value) = cookie.to_string().parse() {
        response.headers_mut().append(header::SET_COOKIE, value);
    }
}
