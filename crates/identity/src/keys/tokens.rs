//! The client-credentials grant: a short-lived token for a key.

use maitre_runtime::{
    Actor, Code, Error, Maitre, Result, TOKEN_PREFIX, WriteContext, digest, limits::TOKEN_LIFE,
};
use maitre_store::tables::keys;
use serde::Serialize;

/// The answer of the token endpoint, by RFC 6749.
#[derive(Debug, Serialize)]
pub struct Token {
    pub access_token: String,
    pub token_type: &'static str,
    pub expires_in: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refresh_token: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scope: Option<&'static str>,
}

/// Issues a token for a key. `actor` must have been authenticated with `client_secret`.
pub async fn issue_token(
    maitre: &Maitre,
    actor: &Actor,
    client_id: &str,
    client_secret: &str,
) -> Result<Token> {
    let is_own_id = **actor.caller.id() == *client_id;
    let secret = digest(&[client_secret.as_bytes()]);
    let issue = move |ctx: &mut WriteContext| {
        let (token, id) = (ctx.secret(TOKEN_PREFIX), ctx.caller.id());
        if !is_own_id
            || !keys::insert_token(ctx.tx, id, &secret, &token.digest(), ctx.now + TOKEN_LIFE)?
        {
            return Err(Error::new(Code::Unauthorized, "That client id or secret is wrong."));
        }
        ctx.audit.subject = Some(id.to_string());
        let (access_token, expires_in) = (token.to_string(), TOKEN_LIFE.as_secs());
        Ok(Token {
            access_token,
            token_type: "Bearer",
            expires_in,
            refresh_token: None,
            scope: None,
        })
    };
    maitre.perform(actor, "issue_token", issue).await
}
