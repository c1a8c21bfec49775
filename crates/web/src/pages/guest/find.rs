//! The front page: a table at any of the venues.

use std::sync::Arc;

use askama::Template;
use axum::{
    http::{StatusCode, header},
    response::Response,
};
use maitre_booking::VenueSummary;
use maitre_engine::{Bounded, OrBlank, Reason, Slug, Venue};
use maitre_providers::OWN_PROVIDER;
use maitre_reservations::{SearchVenues, VenueList};
use maitre_runtime::{Limit, Result};
use maitre_text::Locale;
use serde_json::json;

use super::{
    about,
    visit::{Visit, image_address, with_new_key},
};
use crate::{
    http::respond,
    pages::{Exposure, Form, Page, cookies::OwnHold, exposed},
};

const VENUES_A_PAGE: Limit = Some(Bounded::of::<24>());

/// How many venues with no table are listed below those that have one.
const MOST_WITHOUT_TABLE: usize = 12;

#[derive(Template)]
#[template(path = "guest/find.html")]
struct Find<'a> {
    t: Locale,
    visit: &'a Visit,
    form: Form,
    venues: Vec<(VenueSummary, Arc<Venue>)>,
    without_table: Vec<(Reason, Arc<Venue>)>,
    next_cursor: Option<String>,
    mcp: String,
    has_manual: bool,
}

impl Find<'_> {
    fn locale_of(&self, venue: &Venue) -> Locale {
        Locale::of(&venue.file, Some(self.t.language()))
    }

    fn next_page(&self, cursor: &str) -> String {
        let query = ["query", "party_size", "date", "time"].map(|name| (name, self.form.get(name)));
        self.visit.link_with("", query.into_iter().chain([("cursor", cursor)]))
    }

    fn link_to(&self, venue: &Venue) -> String {
        let query = ["party_size", "date"].map(|name| (name, self.form.get(name)));
        self.visit.link_with(format_args!("r/{}", venue.file.key), query)
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let url = page.maitre().url("");
    let accepted = page.exchange.header(header::ACCEPT);
    if accepted.is_some_and(|kinds| kinds.starts_with("application/json")) {
        return Ok(api_index(&url));
    }
    page.form = page.query.clone().or("party_size", 2).or("time", "19:00");
    let visit = Visit::new(page, None, None);
    let found = search(page).await;
    let found = page.noting(found);
    let mut find = Find {
        t: visit.t,
        visit: &visit,
        form: with_new_key(&page.form),
        venues: Vec::new(),
        without_table: Vec::new(),
        next_cursor: None,
        mcp: format!("{url}/mcp"),
        has_manual: !page.exchange.server.site.documents.is_empty(),
    };
    if let Some(VenueList { venues, without_table, next_cursor, .. }) = found {
        for summary in venues.items {
            let venue = page.venue(summary.rid).await?;
            find.venues.push((summary, venue));
        }
        for (rid, why) in without_table.into_iter().take(MOST_WITHOUT_TABLE) {
            find.without_table.push((why, page.venue(rid).await?));
        }
        find.next_cursor = next_cursor;
    }
    exposed(Exposure::Public, visit.show(page, visit.t.say("find-title"), find))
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
        hold_id: OrBlank(OwnHold::read(page.exchange).map(|own| own.hold_id)),
        ..SearchVenues::default()
    };
    // The form always shows a time and a party, but they count only with a date.
    if search.date.is_some() {
        (search.time, search.party_size) = (form.optional("time")?, form.optional("party_size")?);
    }
    page.run(search).await
}
