//! The list of guests, with its search.

use askama::Template;
use axum::response::Response;
use maitre_booking::{GuestList, SearchGuests};
use maitre_engine::Bounded;
use maitre_runtime::Result;

use super::{
    labels::DisplayName,
    stand::{Stand, Tab},
};
use crate::pages::{Form, Page};

#[derive(Template)]
#[template(path = "host/guest_search.html")]
struct SearchPage<'a> {
    stand: &'a Stand,
    form: &'a Form,
    found: GuestList,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Guests)).await?;
    let search = SearchGuests {
        venue: Some(stand.venue_ref()),
        query: page.query.or_default("query")?,
        cursor: page.query.or_default("cursor")?,
        limit: Some(Bounded::of::<50>()),
        ..SearchGuests::default()
    };
    let found = page.run(search).await?;
    stand.show(page, "Guests", SearchPage { stand: &stand, form: &page.query, found })
}
