//! Staff access: roles, passwords and invitation links.

use std::collections::BTreeSet;

use maitre_engine::{CallerId, Line, Rid};

use crate::{Key, Scope};

/// Stands for every venue, in a column that otherwise holds one venue's rid.
pub const EVERY_VENUE: Rid = Rid(0);

pub type PasswordId = Line<64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Role {
    /// None for every venue.
    pub rid: Option<Rid>,
    pub scope: Scope,
    /// The only password that signs in to this role.
    pub password: PasswordId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Password {
    pub id: PasswordId,
    /// An argon2 hash. None until the invitation is accepted.
    pub hash: Option<String>,
    /// Who was shown the link that sets this password, and so may know it. None if the link was
    /// mailed.
    pub shown_to: Option<Inviter>,
}

/// Somebody who was shown a link to choose another's password.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inviter {
    pub id: CallerId,
    /// The venues that they managed at the time. None for all.
    pub venues: Option<Vec<Rid>>,
}

/// A link to choose a password.
#[derive(Clone, Debug, Default)]
pub struct StaffLink {
    /// None for the first owner, who has no account yet.
    pub staff: Option<CallerId>,
    /// The password that the link sets. None means that it replaces all of the person's passwords.
    pub password: Option<PasswordId>,
    /// Who was shown the link. None if it was mailed.
    pub shown_to: Option<Inviter>,
}

impl Role {
    /// Whether the role applies at the venue `rid`, or at every venue if `rid` is None.
    pub fn covers(&self, rid: Option<Rid>) -> bool {
        self.rid.is_none() || self.rid == rid
    }
}

impl Key {
    /// The same key, with the highest scope and all the venues of `roles`.
    pub fn with_access_of(self, roles: &[Role]) -> Key {
        let venues: Option<BTreeSet<Rid>> = roles.iter().map(|role| role.rid).collect();
        let scope = roles.iter().map(|role| role.scope).max().unwrap_or(Scope::Host);
        Key { scope, venues: venues.map(Vec::from_iter), ..self }
    }
}
