//! Styles and scripts, built into the program. Their addresses change when they do.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use axum::{
    Router,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};

use crate::http::Exchange;

const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! assets {
    ($($name:literal: $kind:expr),*) => { [$(($name, $kind, include_str!(concat!("../../assets/", $name)))),*] };
}

const ASSETS: [(&str, &str, &str); 10] = assets![
    "icon.svg": "image/svg+xml", "base.css": CSS, "guest.css": CSS, "host.css": CSS, "service.css": CSS,
    "manual.css": CSS, "guest.js": SCRIPT, "live.js": SCRIPT, "timeline.js": SCRIPT, "settings.js": SCRIPT
];

pub(super) fn address(name: &str) -> String {
    static VERSION: LazyLock<u64> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        ASSETS.hash(&mut hasher);
        hasher.finish()
    });
    format!("assets/{name}?v={:x}", *VERSION)
}

pub(super) fn router() -> Router {
    Router::new().route("/assets/{name}", get(asset))
}

async fn asset(mut exchange: Exchange) -> Response {
    let route = exchange.route().await;
    let Some((_, kind, text)) = ASSETS.into_iter().find(|(name, ..)| *name == route.text("name"))
    else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let cached = (header::CACHE_CONTROL, "max-age=31536000, immutable");
    ([(header::CONTENT_TYPE, kind), cached], text).into_response()
}
