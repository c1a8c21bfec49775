//! The HTTP server, and the routes of every door on it.

pub(crate) mod actions;
mod dialects;
mod exchange;
mod exports;
mod listen;
mod oauth;
pub mod respond;
pub(crate) mod rest;

use std::sync::{Arc, LazyLock};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
pub(crate) use exchange::Exchange;
pub(crate) use exports::download;
use ipnet::IpNet;
pub use listen::{HangUp, accept};
use maitre_app::render_metrics;
use maitre_runtime::{Code, Error, Maitre};
pub(crate) use respond::{set as set_header, status_of};
use tokio::net::TcpListener;
use url::Url;

pub(crate) struct Doors {
    pub maitre: Maitre,
    /// Where callers reach this server. The Host header is never believed.
    pub public_url: Url,
    pub site: Site,
}

/// What the operator and the program add to a server.
#[derive(Default)]
pub struct Site {
    /// Only these may say, in `X-Forwarded-For`, whom they call for.
    pub trusted_proxies: Vec<IpNet>,
    pub security_contact: Option<Url>,
    pub documents: &'static [crate::Document],
}

pub(crate) type Shared = Arc<Doors>;

/// Serves until `stop` is ready, then finishes the calls in flight.
pub async fn serve(
    listener: TcpListener,
    maitre: Maitre,
    site: Site,
    stop: impl Future,
) -> Result<(), url::ParseError> {
    let manual = crate::pages::manual(site.documents);
    accept(listener, routes(doors(maitre, site)?, manual), stop).await;
    Ok(())
}

fn doors(maitre: Maitre, site: Site) -> Result<Shared, url::ParseError> {
    Ok(Arc::new(Doors { public_url: maitre.url("").parse()?, maitre, site }))
}

/// Every door, and those that only a world has, at paths below the public URL.
pub fn world_router(maitre: Maitre) -> Result<Router, url::ParseError> {
    Ok(routes(doors(maitre, Site::default())?, dialects::sevenrooms::router()))
}

fn routes(doors: Shared, more: Router<Shared>) -> Router {
    let url = doors.maitre.url("");
    let openapi = Arc::new(LazyLock::new(move || crate::openapi::document(&url).to_string()));
    let refuse = |error: Error| {
        async move |State(doors): State<Shared>| {
            let mut error = error;
            error.request_id = doors.maitre.request_id();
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
        .merge(crate::pages::router())
        .merge(rest::router())
        .merge(actions::router())
        .merge(exports::router())
        .merge(dialects::opentable::router())
        .merge(more)
        .merge(crate::mcp::router(&doors))
        .fallback(refuse(no_route))
        .method_not_allowed_fallback(refuse(no_method))
        .with_state(doors)
}

async fn metrics(mut exchange: Exchange) -> Response {
    let text =
        async { render_metrics(&exchange.doors.maitre.clone(), &exchange.admit().await?).await }
            .await;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    exchange.finish(text.map(|text| ([(header::CONTENT_TYPE, kind)], text).into_response()), "")
}

/// RFC 9116. It is written from the running server's settings, so it is always fresh.
async fn security(exchange: Exchange) -> Response {
    let maitre = &exchange.doors.maitre;
    let text = exchange.doors.site.security_contact.as_ref().map(|contact| {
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
