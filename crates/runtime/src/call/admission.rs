//! Turns a credential into a caller, and counts the call.

use std::{net::IpAddr, time::Instant};

use jiff::Timestamp;
use maitre_engine::Digest;
use maitre_store::{
    Tx,
    tables::{connections, keys, staff},
};
use quick_cache::sync::Cache;

use crate::{
    bounded_cache::cache_of,
    cache::TRUSTED_FOR,
    call::limiter::Quota,
    caller::{Caller, STAFF_PREFIX},
    error::{Error, Result, code::Code},
    maitre::Maitre,
    secret::digest,
};

/// The prefix of a token from client credentials, and of a staff session.
pub const TOKEN_PREFIX: &str = "mt_";
/// The prefix of the token of an agent that a diner or a host has connected.
pub const ACCESS_PREFIX: &str = "md_";
/// The prefix of the token of a browser at which staff have signed in. It has no rights, but at the
/// host stand it has limits of its own, apart from those of the guests who share its address.
pub const DEVICE_PREFIX: &str = "mv_";
const HOST_STAND: &str = "/host";

#[derive(Debug)]
pub struct Admission {
    pub caller: Result<Caller>,
    /// None if rate limits are off.
    pub quota: Option<Quota>,
}

#[derive(Clone)]
struct CachedCredential {
    caller: Caller,
    expires_at: Timestamp,
    checked: Instant,
}

/// Credentials that worked a moment ago.
pub(crate) struct Credentials(Cache<Digest, CachedCredential>);

impl Credentials {
    pub(crate) fn new() -> Credentials {
        Credentials(cache_of(10_000))
    }

    /// Empties this node's cache. Other nodes' entries expire within `TRUSTED_FOR`.
    pub(crate) fn forget(&self) {
        self.0.clear();
    }
}

impl Maitre {
    /// Authenticates a call and counts it against the rate limit. A credential that does not work
    /// is refused, and counts against its address. `path` is where the call came in, since an OAuth
    /// token works only at its audience.
    pub async fn admit(
        &self,
        bearer: Option<&str>,
        (address, path): (IpAddr, &str),
        request_id: &str,
    ) -> Admission {
        let is_at_stand = path.starts_with(HOST_STAND);
        let credential = match bearer {
            Some(bearer) if bearer.starts_with(DEVICE_PREFIX) && !is_at_stand => Some(Ok(None)),
            Some(bearer) => Some(self.credential(bearer).await),
            None => None,
        };
        let now = self.now();
        let found = match credential {
            Some(credential) => credential.and_then(|known| authenticate(known, path, now)),
            None => Ok(Caller::anonymous(address)),
        };
        let quota = match &found {
            Ok(caller) => self.limiter.count(caller, is_at_stand, now),
            Err(_) => self.limiter.count(&Caller::anonymous(address), is_at_stand, now),
        };
        let found = match quota.filter(|quota| quota.exceeded) {
            Some(Quota { limit, reset_seconds, .. }) => {
                let message = format!("The limit is {limit} calls a minute.");
                Err(Error::new(Code::RateLimited, message).retry_after(reset_seconds))
            }
            None => found,
        };
        Admission { caller: found.map_err(|error| error.reported(request_id)), quota }
    }

    /// What a key or a token stands for, from the cache if it was checked a moment ago.
    async fn credential(&self, bearer: &str) -> Result<Option<CachedCredential>> {
        let (hash, cache) = (digest(&[bearer.as_bytes()]), &self.credentials.0);
        if let Some(known) = cache.get(&hash).filter(|known| known.checked.elapsed() < TRUSTED_FOR)
        {
            return Ok(Some(known));
        }
        let (bearer, checked) = (bearer.to_owned(), Instant::now());
        // Boxed, so that a call that is admitted from memory does not pay for this future's size.
        let found = Box::pin(self.read(move |tx| caller_of_credential(tx, &bearer, &hash))).await?;
        let known =
            found.map(|(caller, expires_at)| CachedCredential { caller, expires_at, checked });
        Ok(known.inspect(|known| cache.insert(hash, known.clone())))
    }
}

/// The caller of a credential that works now, and at this path.
fn authenticate(known: Option<CachedCredential>, path: &str, now: Timestamp) -> Result<Caller> {
    let caller = known.filter(|known| now < known.expires_at).map(|known| known.caller);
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

/// The caller that a credential stands for, and when the credential expires.
fn caller_of_credential(
    tx: &mut Tx,
    bearer: &str,
    hash: &Digest,
) -> Result<Option<(Caller, Timestamp)>> {
    Ok(if bearer.starts_with(ACCESS_PREFIX) {
        let Some((connection, until)) = connections::grant(tx, hash)? else { return Ok(None) };
        let key = match &connection.agent.keys {
            None => None,
            Some([own, staff]) => {
                match keys::get_working(tx, own)?.zip(keys::get_working(tx, staff)?) {
                    // A host's agent never has more venues than the staff member has now.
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
                }
            }
        };
        Some((Caller::connected(connection, key), until))
    } else if bearer.starts_with(DEVICE_PREFIX) {
        keys::with_token(tx, hash)?.map(|(_, until)| (Caller::known_only_by(*hash), until))
    } else if bearer.starts_with(TOKEN_PREFIX) {
        let Some((key, until)) = keys::with_token(tx, hash)? else { return Ok(None) };
        let caller = if key.id.starts_with(STAFF_PREFIX) {
            let roles = staff::session_roles(tx, hash, &key.id)?;
            Caller::with_roles(key, roles)
        } else {
            Some(Caller::with_key(key))
        };
        caller.map(|caller| (caller, until))
    } else {
        keys::with_secret(tx, hash)?.map(|key| (Caller::with_key(key), Timestamp::MAX))
    })
}
