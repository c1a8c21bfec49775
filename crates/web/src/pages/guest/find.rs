//! The front page: a table at any of the venues.

use askama::Template;
use axum::{
    http::{StatusCode, header},
    response::Response,
};
use maitre_booking::VenueSummary;
use maitre_engine::{Bounded, OrBlank, Slug};
use maitre_providers::OWN_PROVIDER;
use maitre_reservations::{SearchVenues, VenueList};
use maitre_runtime::{Limit, Result};
use serde_json::json;

use super::about;
use crate::{
    http::respond,
    pages::{Exposure, Form, Page, exposed},
};

const VENUES_A_PAGE: Limit = Some(Bounded::of::<24>());

#[derive(Template)]
#[template(path = "guest/find.html")]
struct Find {
    form: Form,
    venues: Vec<VenueSummary>,
    next_cursor: Option<String>,
    mcp: String,
    has_manual: bool,
}

impl Find {
    /// The search, as a query string.
    fn search(&self, names: &[&str]) -> String {
        let given =
            names.iter().filter(|name| self.form.has(name)).map(|name| (name, self.form.get(name)));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
    }

    fn again(&self) -> String {
        self.search(&["query", "party_size", "date", "time"])
    }

    fn at_venue(&self) -> String {
        self.search(&["party_size", "date"])
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let url = page.maitre().url("");
    let accepted = page.exchange.header(header::ACCEPT);
    if accepted.is_some_and(|kinds| kinds.starts_with("application/json")) {
        return Ok(api_index(&url));
    }
    page.form = page.query.clone().or("party_size", 2).or("time", "19:00");
    let found = search(page).await;
    let (venues, next_cursor) =
        page.noting(found).map(|found| (found.venues.items, found.next_cursor)).unwrap_or_default();
    let has_manual = !page.exchange.server.site.documents.is_empty();
    let (form, mcp) = (page.form.clone(), format!("{url}/mcp"));
    let find = Find { form, venues, next_cursor, mcp, has_manual };
    exposed(Exposure::Public, page.show("Find a table", find))
}

/// The front page for a program.
fn api_index(url: &str) -> Response {
    let index = json!({
        "name": "Maitre",
        "version": env!("CARGO_PKG_VERSION"),
        "openapi": format!("{url}/openapi.json"),
        "mcp": format!("{url}/mcp"),
        "actions": format!("{url}/api/actions"),
    });
    respond::json(StatusCode::OK, index.to_string())
}

async fn search(page: &mut Page<'_>) -> Result<VenueList> {
    let form = &page.form;
    let mut search = SearchVenues {
        query: form.or_default("query")?,
        cursor: form.or_default("cursor")?,
        date: form.optional("date")?,
        provider: OrBlank(Some(Slug::stored(OWN_PROVIDER))),
        limit: VENUES_A_PAGE,
        ..SearchVenues::default()
    };
    // The form always shows a time and a party, but they count only with a date.
    if search.date.is_some() {
        (search.time, search.party_size) = (form.optional("time")?, form.optional("party_size")?);
    }
    page.run(search).await
}
