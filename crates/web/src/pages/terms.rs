//! `/terms`: the operator's terms, if they have set any.

use askama::Template;
use axum::response::Response;
use maitre_runtime::{Error, Result};
use pulldown_cmark::{Event, Options, Parser, html::push_html};

use super::{Exposure, Page, assets, exposed};

#[derive(Template)]
#[template(path = "terms.html")]
struct Terms {
    html: String,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let markdown =
        page.exchange.server.site.terms.as_ref().ok_or_else(|| Error::not_found("page"))?;
    // Words such as <the operator> are text, and would otherwise vanish as tags.
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        event => event,
    });
    let mut html = String::new();
    push_html(&mut html, events);
    exposed(Exposure::Public, page.show("Terms", Terms { html }))
}
