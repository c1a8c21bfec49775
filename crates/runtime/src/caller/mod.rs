//! Who is calling, and how they pay.

pub(crate) mod permissions;

use std::{net::IpAddr, sync::Arc};

use maitre_engine::{CallerId, Digest, DinerId, Name, Rid};
use maitre_store::{Connection, Key, Role, Scope};

use crate::{
    error::{Error, Result, code::Code},
    secret::{base32_char, digest},
};

/// Begins the id of a caller who has no key. A hash of their address follows it.
pub const ANONYMOUS_PREFIX: &str = "ip_";
const DINER_PREFIX: &str = "diner_";
/// The prefix of the id of a key that an agent got by registering itself.
pub const OPEN_PREFIX: &str = "open_";
/// The prefix of the id of a member of staff.
pub const STAFF_PREFIX: &str = "key_staff_";

#[derive(Clone, Debug)]
pub struct Caller(Arc<Identity>);

#[derive(Clone, Debug)]
struct Identity {
    id: CallerId,
    name: Option<Name>,
    /// The only path at which the caller's token works. Empty if it works at any.
    audience: String,
    scope: Option<Scope>,
    read_only: bool,
    venues: Option<Vec<Rid>>,
    /// A staff member's roles, whose scope differs by venue. With roles, `scope` is the highest of
    /// them, and `venues` has all of their venues.
    roles: Vec<Role>,
    connection: Option<Connection>,
    funds: Funds,
    /// Whom the audit log names in place of this caller.
    acts_for: Option<CallerId>,
}

/// How the caller pays for priced calls.
#[derive(Clone, Debug, Default)]
enum Funds {
    #[default]
    Credit,
    /// An x402 payment, as it was sent.
    Payment(serde_json::Value),
    None,
    /// The call is free, because a door makes it as a step towards what the caller asked for.
    Unbilled,
}

impl Identity {
    fn named(id: impl Into<String>) -> Identity {
        let id = CallerId::stored(id);
        let (name, audience, scope, read_only, venues, roles, connection, funds) =
            Default::default();
        Identity {
            id,
            name,
            audience,
            scope,
            read_only,
            venues,
            roles,
            connection,
            funds,
            acts_for: None,
        }
    }
}

/// The diner that a caller's id names, if it names one.
pub fn diner_id_of(id: &CallerId) -> Option<DinerId> {
    id.strip_prefix(DINER_PREFIX)?.parse().ok().map(DinerId)
}

/// The id under which a diner's agents call.
pub fn id_of_diner(diner: DinerId) -> CallerId {
    CallerId::stored(format!("{DINER_PREFIX}{diner}"))
}

impl Caller {
    /// Somebody who can open the database, and so may do anything.
    pub fn operator() -> Caller {
        Caller(Arc::new(Identity { scope: Some(Scope::Admin), ..Identity::named("operator") }))
    }

    /// The caller that records what the card processor reports. The audit log names `payer` if
    /// there is one. This caller is not staff, so the venue is mailed about its bookings.
    pub fn processor(payer: Option<CallerId>) -> Caller {
        let processor = Identity::named("processor");
        Caller(Arc::new(Identity { scope: Some(Scope::Book), acts_for: payer, ..processor }))
    }

    pub(crate) fn text_service() -> Caller {
        Caller(Arc::new(Identity::named("text")))
    }

    /// The caller that books for a waiting party. It has its maker's quotas, and is not staff.
    pub fn waiting(maker: &CallerId) -> Caller {
        let has_no_key = [ANONYMOUS_PREFIX, DINER_PREFIX].iter().any(|it| maker.starts_with(it));
        let scope = (!has_no_key).then_some(Scope::Book);
        Caller(Arc::new(Identity { scope, ..Identity::named(&**maker) }))
    }

    /// A caller with no credential, known by its address. An IPv6 customer has a whole /64, so that
    /// counts as one caller.
    pub fn anonymous(address: IpAddr) -> Caller {
        Caller::known_only_by(match address.to_canonical() {
            IpAddr::V4(address) => digest(&[&address.octets()]),
            IpAddr::V6(address) => digest(&[&address.octets()[..8]]),
        })
    }

    /// A caller with no rights, whose limits are counted under this hash.
    pub(crate) fn known_only_by(Digest(hash): Digest) -> Caller {
        let id: String =
            ANONYMOUS_PREFIX.chars().chain(hash.into_iter().take(12).map(base32_char)).collect();
        Caller(Arc::new(Identity::named(id)))
    }

    pub fn with_key(Key { id, name, scope, read_only, venues, .. }: Key) -> Caller {
        Caller(Arc::new(Identity {
            name,
            scope: Some(scope),
            read_only,
            venues,
            ..Identity::named(&*id)
        }))
    }

