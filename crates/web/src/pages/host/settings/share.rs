//! The links to a venue's booking page, for its own site and for agents.

use askama::Template;
use axum::response::Response;
use maitre_runtime::Result;

use super::frame::Frame;
use crate::pages::{Page, host::stand::Stand};

#[derive(Template)]
#[template(path = "host/settings/share.html")]
struct Share<'a> {
    stand: &'a Stand,
    /// The server's public URL.
    url: String,
    /// Set-up was sent again for this venue, and added nothing.
    is_repeat: bool,
}

pub(super) fn answer(page: &Page<'_>, frame: &Frame) -> Result<Response> {
    frame.show(
        page,
        Share {
            stand: &frame.stand,
            url: page.maitre().url(""),
            is_repeat: page.query.has("repeat"),
        },
    )
}
