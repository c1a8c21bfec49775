//! OAuth 2.1 for MCP clients: authorization codes with PKCE, and refresh tokens that rotate.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jiff::SignedDuration;
use maitre_engine::Name;
use maitre_store::{Agent, OAuthRequest};
use serde::Deserialize;
use sha2::{Digest as _, Sha256};
use url::Url;

use super::ACCESS_PREFIX;
use crate::{
    Error, Maitre, Result, Token, Visit,
    runtime::{Core, Desk},
    secret::digest,
};

/// All that a diner may do, and only the reading of it.
pub const SCOPES: [&str; 2] = ["diner", "diner:read"];

/// The whole server, and each MCP endpoint for diners.
const AUDIENCES: [&str; 4] = ["", "/mcp", "/mcp/diner", "/mcp/concierge"];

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

impl Core {
    /// The path that a resource indicator names on this server.
    fn audience(&self, resource: &str) -> Option<&'static str> {
        let mut url = Url::parse(resource).ok()?;
        url.set_query(None);
        AUDIENCES.into_iter().find(|path| self.url(path) == url.as_str().trim_end_matches('/'))
    }

    /// The client's address, with an answer and this server's name (RFC 9207).
    fn reply_to(&self, request: &OAuthRequest, answer: (&str, &str)) -> Result<String> {
        let mut url = Url::parse(&request.redirect_uri).map_err(Error::internal)?;
        let (state, issuer) =
            (request.state.as_deref().map(|state| ("state", state)), self.url(""));
        url.query_pairs_mut().extend_pairs([answer, ("iss", &issuer)].into_iter().chain(state));
        Ok(url.into())
    }
}

impl Maitre {
    /// Where to send the browser: to the sign-in page, or back with an error. It fails only if the
    /// client or its address cannot be trusted with one.
    pub async fn authorize(&self, visit: &Visit, asked: Authorization) -> Result<String> {
        let client = self.client(&asked.client_id).await?;
        let only = client.redirect_uris.first().filter(|_| client.redirect_uris.len() == 1);
        let redirect_uri =
            asked.redirect_uri.or(only.map(ToString::to_string)).filter(|uri| client.allows(uri));
        let redirect_uri = redirect_uri
            .ok_or_else(|| Error::invalid("redirect_uri", "is not one of the client's"))?;
        if asked.state.as_ref().is_some_and(|state| state.len() > 4000) {
            return Err(Error::invalid("state", "is too long"));
        }
        let audience = asked.resource.map_or(Some(""), |resource| self.0.audience(&resource));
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
                let has = |scope| asked.scope.split(' ').any(|asked| asked == scope);
                let name = client.client_name.unwrap_or_else(|| Name::stored("An unnamed agent"));
                let agent = Agent {
                    name,
                    read_only: has(SCOPES[1]) && !has(SCOPES[0]),
                    oauth: Some(request),
                };
                let start = move |desk: &mut Desk| Ok(desk.start_sign_in(Some(agent), None)?.0);
                return Ok(self
                    .0
                    .url(&format!("/connect/{}", self.perform(visit, "authorize", start).await?)));
            }
        };
        self.0.reply_to(&request, ("error", error))
    }

    /// A code or refresh token that is used twice has been stolen, and its connection is ended.
    pub async fn redeem(&self, visit: &Visit, grant: Grant) -> Result<Token> {
        let token = self.perform(visit, "redeem_grant", move |desk| desk.redeem(&grant)).await?;
        token.ok_or_else(|| Error::invalid("grant", "is wrong, expired or already used"))
    }

    /// Ends the connection that a token belongs to. An unknown token is no error (RFC 7009).
    pub async fn revoke(&self, visit: &Visit, token: &str) -> Result<()> {
        let token = digest(&[token.as_bytes()]);
        let revoke = move |desk: &mut Desk| match desk.tx.grant(&token)? {
            Some((connection, _)) => desk.end_connection(connection.diner, connection.id),
            None => Ok(()),
        };
        self.perform(visit, "revoke_token", revoke).await
    }
}

impl Desk<'_, '_> {
    /// Answers with a code for the connection, or if there is none, says that the diner refused.
    pub(super) fn answer_client(
        &mut self,
        request: &OAuthRequest,
        connection: Option<i64>,
    ) -> Result<String> {
        match connection.map(|id| self.grant(id, CODE)).transpose()? {
            Some(code) => self.core.reply_to(request, ("code", &code)),
            None => self.core.reply_to(request, ("error", "access_denied")),
        }
    }

    pub(crate) fn grant(
        &mut self,
        connection: i64,
        (prefix, life): (&str, SignedDuration),
    ) -> Result<String> {
        let secret = self.secret(prefix);
        self.tx.insert_grant(&secret.digest(), connection, self.now + life)?;
        Ok(secret.to_string())
    }

    fn redeem(&mut self, grant: &Grant) -> Result<Option<Token>> {
        let is_code = grant.grant_type == "authorization_code";
        let (secret, prefix) =
            if is_code { (&grant.code, CODE.0) } else { (&grant.refresh_token, REFRESH.0) };
        let name = digest(&[secret.as_bytes()]);
        let found = self
            .tx
            .grant(&name)?
            .filter(|(_, until)| secret.starts_with(prefix) && self.now < *until);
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
        let is_granted = |path: &str| request.audience.is_empty() || request.audience == path;
        if grant
            .resource
            .as_ref()
            .is_some_and(|named| !self.core.audience(named).is_some_and(is_granted))
        {
            return Err(Error::invalid("resource", "is not the one that the diner approved"));
        }
        self.about.subject = Some(format!("connection {}", connection.id));
        if self.tx.use_grant(&name)? > 1 {
            return self.end_connection(connection.diner, connection.id).map(|()| None);
        }
        Ok(Some(Token {
            access_token: self.grant(connection.id, ACCESS)?,
            token_type: "Bearer",
            expires_in: ACCESS.1.as_secs(),
            refresh_token: Some(self.grant(connection.id, REFRESH)?),
            scope: Some(SCOPES[usize::from(connection.agent.read_only)]),
        }))
    }
}