    /// A member of staff. None if they have no role.
    pub fn with_roles(key: Key, roles: Vec<Role>) -> Option<Caller> {
        let summed_up = Identity::clone(&Caller::with_key(key.with_access_of(&roles)).0);
        (!roles.is_empty()).then(|| Caller(Arc::new(Identity { roles, ..summed_up })))
    }

    /// The same caller, without the venues at which it is only a host. Operations that need a
    /// manager run as this caller.
    pub fn as_manager(&self) -> Caller {
        if self.0.roles.is_empty() || !self.is_manager() {
            return self.clone();
        }
        let mut roles = self.0.roles.clone();
        roles.retain(|role| role.scope >= Scope::Manager);
        let venues = roles.iter().map(|role| role.rid).collect();
        Caller(Arc::new(Identity { roles, venues, ..Identity::clone(&self.0) }))
    }

    /// An agent that a diner or a host has connected. All of a diner's agents are one caller, with
    /// one set of limits. A host's agent acts through `key`.
    pub fn connected(connection: Connection, key: Option<Key>) -> Caller {
        let audience = connection
            .agent
            .oauth
            .as_ref()
            .map(|request| request.audience.clone())
            .unwrap_or_default();
        let identity = match key {
            Some(key) => Identity::clone(&Caller::with_key(key).0),
            None => Identity {
                name: Some(connection.agent.name.clone()),
                connection: Some(connection.clone()),
                ..Identity::named(&*id_of_diner(connection.diner))
            },
        };
        Caller(Arc::new(Identity { audience, ..identity }))
    }

    /// The same caller, unable to change anything.
    pub fn read_only(&self) -> Caller {
        Caller(Arc::new(Identity { read_only: true, ..Identity::clone(&self.0) }))
    }

    fn with_funds(&self, funds: Funds) -> Caller {
        Caller(Arc::new(Identity { funds, ..Identity::clone(&self.0) }))
    }

    pub fn paying(&self, payment: serde_json::Value) -> Caller {
        self.with_funds(Funds::Payment(payment))
    }

    pub fn unbilled(&self) -> Caller {
        self.with_funds(Funds::Unbilled)
    }

    pub fn without_funds(&self) -> Caller {
        self.with_funds(Funds::None)
    }

    pub fn payment(&self) -> Option<&serde_json::Value> {
        if let Funds::Payment(payment) = &self.0.funds { Some(payment) } else { None }
    }

    pub fn is_unbilled(&self) -> bool {
        matches!(self.0.funds, Funds::Unbilled)
    }

    pub fn has_credit(&self) -> bool {
        self.has_key() && matches!(self.0.funds, Funds::Credit)
    }

    /// Whether a person gave the caller its key. Such a caller gets the higher limits.
    pub fn is_vouched_for(&self) -> bool {
        self.has_key() && !self.0.id.starts_with(OPEN_PREFIX)
    }

    pub fn has_key(&self) -> bool {
        self.0.scope.is_some()
    }

    /// Whether the caller sent no credential, and so cannot be told from others at its address.
    pub fn is_anonymous(&self) -> bool {
        !self.has_key() && self.0.connection.is_none()
    }

    pub fn is_staff(&self) -> bool {
        self.0.id.starts_with(STAFF_PREFIX)
    }

    /// The name of the caller's key, or the name that a diner's agent claims.
    pub fn name(&self) -> Option<&Name> {
        self.0.name.as_ref()
    }

    pub fn id(&self) -> &CallerId {
        &self.0.id
    }

    pub(crate) fn audited_id(&self) -> &CallerId {
        self.0.acts_for.as_ref().unwrap_or(&self.0.id)
    }

    pub fn connection(&self) -> Result<&Connection> {
        self.0.connection.as_ref().ok_or_else(|| {
            let code = if self.has_key() { Code::Forbidden } else { Code::Unauthorized };
            let hint = "Call start_connection, give the diner its link, and send the token from \
                        poll_connection as connection_token. Or sign in through OAuth.";
            Error::new(code, "This needs a diner's connection.").hint(hint)
        })
    }

    /// The only path at which the caller's token works, or None if it works at any.
    pub fn audience(&self) -> Option<&str> {
        Some(&*self.0.audience).filter(|path| !path.is_empty())
    }
}

/// The venues of a list, one by one. No list gives a single None, which stands for every venue.
pub fn each_venue(venues: Option<&[Rid]>) -> Vec<Option<Rid>> {
    venues.map_or(vec![None], |venues| venues.iter().copied().map(Some).collect())
}
