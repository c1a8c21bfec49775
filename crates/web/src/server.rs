//! The HTTP server: the routes of every interface, and those that describe the server itself.

use std::sync::{Arc, LazyLock};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use maitre_app::render_metrics;
use maitre_runtime::{Code, Error, Maitre};
use tokio::net::TcpListener;

use crate::{
    api, dialects,
    http::{Exchange, ServerState, Shared, Site, accept, respond},
    mcp, oauth, pages,
};

/// Serves until `stop` is ready, then finishes the calls in flight.
pub async fn serve(
    listener: TcpListener,
    maitre: Maitre,
    site: Site,
    stop: impl Future,
) -> Result<(), url::ParseError> {
    let manual = pages::manual(site.documents);
    accept(listener, routes(ServerState::new(maitre, site)?, manual), stop).await;
    Ok(())
}

/// The routes of a sandbox world: a server's, with the SevenRooms dialect in place of the manual.
pub fn world_router(maitre: Maitre) -> Result<Router, url::ParseError> {
    Ok(routes(ServerState::new(maitre, Site::default())?, dialects::sevenrooms::router()))
}

fn routes(server: Shared, more: Router<Shared>) -> Router {
    let url = server.maitre.url("");
    let openapi = Arc::new(LazyLock::new(move || api::openapi::document(&url).to_string()));
    let refuse = |error: Error| {
        async move |State(server): State<Shared>| {
            let mut error = error;
            error.request_id = server.maitre.request_id();
            respond::refusal(&error, "")
        }
    };
    let no_route = Error::not_found("route").hint("See /openapi.json for the routes.");
    let no_method = Error::new(Code::MethodNotAllowed, "That route does not take this method.");
    Router::new()
        .route("/healthz", get(async || respond::json(StatusCode::OK, r#"{"status":"ok"}"#)))
        .route(
            "/openapi.json",
            get(async move || respond::json(StatusCode::OK, String::clone(&openapi))),
        )
        .route("/metrics", get(metrics))
        .route("/.well-known/security.txt", get(security))
        .merge(oauth::router())
        .merge(pages::router())
        .merge(api::router())
        .merge(dialects::opentable::router())
        .merge(more)
        .merge(mcp::router(&server))
        .fallback(refuse(no_route))
        .method_not_allowed_fallback(refuse(no_method))
        .with_state(server)
}

async fn metrics(mut exchange: Exchange) -> Response {
    let text =
        async { render_metrics(&exchange.server.maitre.clone(), &exchange.admit().await?).await }
            .await;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    exchange.finish(text.map(|text| ([(header::CONTENT_TYPE, kind)], text).into_response()), "")
}

/// RFC 9116. It is written from the running server's settings, so it is always fresh.
async fn security(exchange: Exchange) -> Response {
    let maitre = &exchange.server.maitre;
    let text = exchange.server.site.security_contact.as_ref().map(|contact| {
        let expires = maitre.now() + jiff::SignedDuration::from_hours(30 * 24);
        let (policy, own) = (maitre.url("/SECURITY"), maitre.url("/.well-known/security.txt"));
        format!("Contact: {contact}\nExpires: {expires:.0}\nPolicy: {policy}\nCanonical: {own}\n")
            .into_response()
    });
    let missing = || {
        Error::not_found("security contact").hint("The operator sets one with --security-contact.")
    };
    exchange.finish(text.ok_or_else(missing), "")
}
