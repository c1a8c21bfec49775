//! OAuth 2.1 for MCP clients: authorization codes with PKCE, and refresh tokens that rotate.

pub(crate) mod clients;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jiff::SignedDuration;
use maitre_engine::Name;
use maitre_runtime::{
    ACCESS_PREFIX, Actor, Core, Error, Maitre, Result, WriteContext, digest, hash_secret,
    limits::REFRESH_GRACE,
};
use maitre_store::{
    Agent, OAuthRequest, Scope, SignIn, Step,
    tables::{connections, diners, keys, staff},
};
use serde::Deserialize;
use sha2::{Digest as _, Sha256};
use url::Url;

use crate::{
    diners::sign_in::{
        ConnectedAgent, end_connection, locked_sign_in, sign_in_is_over, start_sign_in,
    },
    keys::{make_key, tokens::Token},
    oauth::clients::oauth_client,
};

/// All that a diner may do, and only the reading of it.
pub const SCOPES: [&str; 2] = ["diner", "diner:read"];
/// The same for the host toolset, which staff approve.
pub const HOST_SCOPES: [&str; 2] = ["host", "host:read"];
pub(crate) const HOST_AUDIENCE: &str = "/mcp/host";
/// The whole server, and each MCP endpoint.
const AUDIENCES: [&str; 5] = ["", "/mcp", "/mcp/diner", "/mcp/concierge", HOST_AUDIENCE];
const CODE: (&str, SignedDuration) = ("mc_", SignedDuration::from_mins(5));
const ACCESS: (&str, SignedDuration) = (ACCESS_PREFIX, SignedDuration::from_hours(1));
const REFRESH: (&str, SignedDuration) = ("mr_", SignedDuration::from_hours(90 * 24));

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

/// A request at the token endpoint, for a code or for a refresh token.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Grant {
    pub client_id: String,
    grant_type: String,
    code: String,
    code_verifier: String,
    redirect_uri: Option<String>,
    refresh_token: String,
    resource: Option<String>,
}

/// The path that a resource indicator names on this server.
fn oauth_audience(core: &Core, resource: &str) -> Option<&'static str> {
    let mut url = Url::parse(resource).ok()?;
    url.set_query(None);
    AUDIENCES.into_iter().find(|path| core.url(path) == url.as_str().trim_end_matches('/'))
}

/// The client's address, with an answer and this server's name (RFC 9207).
fn reply_to(core: &Core, request: &OAuthRequest, answer: (&str, &str)) -> Result<String> {
    let mut url = Url::parse(&request.redirect_uri).map_err(Error::internal)?;
    let (state, issuer) = (request.state.as_deref().map(|state| ("state", state)), core.url(""));
    url.query_pairs_mut().extend_pairs([answer, ("iss", &issuer)].into_iter().chain(state));
    Ok(url.into())
}

/// Where to send the browser: to the sign-in page, or back with an error. It fails only if the
/// client or its address cannot be trusted with one.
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
    reply_to(maitre, &request, ("error", error))
}

/// A code or refresh token that is used twice has been stolen, and its connection is ended. But
/// clients send several refreshes at once, so each within `REFRESH_GRACE` gets tokens of its own.
pub async fn redeem_grant(maitre: &Maitre, actor: &Actor, grant: Grant) -> Result<Token> {
    let token =
        maitre.perform(actor, "redeem_grant", move |ctx| exchange_grant(ctx, &grant)).await?;
    token.ok_or_else(|| Error::invalid("grant", "is wrong, expired or already used"))
}

/// Ends the connection that a token belongs to. An unknown token is no error (RFC 7009).
pub async fn revoke_token(maitre: &Maitre, actor: &Actor, token: &str) -> Result<()> {
    let token = digest(&[token.as_bytes()]);
    let revoke = move |ctx: &mut WriteContext| match connections::grant(ctx.tx, &token)? {
        Some((connection, _)) => end_connection(ctx, connection.diner, connection.id),
        None => Ok(()),
    };
    maitre.perform(actor, "revoke_token", revoke).await
}

/// The agent that asks to work the book.
pub async fn host_agent(maitre: &Maitre, link: &str) -> Result<ConnectedAgent> {
    let (link, now) = (hash_secret(link), maitre.now());
    let found = maitre.read(move |tx| connections::sign_in(tx, &link)).await?;
    for_host(found, now).map(|(_, agent, _)| ConnectedAgent::new(agent, 0, now))
}

