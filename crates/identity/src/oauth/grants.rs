//! Codes and tokens: issuing them, exchanging them and revoking them.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jiff::SignedDuration;
use maitre_runtime::{
    ACCESS_PREFIX, Actor, Error, Maitre, Result, WriteContext, digest, hash_secret,
    limits::REFRESH_GRACE,
};
use maitre_store::{
    Agent, OAuthRequest,
    tables::{connections, keys},
};
use serde::Deserialize;
use sha2::{Digest as _, Sha256};

use crate::{
    keys::tokens::Token,
    oauth::{HOST_AUDIENCE, HOST_SCOPES, SCOPES, oauth_audience},
    sign_ins::end_connection,
};

pub(crate) const CODE: GrantKind = GrantKind { prefix: "mc_", life: SignedDuration::from_mins(5) };
const ACCESS: GrantKind = GrantKind { prefix: ACCESS_PREFIX, life: SignedDuration::from_hours(1) };
const REFRESH: GrantKind = GrantKind { prefix: "mr_", life: SignedDuration::from_hours(90 * 24) };

/// A kind of code or token: how its secret begins, and how long it works.
pub(crate) struct GrantKind {
    pub prefix: &'static str,
    pub life: SignedDuration,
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

/// Exchanges a code or a refresh token for new tokens. One that is used twice counts as stolen, and
/// its connection is ended. Clients do send several refreshes at once, so each refresh within
/// `REFRESH_GRACE` gets tokens of its own.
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

pub(crate) fn issue_grant(
    ctx: &mut WriteContext,
    connection: i64,
    GrantKind { prefix, life }: GrantKind,
) -> Result<String> {
    let secret = ctx.secret(prefix);
    connections::insert_grant(ctx.tx, &secret.digest(), connection, ctx.now + life)?;
    Ok(secret.to_string())
}

/// Whether this is a host agent whose key has been revoked, or whose approver has been removed.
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
        if is_code { (&grant.code, CODE.prefix) } else { (&grant.refresh_token, REFRESH.prefix) };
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
        expires_in: ACCESS.life.as_secs(),
        refresh_token: Some(refresh_token),
        scope: Some(
            connection.agent.keys.map_or(SCOPES, |_| HOST_SCOPES)
                [usize::from(connection.agent.read_only)],
        ),
    }))
}
