//! OAuth's endpoints. Their errors have the shape of RFC 6749, which OAuth clients look for.

use axum::{
    Router,
    http::{Method, StatusCode},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get, post},
};
use maitre_identity::{
    Grant, HOST_SCOPES, SCOPES, begin_authorization, issue_token, redeem_grant, register_client,
    revoke_token,
};
use maitre_runtime::{Code, Door, Error, Params, Result};
use serde_json::{Value, json};

use crate::{
    http::{Exchange, respond},
    mcp::Toolset,
    pages,
};

const GRANTS: [&str; 2] = ["authorization_code", "refresh_token"];

pub(crate) fn router() -> Router {
    let token = || {
        cross_origin(post(async |mut exchange: Exchange| {
            finish(token(&mut exchange).await, exchange)
        }))
    };
    let resource = "/.well-known/oauth-protected-resource";
    let router = Toolset::ALL.map(Toolset::path).into_iter().chain([""]).fold(
        Router::new(),
        |router, path| {
            let metadata = async move |exchange: Exchange| {
                finish(Ok(resource_metadata(&exchange, path)), exchange)
            };
            router.route(&format!("{resource}{path}"), cross_origin(get(metadata)))
        },
    );
    let metadata = async |exchange: Exchange| finish(Ok(server_metadata(&exchange)), exchange);
    router
        .route("/.well-known/oauth-authorization-server", cross_origin(get(metadata)))
        .route(
            "/oauth/authorize",
            get(async |mut exchange: Exchange| {
                pages::finish(authorize(&mut exchange).await, exchange)
            }),
        )
        .route(
            "/oauth/register",
            cross_origin(post(async |mut exchange: Exchange| {
                finish(register(&mut exchange).await, exchange)
            })),
        )
        .route(
            "/oauth/revoke",
            cross_origin(post(async |mut exchange: Exchange| {
                finish(revoke(&mut exchange).await, exchange)
            })),
        )
        .route("/oauth/token", token())
        .route("/v2/oauth/token", token())
}

/// Lets clients that run in a browser call a route. That is safe, since none of these reads a cookie.
fn cross_origin(route: MethodRouter) -> MethodRouter {
    route.options(async |exchange: Exchange| {
        finish(Ok(StatusCode::NO_CONTENT.into_response()), exchange)
    })
}

fn finish(outcome: Result<Response>, exchange: Exchange) -> Response {
    let registers = exchange.parts.uri.path().ends_with("register");
    let outcome = outcome.or_else(|error| {
        let code = match (error.code, error.details.field.as_deref().unwrap_or_default()) {
            (Code::Unauthorized, _) => "invalid_client",
            (Code::InvalidRequest, "grant_type") => "unsupported_grant_type",
            (Code::InvalidRequest, "grant") => "invalid_grant",
            (Code::InvalidRequest, "resource") => "invalid_target",
            (Code::InvalidRequest, field) if field.starts_with("redirect_uris") => {
                "invalid_redirect_uri"
            }
            (Code::InvalidRequest, _) if registers => "invalid_client_metadata",
            (Code::InvalidRequest, _) => "invalid_request",
            _ => return Err(error),
        };
        let request_id = &exchange.request_id;
        let body =
            json!({"error": code, "error_description": error.message, "request_id": request_id});
        Ok(respond::refusal_as(&error, body.to_string()))
    });
    let is_preflight = exchange.parts.method == Method::OPTIONS;
    let mut response = exchange.finish(outcome, "");
    respond::set(&mut response, "access-control-allow-origin", "*".into());
    if is_preflight {
        respond::set(&mut response, "access-control-allow-headers", "*, authorization".into());
    }
    response
}

fn resource_metadata(exchange: &Exchange, path: &str) -> Response {
    let maitre = &exchange.server.maitre;
    let metadata = json!({
        "resource": maitre.url(path),
        "resource_name": "Maitre",
        "authorization_servers": [maitre.url("")],
        "scopes_supported": if path == "/mcp/host" { HOST_SCOPES } else { SCOPES },
        "bearer_methods_supported": ["header"],
    });
    respond::json(StatusCode::OK, metadata.to_string())
}

