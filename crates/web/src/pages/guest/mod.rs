//! Pages for diners. They need no scripts and no cookies. A form that has worked is answered with
//! a redirect, and carries a key by which a second tap on it is known.

mod about;
mod change;
mod choice;
mod connect;
mod details;
mod done;
mod enquiry;
mod find;
mod manage;
pub(super) mod party_form;
pub(super) mod pay;
mod submit;
mod tap;
mod times;
mod visit;

use askama::Template;
use axum::{
    Router,
    http::{Method, header},
    response::Response,
};
pub(super) use change::language_choices;
use maitre_runtime::{Error, Result};
use maitre_text::Locale;
use visit::Visit;

use super::{Page, finish, page, wording::explain_to_guest};
use crate::http::Exchange;

/// A page whose failure is told in the guest's language.
macro_rules! guest_page {
    ($answer:path) => {
        page!(async |page: &mut Page<'_>| {
            let outcome = $answer(page).await;
            outcome.or_else(|error| apologise(page, error))
        })
    };
}

pub(super) fn router() -> Router {
    const BOOKING: &str = "/manage/{confirmation_number}/{manage_token}";
    const ENQUIRY: &str = "/enquiry/{enquiry_id}/{manage_token}";
    Router::new()
        .route("/", guest_page!(find::answer))
        .route("/r/{venue}", guest_page!(times::answer))
        .route("/r/{venue}/details", guest_page!(details::answer))
        .route("/r/{venue}/confirm", guest_page!(done::unconfirmed))
        .route(BOOKING, guest_page!(manage::answer))
        .route(&format!("{BOOKING}/done"), guest_page!(done::booking))
        .route(&format!("{BOOKING}/booking.ics"), guest_page!(manage::calendar))
        .route(ENQUIRY, guest_page!(enquiry::answer))
        .route(&format!("{ENQUIRY}/done"), guest_page!(done::enquiry))
        .route("/pay/{id}/{token}", guest_page!(pay::answer))
        .route("/pay/{id}/{token}/next", guest_page!(pay::introduce))
        .route("/connect/{link}", guest_page!(connect::answer))
        .route("/account", guest_page!(connect::account))
}

#[derive(Template)]
#[template(path = "guest/sorry.html")]
struct Sorry {
    t: Locale,
    text: String,
}

fn apologise(page: &mut Page, error: Error) -> Result<Response> {
    let visit = Visit::new(page, None, None);
    let sorry = Sorry { t: visit.t, text: explain_to_guest(&error, visit.t) };
    page.form.problem = Some(error);
    visit.show(page, visit.t.say("sorry"), sorry)
}

pub(crate) fn is_from_browser(exchange: &Exchange) -> bool {
    let wants_page =
        exchange.header(header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html"));
    let is_mailed = ["/manage/", "/enquiry/", "/pay/"]
        .iter()
        .any(|it| exchange.parts.uri.path().starts_with(it));
    exchange.parts.method == Method::GET && (wants_page || is_mailed)
}

/// Drops the slash that a mail program or a typist has added to a link, or else says sorry.
pub(crate) async fn answer_unknown_path(mut exchange: Exchange) -> Response {
    let outcome = async {
        let mut page = Page::open(&mut exchange).await?;
        let (path, query) = (page.path(), page.exchange.parts.uri.query().unwrap_or_default());
        match path.strip_suffix('/').filter(|_| path.starts_with(char::is_alphabetic)) {
            Some(path) => page.go_to(format!("{path}?{query}").trim_end_matches('?')),
            None => apologise(&mut page, Error::not_found("page")),
        }
    };
    finish(outcome.await, exchange)
}
