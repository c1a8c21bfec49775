//! The front page: a table at any of the venues.

use askama::Template;
use axum::{
    http::{StatusCode, header},
    response::Response,
};
use maitre_providers::OWN_PROVIDER;
use maitre_runtime::Result;
use serde::Deserialize;
use serde_json::json;

use super::venue::Listed;
use crate::{
    http::respond,
    pages::{Exposure, Form, Page, exposed},
};

#[derive(Default, Deserialize)]
struct Found {
    venues: Vec<Listed>,
    next_cursor: Option<String>,
}

#[derive(Template)]
#[template(path = "guest/find.html")]
struct Find {
    form: Form,
    found: Found,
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
    if page
        .exchange
        .header(header::ACCEPT)
        .is_some_and(|kinds| kinds.starts_with("application/json"))
    {
        let [openapi, mcp, actions] =
            ["openapi.json", "mcp", "api/actions"].map(|path| format!("{url}/{path}"));
        let index = json!({"name": "Maitre", "version": env!("CARGO_PKG_VERSION"), "openapi": openapi, "mcp": mcp, "actions": actions});
        return Ok(respond::json(StatusCode::OK, index.to_string()));
    }
    page.form = page.query.clone().or("party_size", 2).or("time", "19:00");
    let fields: &[&str] = if page.form.has("date") {
        &["query", "cursor", "date", "time", "party_size"]
    } else {
        &["query", "cursor"]
    };
    let found = page
        .call(
            "search_venues",
            page.form.filled(json!({"limit": 24, "provider": OWN_PROVIDER}), fields),
        )
        .await;
    let found = page.noting(found).unwrap_or_default();
    let has_manual = !page.exchange.doors.site.documents.is_empty();
    exposed(
        Exposure::Public,
        page.show(
            "Find a table",
            Find { form: page.form.clone(), found, mcp: format!("{url}/mcp"), has_manual },
        ),
    )
}
