//! `/terms`: the operator's terms, if they have set any.

use askama::Template;
use axum::response::Response;
use maitre_runtime::{Error, Result};

use super::{Exposure, Page, assets, exposed, markdown};

#[derive(Template)]
#[template(path = "terms.html")]
struct Terms {
    html: String,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let source =
        page.exchange.server.site.terms.as_ref().ok_or_else(|| Error::not_found("page"))?;
    let html = markdown::to_html(source, |to| to.starts_with('#').then(|| format!("terms{to}")));
    exposed(Exposure::Public, page.show("Terms", Terms { html }))
}
