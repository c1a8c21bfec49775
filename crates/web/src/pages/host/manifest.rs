//! The web app manifest, with which a browser puts the host stand on a home screen.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use serde_json::json;

use crate::{
    http::Exchange,
    pages::{assets, layout::base},
};

/// A browser fetches it with no cookie, so it is the same for everybody.
pub(super) async fn answer(exchange: Exchange) -> Response {
    let base = base(&exchange);
    let icon = |side: u16, purpose: &str| {
        let address = assets::address(&format!("icons/{side}.png"));
        let (src, sizes) = (format!("{base}{address}"), format!("{side}x{side}"));
        json!({"src": src, "sizes": sizes, "type": "image/png", "purpose": purpose})
    };
    let stand = format!("{base}host");
    let manifest = json!({
        "name": "Maitre",
        "id": stand,
        "start_url": stand,
        "scope": stand,
        "display": "standalone",
        "theme_color": "#fffdfa",
        "background_color": "#f7f3ec",
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    let headers =
        [(header::CONTENT_TYPE, "application/manifest+json"), (header::CACHE_CONTROL, "no-cache")];
    (headers, manifest.to_string()).into_response()
}
