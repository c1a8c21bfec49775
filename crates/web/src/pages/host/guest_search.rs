//! The list of guests, with its search.

use askama::Template;
use axum::response::Response;
use maitre_booking::{GuestList, SearchGuests, common_guest_tags};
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
    /// Those offered as filters.
    tags: Vec<String>,
}

impl SearchPage<'_> {
    fn is_chosen(&self, tag: &str) -> bool {
        tag.to_lowercase() == self.form.get("tag").trim().to_lowercase()
    }

    /// This search, among the guests who have `tag`.
    fn link(&self, tag: &str) -> String {
        let pairs = [("query", self.form.get("query")), ("tag", tag)];
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        format!("{}/guests?{query}", self.stand.home)
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Guests)).await?;
    let search = SearchGuests {
        venue: Some(stand.venue_ref()),
        query: page.query.or_default("query")?,
        tag: page.query.or_default("tag")?,
        cursor: page.query.or_default("cursor")?,
        limit: Some(Bounded::of::<50>()),
        ..SearchGuests::default()
    };
    let found = page.run(search).await?;
    let venue = stand.venue_ref();
    let tags = page.maitre().query(&page.caller, move |it| common_guest_tags(it, &venue)).await?;
    let mut body = SearchPage { stand: &stand, form: &page.query, found, tags };
    if page.query.has("tag") && !body.tags.iter().any(|tag| body.is_chosen(tag)) {
        body.tags.push(page.query.get("tag").into());
    }
    stand.show(page, &stand.say("guests-title").to_string(), body)
}
