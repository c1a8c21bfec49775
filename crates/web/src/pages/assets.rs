//! Styles and scripts, built into the program. Their addresses change when they do.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use axum::{Router, http::header, routing::get};

use crate::http::Shared;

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

pub(super) fn router() -> Router<Shared> {
    let asset = async |uri: axum::http::Uri| {
        let (_, kind, text) = ASSETS
            .into_iter()
            .find(|(name, ..)| uri.path().strip_prefix("/assets/") == Some(name))?;
        Some((
            [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=31536000, immutable")],
            text,
        ))
    };
    Router::new().route(
        "/assets/{name}",
        get(async move |uri| asset(uri).await.ok_or(axum::http::StatusCode::NOT_FOUND)),
    )
}
