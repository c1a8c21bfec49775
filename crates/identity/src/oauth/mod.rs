//! OAuth 2.1 for MCP clients: authorization codes with PKCE, and refresh tokens that rotate.

pub(crate) mod clients;
pub(crate) mod grants;
pub(crate) mod host_agents;

use maitre_engine::Name;
use maitre_runtime::{Actor, Core, Error, Maitre, Result, WriteContext};
use maitre_store::{Agent, OAuthRequest};
use serde::Deserialize;
use url::Url;

use crate::{
    oauth::{
        clients::oauth_client,
        grants::{CODE, issue_grant},
    },
    sign_ins::start_sign_in,
};

/// The OAuth scopes that a diner approves: full access, and read-only access.
pub const SCOPES: [&str; 2] = ["diner", "diner:read"];
/// The OAuth scopes that staff approve for the host toolset: full access, and read-only access.
pub const HOST_SCOPES: [&str; 2] = ["host", "host:read"];
pub(crate) const HOST_AUDIENCE: &str = "/mcp/host";
/// The paths that a token can be issued for: the whole server, or one MCP endpoint.
const AUDIENCES: [&str; 6] =
    ["", "/mcp", "/mcp/assistant", "/mcp/diner", "/mcp/concierge", HOST_AUDIENCE];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Authorization {
    response_type: String,
    client_id: String,
    redirect_uri: Option<String>,
    scope: String,
    state: Option<String>,
    code_challenge: String,
    code_challenge_method: String,
    resource: Option<String>,
}

/// The path that a resource indicator names on this server.
fn oauth_audience(core: &Core, resource: &str) -> Option<&'static str> {
    let mut url = Url::parse(resource).ok()?;
    url.set_query(None);
    AUDIENCES.into_iter().find(|path| core.url(path) == url.as_str().trim_end_matches('/'))
}

/// The client's redirect URI, with `answer` and this server's issuer (RFC 9207) in its query.
fn redirect_url(core: &Core, request: &OAuthRequest, answer: (&str, &str)) -> Result<String> {
    let mut url = Url::parse(&request.redirect_uri).map_err(Error::internal)?;
    let (state, issuer) = (request.state.as_deref().map(|state| ("state", state)), core.url(""));
    url.query_pairs_mut().extend_pairs([answer, ("iss", &issuer)].into_iter().chain(state));
    Ok(url.into())
}

/// Returns where to send the browser: to the sign-in page, or back to the client with an error. It
/// fails only if the client or its redirect URI is invalid, since no redirect is then safe.
pub async fn begin_authorization(
    maitre: &Maitre,
    actor: &Actor,
    asked: Authorization,
) -> Result<String> {
    let client = oauth_client(maitre, &asked.client_id).await?;
    let only = client.redirect_uris.first().filter(|_| client.redirect_uris.len() == 1);
    let redirect_uri =
        asked.redirect_uri.or(only.map(ToString::to_string)).filter(|uri| client.allows(uri));
    let redirect_uri =
        redirect_uri.ok_or_else(|| Error::invalid("redirect_uri", "is not one of the client's"))?;
    if asked.state.as_ref().is_some_and(|state| state.len() > 4000) {
        return Err(Error::invalid("state", "is too long"));
    }
    let has = |scope: &str| asked.scope.split(' ').any(|asked| asked == scope);
    let unnamed = if HOST_SCOPES.into_iter().any(has) && !SCOPES.into_iter().any(has) {
        HOST_AUDIENCE
    } else {
        ""
    };
    let audience =
        asked.resource.map_or(Some(unnamed), |resource| oauth_audience(maitre, &resource));
    let request = OAuthRequest {
        client_id: asked.client_id,
        redirect_uri,
        state: asked.state,
        code_challenge: asked.code_challenge,
        audience: audience.unwrap_or_default().into(),
    };
    let error = match () {
        () if asked.response_type != "code" => "unsupported_response_type",
        () if asked.code_challenge_method != "S256" || request.code_challenge.len() != 43 => {
            "invalid_request"
        }
        () if audience.is_none() => "invalid_target",
        () => {
            let (scopes, page) = if request.audience == HOST_AUDIENCE {
                (HOST_SCOPES, "host/authorize")
            } else {
                (SCOPES, "connect")
            };
            let name = client.client_name.unwrap_or_else(|| Name::stored("An unnamed agent"));
            let agent = Agent {
                name,
                read_only: has(scopes[1]) && !has(scopes[0]),
                oauth: Some(request),
                keys: None,
            };
            let start = move |ctx: &mut WriteContext| Ok(start_sign_in(ctx, Some(agent), None)?.0);
            return Ok(maitre
                .url(&format!("/{page}/{}", maitre.perform(actor, "authorize", start).await?)));
        }
    };
    redirect_url(maitre, &request, ("error", error))
}

/// The redirect that ends an authorization: with a code for `connection`, or with `access_denied`
/// if there is none.
pub(crate) fn answer_client(
    ctx: &mut WriteContext,
    request: &OAuthRequest,
    connection: Option<i64>,
) -> Result<String> {
    match connection.map(|id| issue_grant(ctx, id, CODE)).transpose()? {
        Some(code) => redirect_url(ctx.core, request, ("code", &code)),
        None => redirect_url(ctx.core, request, ("error", "access_denied")),
    }
}