fn server_metadata(exchange: &Exchange) -> Response {
    let maitre = &exchange.server.maitre;
    let metadata = json!({
        "issuer": maitre.url(""),
        "authorization_endpoint": maitre.url("/oauth/authorize"),
        "token_endpoint": maitre.url("/oauth/token"),
        "registration_endpoint": maitre.url("/oauth/register"),
        "revocation_endpoint": maitre.url("/oauth/revoke"),
        "scopes_supported": ([SCOPES, HOST_SCOPES].concat()),
        "response_types_supported": ["code"],
        "grant_types_supported": [GRANTS[0], GRANTS[1], "client_credentials"],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": ["none", "client_secret_basic", "client_secret_post"],
        "revocation_endpoint_auth_methods_supported": ["none"],
        "client_id_metadata_document_supported": true,
        "authorization_response_iss_parameter_supported": true,
    });
    respond::json(StatusCode::OK, metadata.to_string())
}

async fn authorize(exchange: &mut Exchange) -> Result<Response> {
    let caller = exchange.admit_with(None).await?;
    let asked = serde_json::from_value(exchange.query().into());
    let asked = asked.map_err(|_| Error::invalid("query", "has a parameter twice"))?;
    let actor = exchange.actor(caller, Door::OAuth);
    Ok(pages::redirect(begin_authorization(&exchange.server.maitre, &actor, asked).await?))
}

/// Every client is public: it proves itself by PKCE, and gets no secret.
async fn register(exchange: &mut Exchange) -> Result<Response> {
    exchange.admit_with(None).await?;
    let metadata = exchange.json().await?;
    let mut client = json!(register_client(&exchange.server.maitre, metadata)?);
    client["token_endpoint_auth_method"] = "none".into();
    (client["grant_types"], client["response_types"]) = (json!(GRANTS), json!(["code"]));
    Ok(respond::json(StatusCode::CREATED, client.to_string()))
}

async fn revoke(exchange: &mut Exchange) -> Result<Response> {
    let (caller, form) = (exchange.admit_with(None).await?, exchange.form().await?);
    let token = form
        .get("token")
        .and_then(Value::as_str)
        .ok_or_else(|| Error::invalid("token", "is required"))?;
    revoke_token(&exchange.server.maitre, &exchange.actor(caller, Door::OAuth), token).await?;
    Ok(respond::json(StatusCode::OK, "{}"))
}

async fn token(exchange: &mut Exchange) -> Result<Response> {
    let is_json =
        exchange.header(axum::http::header::CONTENT_TYPE).is_some_and(|kind| kind.contains("json"));
    let form: Params = if is_json { exchange.json().await? } else { exchange.form().await? };
    let field = |name| form.get(name).and_then(Value::as_str).unwrap_or_default();
    let basic = exchange.basic();
    let client = basic.as_ref().map(|(id, secret)| (&**id, &**secret));
    let (id, secret) = client.unwrap_or((field("client_id"), field("client_secret")));
    let maitre = exchange.server.maitre.clone();
    let token = match field("grant_type") {
        "client_credentials" => {
            let caller = exchange.admit_with(Some(secret)).await?;
            issue_token(&maitre, &exchange.actor(caller, Door::OAuth), id, secret).await?
        }
        kind if GRANTS.contains(&kind) => {
            let caller = exchange.admit_with(None).await?;
            let grant = serde_json::from_value(form.clone().into());
            let mut grant: Grant =
                grant.map_err(|_| Error::invalid("body", "must hold only strings"))?;
            grant.client_id = id.into();
            redeem_grant(&maitre, &exchange.actor(caller, Door::OAuth), grant).await?
        }
        "" => return Err(Error::new(Code::InvalidRequest, "grant_type is required.")),
        _ => return Err(Error::invalid("grant_type", "is not one that this server supports")),
    };
    Ok(respond::json(StatusCode::OK, json!(token).to_string()))
}
