//! Choosing a venue. Staff with only one go straight to it.

use askama::Template;
use axum::response::Response;
use maitre_booking::{ListArchivedVenues, VenueSummary};
use maitre_engine::{Bounded, OrBlank, Slug};
use maitre_providers::OWN_PROVIDER;
use maitre_reservations::SearchVenues;
use maitre_runtime::Result;

use crate::pages::{Form, Page};

#[derive(Template)]
#[template(path = "host/venues.html")]
struct VenuesPage {
    venues: Vec<VenueSummary>,
    archived: Vec<VenueSummary>,
    form: Form,
    is_owner: bool,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let search = SearchVenues {
        query: page.query.or_default("query")?,
        provider: OrBlank(Some(Slug::stored(OWN_PROVIDER))),
        limit: Some(Bounded::of::<200>()),
        ..SearchVenues::default()
    };
    let venues = page.run(search).await?.venues.items;
    let archived = page.run(ListArchivedVenues {}).await?.venues;
    let is_owner = page.caller.is_admin();
    let is_choosing = page.exchange.parts.uri.query().is_some();
    match &venues[..] {
        [] if is_owner && archived.is_empty() && !is_choosing => page.go_to("host/new"),
        [only] if !is_choosing => page.go_to(&format!("host/v/{}", only.id)),
        _ => page.show(
            &page.form.locale.say("setup-your-restaurants").to_string(),
            VenuesPage {
                venues,
                archived,
                form: page.form.emptied().or_all(&page.query),
                is_owner,
            },
        ),
    }
}
