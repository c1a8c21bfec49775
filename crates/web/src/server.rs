//! The HTTP server: the routes of every interface, and those that describe the server itself.

use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
    task::{Context, Poll},
};

use axum::{
    Extension, Router,
    http::{Request, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use maitre_app::render_metrics;
use maitre_runtime::{Code, Error, Maitre};
use serde_json::json;
use tokio::net::TcpListener;
use tower_service::Service;

use crate::{
    User, api, dialects, doctor,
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
    let router = routes(pages::manual(site.documents));
    accept(listener, Doors { router, server: ServerState::new(maitre, site)? }, stop).await;
    Ok(())
}

/// Every route of one server. The router is large and holds no state, so servers can share it.
/// Each request carries its server's state to the handler.
#[derive(Clone)]
pub struct Doors {
    router: Router,
    server: Shared,
}

impl Doors {
    /// The routes of a sandbox world: a server's, with the SevenRooms dialect in place of the manual.
    pub fn of_world(maitre: Maitre, user: Arc<dyn User>) -> Result<Doors, url::ParseError> {
        static ROUTER: LazyLock<Router> = LazyLock::new(|| routes(dialects::sevenrooms::router()));
        let site = Site { user: Some(user), ..Site::default() };
        Ok(Doors { router: ROUTER.clone(), server: ServerState::new(maitre, site)? })
    }
}

impl<B> Service<Request<B>> for Doors
where
    Router: Service<Request<B>, Response = Response, Error = Infallible>,
{
    type Response = Response;
    type Error = Infallible;
    type Future = <Router as Service<Request<B>>>::Future;

    fn poll_ready(&mut self, context: &mut Context) -> Poll<Result<(), Infallible>> {
        self.router.poll_ready(context)
    }

    fn call(&mut self, mut request: Request<B>) -> Self::Future {
        request.extensions_mut().insert(self.server.clone());
        self.router.call(request)
    }
}

fn routes(more: Router) -> Router {
    let refuse = |error: Error| {
        async move |Extension(server): Extension<Shared>| {
            let mut error = error;
            error.request_id = server.maitre.request_id();
            respond::refusal(&error, "")
        }
    };
    let no_route = Error::not_found("route").hint("See /openapi.json for the routes.");
    let no_method = Error::new(Code::MethodNotAllowed, "That route does not take this method.");
    Router::new()
        .route("/healthz", get(async || respond::json(StatusCode::OK, r#"{"status":"ok"}"#)))
        .route(doctor::ECHO_PATH, get(doctor::echo))
        .route("/openapi.json", get(openapi))
        .route("/metrics", get(metrics))
        .route("/.well-known/security.txt", get(security))
        .route("/.well-known/openai-apps-challenge", get(openai_challenge))
        .merge(oauth::router())
        .merge(pages::router())
        .merge(api::router())
        .merge(dialects::opentable::router())
        .merge(more)
        .merge(mcp::router())
        .fallback(async move |exchange: Exchange| match pages::is_from_browser(&exchange) {
            true => pages::answer_unknown_path(exchange).await,
            false => refuse(no_route)(Extension(exchange.server.clone())).await,
        })
        .method_not_allowed_fallback(refuse(no_method))
        // This turns each handler into a service now, and not again for every request.
        .with_state(())
}

/// The document is built once for all the servers of a process, which differ only in their address.
async fn openapi(Extension(server): Extension<Shared>) -> Response {
    const PLACEHOLDER: &str = "{public_url}";
    static DOCUMENT: LazyLock<String> =
        LazyLock::new(|| api::openapi::document(PLACEHOLDER).to_string());
    let [placeholder, url] =
        [PLACEHOLDER, &server.maitre.url("")].map(|url| json!(url).to_string());
    respond::json(StatusCode::OK, DOCUMENT.replacen(&placeholder, &url, 1))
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

/// Shows OpenAI's directory that this domain is the operator's.
async fn openai_challenge(exchange: Exchange) -> Response {
    let token = exchange.server.site.openai_challenge.clone().map(IntoResponse::into_response);
    let missing =
        || Error::not_found("challenge").hint("The operator sets one with --openai-challenge.");
    exchange.finish(token.ok_or_else(missing), "")
}
