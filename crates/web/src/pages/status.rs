//! `/status`: a page for a browser, and JSON for anything else.

use askama::Template;
use axum::{
    http::{StatusCode, header},
    response::Response,
};
use maitre_app::{Status, server_status};
use maitre_runtime::Result;
use serde_json::json;

use super::{
    Page, assets,
    layout::{Head, lay_out},
};
use crate::http::respond;

#[derive(Template)]
#[template(path = "status.html")]
struct Board {
    status: Status,
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let status = server_status(&page.maitre()).await;
    let code = if status.is_book_up() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    if page.exchange.header(header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html")) {
        lay_out(page.exchange, code, ("Status", Head::default()), Board { status })
    } else {
        Ok(respond::json(code, json!(status).to_string()))
    }
}