/// A staff member's answer to it. It gives where to send their browser.
pub async fn answer_host_agent(
    maitre: &Maitre,
    actor: &Actor,
    link: &str,
    approves: bool,
) -> Result<String> {
    let link = hash_secret(link);
    let answer = move |ctx: &mut WriteContext| {
        let (sign_in, agent, request) = for_host(locked_sign_in(ctx, &link)?, ctx.now)?;
        let staff = staff::get(ctx.tx, ctx.caller.id())?.ok_or_else(Error::key_needed)?;
        connections::put_sign_in(ctx.tx, &SignIn { step: Step::Collected, ..sign_in }, None)?;
        if !approves {
            return answer_client(ctx, &request, None);
        }
        let (key, _) = make_key(
            ctx,
            "key_",
            Some(agent.name.clone()),
            Scope::Host,
            agent.read_only,
            ctx.caller.venues().map(Vec::from),
        )?;
        keys::add_holder(ctx.tx, &key.id, &staff.key.id, true)?;
        ctx.audit_at(key.venues.as_deref());
        ctx.audit.subject = Some(key.id.to_string());
        let (holder, agent) = (
            diners::enrol(ctx.tx, &staff.email)?,
            Agent { keys: Some([key.id, staff.key.id]), ..agent },
        );
        let connection = connections::insert(ctx.tx, holder, &agent, ctx.now)?;
        answer_client(ctx, &request, Some(connection))
    };
    maitre.perform(actor, "decide_connection", answer).await
}

fn for_host(found: Option<SignIn>, now: jiff::Timestamp) -> Result<(SignIn, Agent, OAuthRequest)> {
    let waiting = found
        .filter(|sign_in| sign_in.step == Step::Email && now < sign_in.expires_at)
        .and_then(|sign_in| {
            let agent = sign_in.agent.clone()?;
            agent
                .oauth
                .clone()
                .filter(|request| request.audience == HOST_AUDIENCE)
                .map(|request| (sign_in, agent, request))
        });
    waiting.ok_or_else(sign_in_is_over)
}

/// Answers with a code for the connection, or if there is none, says that the diner refused.
pub(crate) fn answer_client(
    ctx: &mut WriteContext,
    request: &OAuthRequest,
    connection: Option<i64>,
) -> Result<String> {
    match connection.map(|id| issue_grant(ctx, id, CODE)).transpose()? {
        Some(code) => reply_to(ctx.core, request, ("code", &code)),
        None => reply_to(ctx.core, request, ("error", "access_denied")),
    }
}

pub(crate) fn issue_grant(
    ctx: &mut WriteContext,
    connection: i64,
    (prefix, life): (&str, SignedDuration),
) -> Result<String> {
    let secret = ctx.secret(prefix);
    connections::insert_grant(ctx.tx, &secret.digest(), connection, ctx.now + life)?;
    Ok(secret.to_string())
}

/// Whether it is a host's agent that has been removed, or whose member of staff has.
fn has_revoked_key(ctx: &mut WriteContext, agent: &Agent) -> Result<bool> {
    for id in agent.keys.iter().flatten() {
        if keys::get_working(ctx.tx, id)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn exchange_grant(ctx: &mut WriteContext, grant: &Grant) -> Result<Option<Token>> {
    let is_code = grant.grant_type == "authorization_code";
    let (secret, prefix) =
        if is_code { (&grant.code, CODE.0) } else { (&grant.refresh_token, REFRESH.0) };
    let name = digest(&[secret.as_bytes()]);
    let found = connections::grant(ctx.tx, &name)?
        .filter(|(_, until)| secret.starts_with(prefix) && ctx.now < *until);
    let Some((connection, _)) = found else { return Ok(None) };
    let challenge = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&grant.code_verifier));
    let is_its_client = |request: &&OAuthRequest| {
        let same_address =
            grant.redirect_uri.as_ref().is_none_or(|uri| *uri == request.redirect_uri);
        request.client_id == grant.client_id
            && (!is_code || (request.code_challenge == challenge && same_address))
    };
    let Some(request) = connection.agent.oauth.as_ref().filter(is_its_client) else {
        return Ok(None);
    };
    let is_granted = |path: &str| {
        request.audience.is_empty() && path != HOST_AUDIENCE || request.audience == path
    };
    if grant
        .resource
        .as_ref()
        .is_some_and(|named| !oauth_audience(ctx.core, named).is_some_and(is_granted))
    {
        return Err(Error::invalid("resource", "is not the one that the diner approved"));
    }
    ctx.audit.subject = Some(format!("connection {}", connection.id));
    let reusable_until = (!is_code).then(|| ctx.now + REFRESH_GRACE);
    if has_revoked_key(ctx, &connection.agent)?
        || !connections::use_grant(ctx.tx, &name, ctx.now, reusable_until)?
    {
        return end_connection(ctx, connection.diner, connection.id).map(|()| None);
    }
    let refresh_token = issue_grant(ctx, connection.id, REFRESH)?;
    connections::set_replaced_grant(ctx.tx, &hash_secret(&refresh_token), &name)?;
    Ok(Some(Token {
        access_token: issue_grant(ctx, connection.id, ACCESS)?,
        token_type: "Bearer",
        expires_in: ACCESS.1.as_secs(),
        refresh_token: Some(refresh_token),
        scope: Some(
            connection.agent.keys.map_or(SCOPES, |_| HOST_SCOPES)
                [usize::from(connection.agent.read_only)],
        ),
    }))
}
