//! Turns a credential into a caller, and counts the call.

use std::{net::IpAddr, time::Instant};

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{CallerId, Digest};
use maitre_store::AuditEntry;
use quick_cache::sync::Cache;

use super::{Desk, Maitre, Quota, shelves::TRUSTED_FOR};
use crate::{
    Caller, Code, Door, Error, Result,
    secret::{Secret, digest},
};

const TOKEN_PREFIX: &str = "mt_";
const TOKEN_LIFE: SignedDuration = SignedDuration::from_hours(1);

#[derive(Debug)]
pub struct Admission {
    pub caller: Result<Caller>,
    /// None if rate limits are off.
    pub quota: Option<Quota>,
}

#[derive(Debug)]
pub struct Token {
    pub access_token: String,
    pub expires_in_seconds: i64,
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
}

impl Maitre {
    /// A credential that does not work is refused, and counts against its address.
    pub async fn admit(
        &self,
        bearer: Option<&str>,
        address: IpAddr,
        request_id: &str,
    ) -> Admission {
        let found = match bearer {
            Some(bearer) => self.authenticate(bearer).await,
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

    async fn authenticate(&self, bearer: &str) -> Result<Caller> {
        let (name, is_token) = (digest(&[bearer.as_bytes()]), bearer.starts_with(TOKEN_PREFIX));
        let mut known =
            self.0.credentials.0.get(&name).filter(|k| k.checked.elapsed() < TRUSTED_FOR);
        if known.is_none() {
            let look_up = self.blocking(move |core| {
                let checked = Instant::now();
                let found = core.store.read(|tx| match is_token {
                    true => tx.key_with_token(&name),
                    false => Ok(tx.key_with_secret(&name)?.map(|key| (key, Timestamp::MAX))),
                })?;
                Ok(found.map(|(key, expires_at)| Known {
                    caller: Caller::with_key(key),
                    expires_at,
                    checked,
                }))
            });
            known =
                look_up.await?.inspect(|known| self.0.credentials.0.insert(name, known.clone()));
        }
        let message = "That key or token is wrong, expired or revoked.";
        let working = known.filter(|known| self.now() < known.expires_at);
        working.map(|known| known.caller).ok_or_else(|| Error::new(Code::Unauthorized, message))
    }

    /// Makes a revoked or rotated key stop working here at once. Other nodes follow in a moment.
    pub(super) fn forget_credentials(&self) {
        self.0.credentials.0.clear();
    }

    /// The client-credentials grant. `caller` is whom the secret was admitted as.
    pub async fn issue_token(
        &self,
        caller: Caller,
        client_id: &str,
        client_secret: &str,
        request_id: &str,
    ) -> Result<Token> {
        let is_own_id = **caller.id() == *client_id;
        let (secret, request) = (digest(&[client_secret.as_bytes()]), request_id.to_owned());
        let issue = move |desk: &mut Desk| {
            let (token, id): (Secret, &CallerId) = (desk.secret(TOKEN_PREFIX), desk.caller.id());
            if !is_own_id
                || !desk.tx.insert_token(id, &secret, &token.digest(), desk.now + TOKEN_LIFE)?
            {
                return Err(Error::new(Code::Unauthorized, "That client id or secret is wrong."));
            }
            desk.tx.insert_audit(&AuditEntry {
                at: desk.now,
                request_id: request,
                caller: id.clone(),
                door: Door::Rest.name().into(),
                operation: "issue_token".into(),
                rid: None,
                subject: Some(id.to_string()),
                outcome: "ok".into(),
            })?;
            Ok(Token { access_token: token.to_string(), expires_in_seconds: TOKEN_LIFE.as_secs() })
        };
        match self.write(caller.clone(), issue).await.0 {
            Ok(token) => Ok(token),
            Err(error) => Err(self.finish(error, &caller, request_id).await),
        }
    }
}
