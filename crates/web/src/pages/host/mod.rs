//! The host stand. Each of its pages needs a session, and each of its forms that session's token.

mod access;
mod guests;
mod plan;
mod reports;
mod set_up;
mod settings;
mod tonight;

use askama::Template;
use axum::{Router, http::header, response::Response};
use maitre_app::book_version;
use maitre_engine::{Combination, Day, Table};
use maitre_runtime::{Code, Error, Result, Secret, hash_secret};
use serde::Deserialize;
use serde_json::json;

use super::{Page, page};
use crate::http::{Exchange, Shared};

const COOKIE: &str = "maitre_session";

/// A route for staff. Anyone else is sent to sign in, and comes back afterwards.
macro_rules! staff {
    ($answer:expr) => {
        page!(async |page: &mut Page<'_>| if is_signed_in(page)? {
            $answer(page).await
        } else {
            access::ask_to_sign_in(page)
        })
    };
}

pub(super) fn router() -> Router<Shared> {
    Router::new()
        .route("/host", staff!(set_up::home))
        .route("/host/", staff!(set_up::home))
        .route("/host/sign-in", page!(access::sign_in))
        .route("/host/forgot", page!(access::forgot))
        .route("/host/join/{link}", page!(access::join))
        .route("/host/sign-out", staff!(access::sign_out))
        .route("/host/authorize/{link}", staff!(access::authorize))
        .route("/host/new", staff!(set_up::new_venue))
        .route("/host/v/{key}", staff!(tonight::answer))
        .route("/host/v/{key}/pulse", page!(tonight::pulse))
        .route("/host/v/{key}/sheet", staff!(tonight::sheet))
        .route("/host/v/{key}/guests", staff!(guests::search))
        .route("/host/v/{key}/guests/{gpid}", staff!(guests::one))
        .route("/host/v/{key}/export/{file}", staff!(settings::download))
        .route("/host/v/{key}/reports", staff!(reports::answer))
        .route("/host/v/{key}/settings/{section}", staff!(settings::answer))
}

/// A session counts only at the host stand, so that staff see the guests' pages as guests do.
pub(super) fn session(exchange: &Exchange) -> Option<Secret> {
    let mut cookies = exchange
        .header(header::COOKIE)
        .filter(|_| exchange.parts.uri.path().starts_with("/host"))?
        .split(';');
    cookies.find_map(|cookie| cookie.trim().strip_prefix(COOKIE)?.strip_prefix('=')?.parse().ok())
}

fn form_token(page: &Page) -> String {
    page.session.as_ref().map(|session| session.derive("form_").to_string()).unwrap_or_default()
}

fn is_signed_in(page: &Page) -> Result<bool> {
    let is_forged =
        page.is_post && hash_secret(page.form.get("token")) != hash_secret(&form_token(page));
    match page.caller.is_staff() {
        true if is_forged => Err(Error::new(
            Code::Forbidden,
            "That form is out of date. Go back, reload it and try again.",
        )),
        is_staff => Ok(is_staff),
    }
}

#[derive(Deserialize)]
struct Venue {
    id: String,
    rid: i64,
    name: String,
    timezone: maitre_engine::Zone,
    today: Day,
    tables: Vec<Table>,
    combinations: Vec<Combination>,
}

/// The bar at the top, and what every page below it needs.
#[derive(Template)]
#[template(path = "host/bar.html")]
struct Stand {
    venue: Venue,
    /// The venue's pages, from the base.
    home: String,
    tab: String,
    token: String,
    name: String,
    is_manager: bool,
}

impl askama::filters::HtmlSafe for Stand {}

impl Stand {
    async fn open(page: &mut Page<'_>) -> Result<Stand> {
        let key = page.segment(1);
        // This refuses staff of other venues.
        book_version(
            &page.maitre(),
            &page.caller,
            key.parse().map_err(|_| Error::not_found("venue"))?,
        )
        .await?;
        let venue: Venue = page.call("get_venue", json!({"venue": key})).await?;
        let (name, is_manager) = (
            page.caller.name().map(ToString::to_string).unwrap_or_default(),
            page.caller.manages(maitre_engine::Rid(venue.rid)),
        );
        Ok(Stand {
            home: format!("host/v/{}", venue.id),
            venue,
            tab: page.segment(2),
            token: form_token(page),
            name,
            is_manager,
        })
    }

    fn show(&self, page: &Page, title: &str, body: impl Template) -> Result<Response> {
        page.show(&format!("{title} · {}", self.venue.name), body)
    }

    fn local(&self, instant: &maitre_engine::Instant) -> maitre_engine::LocalTime {
        self.venue.timezone.local(maitre_engine::minute_of(instant.0))
    }
}
