//! Styles, scripts and icons, built into the program. Their addresses change when they do.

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

use maitre_engine::Colour;

use crate::http::Exchange;

const CSS: &str = "text/css; charset=utf-8";
const SVG: &str = "image/svg+xml";
const PNG: &str = "image/png";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! assets {
    ($($name:literal: $kind:expr),*) => { [$(($name, $kind, include_bytes!(concat!("../../assets/", $name)))),*] };
}

const ASSETS: &[(&str, &str, &[u8])] = &assets![
    "icon.svg": SVG, "base.css": CSS, "guest.css": CSS, "manual.css": CSS, "guest.js": SCRIPT,
    "details.js": SCRIPT, "unsaved.js": SCRIPT,
    "host.css": CSS, "settings.css": CSS, "settings.js": SCRIPT, "arrange.js": SCRIPT,
    "service.css": CSS, "views.css": CSS, "service/main.js": SCRIPT, "service/live.js": SCRIPT,
    "service/morph.js": SCRIPT, "service/panel.js": SCRIPT, "service/taps.js": SCRIPT,
    "service/drafts.js": SCRIPT, "service/suggestions.js": SCRIPT, "service/toast.js": SCRIPT,
    "service/drag.js": SCRIPT, "service/timeline.js": SCRIPT, "service/floor.js": SCRIPT,
    "icons/180.png": PNG, "icons/192.png": PNG, "icons/512.png": PNG,
    "covers/bistro.svg": SVG, "covers/counter.svg": SVG, "covers/garden.svg": SVG, "covers/hall.svg": SVG,
    "covers/night.svg": SVG, "covers/room.svg": SVG
];

/// The version is a folder, so that it also covers the scripts that a script imports.
pub(super) fn address(name: &str) -> String {
    static VERSION: LazyLock<u64> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        ASSETS.hash(&mut hasher);
        hasher.finish()
    });
    format!("assets/v-{:x}/{name}", *VERSION)
}

pub(super) fn router() -> Router {
    Router::new().route("/assets/{*name}", get(asset)).route("/colours/{hex}", get(colours))
}

async fn asset(mut exchange: Exchange) -> Response {
    let route = exchange.route().await;
    let path = route.text("name");
    let versioned = path.strip_prefix("v-").and_then(|rest| rest.split_once('/'));
    let wanted = versioned.map_or(path, |(_, name)| name);
    let Some(&(_, kind, content)) = ASSETS.iter().find(|(name, ..)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    unchanging(kind, content)
}

/// An answer whose address changes if it does.
pub(super) fn unchanging(kind: &'static str, body: impl IntoResponse) -> Response {
    let cached = (header::CACHE_CONTROL, "max-age=31536000, immutable");
    ([(header::CONTENT_TYPE, kind), cached, (header::X_CONTENT_TYPE_OPTIONS, "nosniff")], body)
        .into_response()
}

/// Replaces the accents of `base.css` with a venue's colour. Its tint is the darkest background
/// that the accent is read on in a light page, and the lightest in a dark one.
async fn colours(mut exchange: Exchange) -> Response {
    const DARK_CARD: Colour = Colour([0x21, 0x1e, 0x1b]);
    let Ok(colour) = exchange.route().await.text("hex").parse::<Colour>() else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let shades = |paper: Colour| {
        let tint = paper.mixed(colour, 14);
        (colour.readable_on(tint), tint)
    };
    let ((light, light_tint), (dark, dark_tint)) = (shades(Colour::WHITE), shades(DARK_CARD));
    let accents = format!(
        ":root {{ --accent: light-dark({light}, {dark}); --accent-tint: light-dark({light_tint}, {dark_tint}); \
         --on-accent: light-dark(#fff, #000); }}"
    );
    unchanging(CSS, accents)
}
