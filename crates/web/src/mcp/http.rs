//! The MCP endpoints: admitting a request, and handing it to the transport.

use std::sync::Arc;

use axum::{
    Router,
    body::{Body, to_bytes},
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::Response,
    routing::any,
};
use maitre_runtime::{Access, Caller, Code, Error, Result, limits};
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
};
use serde_json::Value;

use super::{
    backend::{Admitted, Backend},
    handler::Handler,
    sign_in::{challenge, is_from_chatgpt, refuse_call, sign_in_needed},
    tools::SECURITY_SCHEMES,
    toolset::Toolset,
};
use crate::http::{Exchange, ServerState, envelope::take_connection_token, respond};

type Transport = StreamableHttpService<Handler, NeverSessionManager>;

const LOOPBACK: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];
const CONNECT_AGAIN: &str = "Call start_connection again, or leave connection_token out.";

pub(crate) fn router() -> Router {
    Toolset::ALL.into_iter().fold(Router::new(), |router, toolset| {
        let handler = async move |mut exchange: Exchange| {
            let outcome = answer(toolset, &mut exchange).await;
            let server = exchange.server.clone();
            let mut response = exchange.finish(outcome, "");
            if response.status() == StatusCode::UNAUTHORIZED {
                respond::set(&mut response, "www-authenticate", challenge(&server.maitre, toolset));
            }
            response
        };
        router.route(toolset.path(), any(handler))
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
    let handler = Handler { backend, toolset, read_only: false, user: server.site.user.clone() };
    StreamableHttpService::new(move || Ok(handler.clone()), Arc::default(), config)
}

async fn answer(toolset: Toolset, exchange: &mut Exchange) -> Result<Response> {
    // With no header, the body is read first: a diner's token in it has a rate limit of its own.
    let has_header = exchange.parts.headers.contains_key(header::AUTHORIZATION);
    let by_header = match has_header || toolset == Toolset::Host {
        true => Some(admit_header(toolset, exchange).await?),
        false => None,
    };
    let body = exchange.json_text().await;
    let message: Value =
        serde_json::from_slice(body.as_deref().unwrap_or_default()).unwrap_or_default();
    let (access, token) = tool_call(toolset, &message).unzip();
    let caller = match (token.flatten(), by_header) {
        (Some(token), _) => match exchange.admit_with(Some(&token)).await {
            Err(error) if error.code == Code::Unauthorized => Err(error.hint(CONNECT_AGAIN)),
            admitted => Ok(admitted?),
        },
        (None, Some(caller)) => Ok(caller),
        (None, None) => Ok(exchange.admit().await?),
    };
    let is_anonymous = caller.as_ref().is_ok_and(Caller::is_anonymous);
    let read_only = read_options(exchange, is_anonymous)?;
    let body = body?;
    if is_anonymous && access == Some(Access::Diner) && !is_from_chatgpt(exchange, &message) {
        return Ok(refuse_call(&message));
    }
    let lists_tools = message["method"] == "tools/list";
    drop(message);

    let mut request = Request::from_parts(exchange.parts.clone(), Body::from(body));
    accept_json_alone(request.headers_mut());
    request.extensions_mut().insert(Admitted {
        caller: caller.map(|caller| if read_only { caller.read_only() } else { caller }),
        request_id: exchange.request_id.clone(),
        challenge: Some(challenge(&exchange.server.maitre, toolset)),
    });
    let response = transport(&exchange.server, toolset).handle(request).await.map(Body::new);
    if lists_tools && response.status().is_success() {
        with_schemes(response).await
    } else {
        Ok(response)
    }
}

async fn admit_header(toolset: Toolset, exchange: &mut Exchange) -> Result<Caller> {
    let caller = exchange.admit().await?;
    if toolset == Toolset::Host && !caller.is_host() {
        let not_host = Error::new(Code::Forbidden, "This needs a key of scope host.");
        return Err(if caller.has_key() { not_host } else { Error::key_needed() });
    }
    Ok(caller)
}

/// The access that a tool's call needs, and any diner's token in it. None for any other message, and
/// for a call that the handler will refuse.
fn tool_call(toolset: Toolset, message: &Value) -> Option<(Access, Option<String>)> {
    let call = Some(&message["params"]).filter(|_| message["method"] == "tools/call")?;
    let arguments = call["arguments"].as_object().cloned().unwrap_or_default();
    let (action, mut params) = toolset.read_call(call["name"].as_str()?, arguments).ok()?;
    Some((action.spec.access, take_connection_token(&mut params).ok()?))
}

/// Checks the query, and says whether it asks for `read_only`.
fn read_options(exchange: &Exchange, is_anonymous: bool) -> Result<bool> {
    let mut read_only = false;
    for (name, value) in exchange.query() {
        // A misspelt read_only must not leave an agent free to write.
        match (name.as_str(), value.as_str().map(str::to_ascii_lowercase).as_deref()) {
            ("read_only", Some("true" | "1")) => read_only = true,
            ("sign_in", Some("true" | "1")) if is_anonymous => return Err(sign_in_needed()),
            ("read_only" | "sign_in", Some("true" | "1" | "false" | "0")) => {}
            _ => {
                let problem = "the options are read_only and sign_in, each true or false";
                return Err(Error::invalid(name, problem));
            }
        }
    }
    Ok(read_only)
}

/// The transport refuses a client that takes no event stream, though it only ever answers in JSON.
fn accept_json_alone(headers: &mut HeaderMap) {
    let accepted = headers.get(header::ACCEPT).map_or("*/*", |it| it.to_str().unwrap_or_default());
    if ["application/json", "application/*", "*/*"].iter().any(|kind| accepted.contains(kind)) {
        let both = HeaderValue::from_static("application/json, text/event-stream");
        headers.insert(header::ACCEPT, both);
    }
}

/// ChatGPT reads a tool's security schemes beside its name, where the MCP library has no field.
async fn with_schemes(response: Response) -> Result<Response> {
    let (mut parts, body) = response.into_parts();
    let body = to_bytes(body, usize::MAX).await.map_err(Error::internal)?;
    let mut answer: Value = serde_json::from_slice(&body).map_err(Error::internal)?;
    let tools = answer.pointer_mut("/result/tools").and_then(Value::as_array_mut);
    for tool in tools.into_iter().flatten() {
        if let Some(schemes) = tool.get("_meta").map(|meta| meta[SECURITY_SCHEMES].clone()) {
            tool[SECURITY_SCHEMES] = schemes;
        }
    }
    parts.headers.remove(header::CONTENT_LENGTH);
    Ok(Response::from_parts(parts, answer.to_string().into()))
}
