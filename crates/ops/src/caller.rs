//! Who is calling, and what that lets them see and do.

use std::{net::IpAddr, sync::Arc};

use maitre_engine::{CallerId, Digest, Reservation, Rid};
use maitre_store::{Key, Scope};

use crate::{
    Access, Code, Effect, Error, Result, Spec,
    secret::{Secret, digest, letter},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Rest,
    Actions,
    Mcp,
    CommandLine,
}

impl Door {
    pub fn name(self) -> &'static str {
        match self {
            Door::Rest => "v2",
            Door::Actions => "api",
            Door::Mcp => "mcp",
            Door::CommandLine => "cli",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Caller(Arc<Identity>);

#[derive(Clone, Debug)]
struct Identity {
    id: CallerId,
    scope: Option<Scope>,
    read_only: bool,
    venues: Option<Vec<Rid>>,
}

impl Caller {
    /// Somebody who can open the database, and so may do anything.
    pub fn operator() -> Caller {
        let id = CallerId::stored("operator");
        Caller(Arc::new(Identity { id, scope: Some(Scope::Admin), read_only: false, venues: None }))
    }

    /// An IPv6 customer has a whole /64, so that is one caller.
    pub(crate) fn anonymous(address: IpAddr) -> Caller {
        let Digest(hash) = match address.to_canonical() {
            IpAddr::V4(address) => digest(&[&address.octets()]),
            IpAddr::V6(address) => digest(&[&address.octets()[..8]]),
        };
        let id: String = "ip_".chars().chain(hash.into_iter().take(12).map(letter)).collect();
        let id = CallerId::stored(id);
        Caller(Arc::new(Identity { id, scope: None, read_only: false, venues: None }))
    }

    pub(crate) fn with_key(Key { id, scope, read_only, venues, .. }: Key) -> Caller {
        Caller(Arc::new(Identity { id, scope: Some(scope), read_only, venues }))
    }

    /// The same caller, unable to change anything.
    pub fn read_only(&self) -> Caller {
        Caller(Arc::new(Identity { read_only: true, ..Identity::clone(&self.0) }))
    }

    pub fn is_read_only(&self) -> bool {
        self.0.read_only
    }

    pub fn has_key(&self) -> bool {
        self.0.scope.is_some()
    }

    pub fn is_host(&self) -> bool {
        self.0.scope >= Some(Scope::Host)
    }

    pub(crate) fn is_admin(&self) -> bool {
        self.0.scope == Some(Scope::Admin)
    }

    pub(crate) fn id(&self) -> &CallerId {
        &self.0.id
    }

    /// The venues that its key is limited to, if it is limited.
    pub(crate) fn venues(&self) -> Option<&[Rid]> {
        self.0.venues.as_deref()
    }

    fn covers(&self, rid: Rid) -> bool {
        self.venues().is_none_or(|venues| venues.contains(&rid))
    }

    pub(crate) fn hosts(&self, rid: Rid) -> bool {
        self.is_host() && self.covers(rid)
    }

    pub(crate) fn manages(&self, reservation: &Reservation, token: Option<&Secret>) -> bool {
        self.hosts(reservation.rid)
            || (self.has_key() && reservation.made_by == self.0.id)
            || token.is_some_and(|token| token.digest() == reservation.manage_digest)
    }

    pub(crate) fn check_may_call(&self, spec: &Spec) -> Result<()> {
        let needed = match spec.access {
            Access::Anyone => None,
            Access::Book => Some(Scope::Book),
            Access::Host => Some(Scope::Host),
            Access::Admin => Some(Scope::Admin),
        };
        match needed {
            Some(_) if !self.has_key() => Err(Error::key_needed()),
            Some(scope) if self.0.scope < needed => {
                Err(Error::new(Code::Forbidden, format!("This needs a key of scope {scope}.")))
            }
            _ if self.0.read_only && spec.effect >= Effect::Writes => {
                Err(Error::new(Code::Forbidden, "This key or connection is read-only."))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn check_covers(&self, rid: Rid) -> Result<()> {
        let refusal = || Error::new(Code::Forbidden, "This key is for other venues.");
        self.covers(rid).then_some(()).ok_or_else(refusal)
    }

    /// Refuses the first of the fields that was sent, unless the caller is the venue's host.
    pub(crate) fn check_host_fields(&self, rid: Rid, fields: &[(&str, bool)]) -> Result<()> {
        match fields.iter().find(|(_, sent)| *sent && !self.hosts(rid)) {
            Some((field, _)) => {
                let message = format!("Only the venue's host may send {field}.");
                Err(Error::new(Code::Forbidden, message).at(*field).hint("Leave that field out."))
            }
            None => Ok(()),
        }
    }
}
