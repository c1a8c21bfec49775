//! Turns a credential into a caller, and counts the call.

use std::{net::IpAddr, time::Instant};

use jiff::Timestamp;
use maitre_engine::Digest;
use maitre_store::Tx;
use quick_cache::sync::Cache;
use serde::Serialize;

use super::{Actor, Maitre, Quota, WriteContext, cache::TRUSTED_FOR};
use crate::{
    Caller, Code, Error, Result, caller::STAFF_PREFIX, connecting::ACCESS_PREFIX,
    limits::TOKEN_LIFE, secret::digest,
};

pub(crate) const TOKEN_PREFIX: &str = "mt_";

#[derive(Debug)]
pub struct Admission {
    pub caller: Result<Caller>,
    /// None if rate limits are off.
    pub quota: Option<Quota>,
}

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

#[derive(Clone)]
struct Known {
    caller: Caller,
    expires_at: Timestamp,
    checked: Instant,
}

/// Credentials that worked a moment ago.
pub(super) struct Credentials(Cache<Digest, Known>);

impl Credentials {
    pub fn new() -> Credentials {
        Credentials(Cache::new(10_000))
    }

    /// Other nodes follow within a moment, as their copies age.
    pub fn forget(&self) {
        self.0.clear();
    }
}

impl Maitre {
    /// A credential that does not work is refused, and counts against its address.
    /// `path` is where the call came in, since an OAuth token works only at its audience.
    pub async fn admit(
        &self,
        bearer: Option<&str>,
        (address, path): (IpAddr, &str),
        request_id: &str,
    ) -> Admission {
        let found = match bearer {
            Some(bearer) => self.authenticate(bearer, path).await,
            None => Ok(Caller::anonymous(address)),
        };
        let counted = found.as_ref().map_or_else(|_| Caller::anonymous(address), Caller::clone);
        let quota = self.0.limiter.count(&counted, self.now());
        let found = match quota.filter(|quota| quota.exceeded) {
            Some(Quota { limit, reset_seconds, .. }) => {
                let message = format!("The limit is {limit} calls a minute.");
                Err(Error::new(Code::RateLimited, message).retry_after(reset_seconds))
            }
            None => found,
        };
        let caller = match found {
            Ok(caller) => Ok(caller),
            Err(error) => Err(self.finish(error, &counted, request_id).await),
        };
        Admission { caller, quota }
    }

    async fn authenticate(&self, bearer: &str, path: &str) -> Result<Caller> {
        let (name, cache) = (digest(&[bearer.as_bytes()]), &self.0.credentials.0);
        let mut known = cache.get(&name).filter(|known| known.checked.elapsed() < TRUSTED_FOR);
        if known.is_none() {
            let (bearer, checked) = (bearer.to_owned(), Instant::now());
            let found = self
                .blocking(move |core| core.store.read(|tx| look_up(tx, &bearer, &name)))
                .await?;
            known = found.map(|(caller, expires_at)| Known { caller, expires_at, checked });
            known.iter().for_each(|known| cache.insert(name, known.clone()));
        }
        let caller = known.filter(|known| self.now() < known.expires_at).map(|known| known.caller);
        let caller = caller.ok_or_else(|| {
            Error::new(Code::Unauthorized, "That key or token is wrong, expired or revoked.")
        })?;
        match caller.audience() {
            Some(audience) if audience != path => {
                Err(Error::new(Code::Unauthorized, "That token is for another endpoint."))
            }
            _ => Ok(caller),
        }
    }

    /// The client-credentials grant, for a visitor who was admitted by `client_secret`.
    pub async fn issue_token(
        &self,
        actor: &Actor,
        client_id: &str,
        client_secret: &str,
    ) -> Result<Token> {
        let is_own_id = **actor.caller.id() == *client_id;
        let secret = digest(&[client_secret.as_bytes()]);
        let issue = move |ctx: &mut WriteContext| {
            let (token, id) = (ctx.secret(TOKEN_PREFIX), ctx.caller.id());
            if !is_own_id
                || !ctx.tx.insert_token(id, &secret, &token.digest(), ctx.now + TOKEN_LIFE)?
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
        self.perform(actor, "issue_token", issue).await
    }
}

/// Whom a credential stands for, and until when.
fn look_up(tx: &mut Tx, bearer: &str, name: &Digest) -> Result<Option<(Caller, Timestamp)>> {
    Ok(if bearer.starts_with(ACCESS_PREFIX) {
        let Some((connection, until)) = tx.grant(name)? else { return Ok(None) };
        let key = match &connection.agent.keys {
            None => None,
            Some([own, staff]) => match tx.working_key(own)?.zip(tx.working_key(staff)?) {
                // It never has more venues than the staff member has now.
                Some((own, staff)) => Some(maitre_store::Key {
                    venues: own
                        .venues
                        .map(|mut all| {
                            all.retain(|rid| {
                                staff.venues.as_ref().is_none_or(|still| still.contains(rid))
                            });
                            all
                        })
                        .or(staff.venues),
                    ..own
                }),
                None => return Ok(None),
            },
        };
        Some((Caller::connected(connection, key), until))
    } else if bearer.starts_with(TOKEN_PREFIX) {
        let Some((key, until)) = tx.key_with_token(name)? else { return Ok(None) };
        let caller = if key.id.starts_with(STAFF_PREFIX) {
            let roles = tx.session_roles(name, &key.id)?;
            Caller::with_roles(key, roles)
        } else {
            Some(Caller::with_key(key))
        };
        caller.map(|caller| (caller, until))
    } else {
        tx.key_with_secret(name)?.map(|key| (Caller::with_key(key), Timestamp::MAX))
    })
}
