//! The Model Context Protocol, over streamable HTTP and over standard input and output.

mod backend;
mod consent;
mod handler;
mod questions;
mod tools;

use std::sync::Arc;

use axum::{
    Router, body::Body, extract::Request, http::StatusCode, response::Response, routing::any,
};
use backend::Admitted;
pub use backend::Backend;
use handler::Handler;
use maitre_app::action_named;
use maitre_runtime::{Access, Code, Error, Result, limits};
use rmcp::{
    ServiceExt,
    transport::streamable_http_server::{
        StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
    },
};
pub use tools::Toolset;

use crate::http::{Exchange, ServerState, respond};

type Transport = StreamableHttpService<Handler, NeverSessionManager>;

const LOOPBACK: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// Serves one client until it closes standard input.
pub async fn serve_stdio(
    backend: Backend,
    toolset: Toolset,
    read_only: bool,
) -> Result<(), String> {
    let running = Handler { backend, toolset, read_only }.serve(rmcp::transport::stdio()).await;
    let stopped = running.map_err(|error| error.to_string())?.waiting().await;
    stopped.map(drop).map_err(|error| error.to_string())
}

pub(crate) fn router() -> Router {
    let paths = [
        ("/mcp", Toolset::Booking),
        ("/mcp/diner", Toolset::Diner),
        ("/mcp/concierge", Toolset::Concierge),
        ("/mcp/host", Toolset::Host),
    ];
    paths.into_iter().fold(Router::new(), |router, (path, toolset)| {
        let handler = async move |mut exchange: Exchange| {
            let outcome = answer(toolset, &mut exchange).await;
            let server = exchange.server.clone();
            let mut response = exchange.finish(outcome, "");
            if response.status() == StatusCode::UNAUTHORIZED {
                let metadata =
                    server.maitre.url(&format!("/.well-known/oauth-protected-resource{path}"));
                respond::set(
                    &mut response,
                    "www-authenticate",
                    format!(r#"Bearer resource_metadata="{metadata}""#),
                );
            }
            response
        };
        router.route(path, any(handler))
    })
}

/// The transport of one request. It keeps no session, so any node can answer any call.
fn transport(server: &ServerState, toolset: Toolset) -> Transport {
    let url = &server.public_url;
    let (host, port) =
        (url.host_str().unwrap_or_default(), url.port_or_known_default().unwrap_or(80));
    let local_pages = LOOPBACK.map(|host| format!("http://{host}:*"));
    // Checking both stops a web page from reaching a private server by DNS rebinding.
    let config = StreamableHttpServerConfig::default()
        .with_allowed_hosts(LOOPBACK.into_iter().chain([host]))
        .with_allowed_origins(
            local_pages.into_iter().chain([format!("{}://{host}:{port}", url.scheme())]),
        )
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(limits::MAX_BODY_BYTES);
    let backend = Backend::Local { maitre: server.maitre.clone(), key: None };
    let handler = Handler { backend, toolset, read_only: false };
    StreamableHttpService::new(move || Ok(handler.clone()), Arc::default(), config)
}

async fn answer(toolset: Toolset, exchange: &mut Exchange) -> Result<Response> {
    let mut caller = exchange.admit().await?;
    if toolset == Toolset::Host && !caller.is_host() {
        let not_host = Error::new(Code::Forbidden, "This needs a key of scope host.");
        return Err(if caller.has_key() { not_host } else { Error::key_needed() });
    }
    for (name, value) in exchange.query() {
        // A misspelt read_only must not leave an agent free to write.
        match (name.as_str(), value.as_str().map(str::to_ascii_lowercase).as_deref()) {
            ("read_only", Some("true" | "1")) => caller = caller.read_only(),
            ("sign_in", Some("true" | "1")) if caller.is_anonymous() => return Err(sign_in()),
            ("read_only" | "sign_in", Some("true" | "1" | "false" | "0")) => {}
            _ => {
                return Err(Error::invalid(
                    name,
                    "the options are read_only and sign_in, each true or false",
                ));
            }
        }
    }
    let body = exchange.json_text().await?;
    if caller.is_anonymous() && needs_diner(&body) {
        return Err(sign_in());
    }
    let mut request = Request::from_parts(exchange.parts.clone(), Body::from(body));
    request.extensions_mut().insert(Admitted { caller, request_id: exchange.request_id.clone() });
    Ok(transport(&exchange.server, toolset).handle(request).await.map(Body::new))
}

/// A client begins OAuth only when it is answered 401, so such a call must not reach the tools.
fn needs_diner(body: &[u8]) -> bool {
    let message: serde_json::Value = serde_json::from_slice(body).unwrap_or_default();
    let (tool, arguments) = (&message["params"]["name"], &message["params"]["arguments"]);
    let name = if tool == tools::EXECUTE { &arguments["action"] } else { tool };
    let action = name.as_str().filter(|_| message["method"] == "tools/call").map(action_named);
    matches!(action, Some(Ok(action)) if action.spec.access == Access::Diner)
}

fn sign_in() -> Error {
    Error::new(Code::Unauthorized, "The diner must sign in.")
        .hint("Use OAuth, or start_connection.")
}
