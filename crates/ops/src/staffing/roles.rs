//! Giving and lowering roles.
//!
//! Whoever is shown an invitation's link can choose the password themselves. So a password opens
//! a new role only if it was chosen by a mailed link, or if the inviter could give that role too.

use maitre_engine::{CallerId, Rid};
use maitre_store::{Inviter, Password, PasswordId, Role, Scope, Staff, Tx};

use crate::{Caller, Result, runtime::WriteContext, secret::random_id};

/// Each venue of a list, or for no list one None, which is every venue.
pub(crate) fn places(venues: Option<&[Rid]>) -> Vec<Option<Rid>> {
    venues.map_or(vec![None], |venues| venues.iter().copied().map(Some).collect())
}

/// All that a person may do, with one password or another. None if that is nothing.
pub(super) fn joined_powers(staff: &Staff) -> Option<Caller> {
    let roles = staff.roles.iter().filter(|role| staff.has_joined(role));
    Caller::with_roles(staff.key.clone(), roles.cloned().collect())
}

/// What a person, a key or the operator may do at this moment.
pub(crate) fn current_powers(tx: &mut Tx, id: &CallerId) -> Result<Option<Caller>> {
    if id == Caller::operator().id() {
        return Ok(Some(Caller::operator()));
    }
    Ok(match tx.staff(id)? {
        Some(staff) => joined_powers(&staff),
        None => tx.working_key(id)?.map(Caller::with_key),
    })
}

/// Whether `id` is a person, an agent or a key that could work the book, and no longer can at this
/// venue, or with None at any. It is false for guests and `book` keys.
pub(crate) fn has_lost_access(tx: &mut Tx, id: &CallerId, rid: Option<Rid>) -> Result<bool> {
    Ok(tx.scope_of(id)? >= Some(Scope::Host)
        && !current_powers(tx, id)?.is_some_and(|now| rid.is_none_or(|rid| now.hosts(rid))))
}

/// Whether the password of one of these roles may be known to a former manager of its venue.
pub(crate) fn inviter_has_left(tx: &mut Tx, staff: &Staff, roles: &[Role]) -> Result<bool> {
    for role in roles {
        let password = staff.passwords.iter().find(|password| password.id == role.password);
        // Format 1 may not have recorded the inviter, and the operator never leaves.
        let inviter = password.and_then(|password| password.shown_to.as_ref());
        if let Some(inviter) = inviter.filter(|inviter| inviter.id.starts_with("key_"))
            && !current_powers(tx, &inviter.id)?
                .is_some_and(|by| by.governs_at(role.scope, role.rid))
        {
            return Ok(true);
        }
    }
    Ok(false)
}

impl WriteContext<'_, '_> {
    /// The caller, as somebody who is about to be shown a link.
    pub(crate) fn inviter(&self) -> Inviter {
        Inviter { id: self.caller.id().clone(), venues: self.caller.venues().map(Vec::from) }
    }

    pub(crate) fn new_password_id(&self) -> PasswordId {
        PasswordId::stored(random_id::<16>("pw_", &*self.core.entropy))
    }

    /// Raises the person to `scope` at each place where they have less. Gives the password that
    /// they must choose, if one of the new roles cannot go with a password that they have.
    pub(crate) fn give_roles(
        &mut self,
        staff: &mut Staff,
        scope: Scope,
        places: &[Option<Rid>],
    ) -> Result<Option<PasswordId>> {
        let to_choose = self.new_password_id();
        for &rid in places {
            let (joined, waiting): (Vec<_>, Vec<_>) =
                staff.roles.iter().cloned().partition(|role| staff.has_joined(role));
            // This invitation replaces an earlier one to the same place, and offers no less.
            let earlier = waiting.iter().filter(|role| role.rid == rid);
            let scope = (earlier.clone().map(|role| role.scope))
                .filter(|&offered| self.caller.governs_at(offered, rid))
                .fold(scope, Scope::max);
            if joined.iter().any(|role| role.covers(rid) && role.scope >= scope) {
                continue;
            }
            let password = self.trusted_password(staff, scope, rid)?;
            let new = Role { rid, scope, password: password.unwrap_or_else(|| to_choose.clone()) };
            staff.roles.retain(|old| {
                let is_replaced = old.password == new.password || waiting.contains(old);
                !(is_replaced && new.covers(old.rid) && old.scope <= scope)
            });
            staff.roles.push(new);
        }
        let shown_to = Some(self.inviter());
        staff.passwords.push(Password { id: to_choose.clone(), hash: None, shown_to });
        Ok(Some(to_choose).filter(|id| staff.roles.iter().any(|role| role.password == *id)))
    }

    /// One of the person's passwords by which nobody else could gain from this role.
    fn trusted_password(
        &mut self,
        staff: &Staff,
        scope: Scope,
        rid: Option<Rid>,
    ) -> Result<Option<PasswordId>> {
        for password in staff.passwords.iter().filter(|password| password.hash.is_some()) {
            let is_trusted = match &password.shown_to {
                None => true,
                Some(Inviter { id, venues }) => {
                    let managed = places(venues.as_deref());
                    (managed.contains(&None) || managed.contains(&rid))
                        && current_powers(self.tx, id)?.is_some_and(|by| by.governs_at(scope, rid))
                }
            };
            if is_trusted {
                return Ok(Some(password.id.clone()));
            }
        }
        Ok(None)
    }

    /// Lowers the person to `scope` at each place where they have more, and the caller may say so.
    /// A role at every venue is narrowed to these places.
    pub(crate) fn lower_roles(&self, staff: &mut Staff, scope: Scope, places: &[Option<Rid>]) {
        let lower = |role: &Role| {
            let lowered = |rid| Role { rid, scope: role.scope.min(scope), ..role.clone() };
            match role.rid {
                _ if !self.caller.governs_at(role.scope, role.rid) => vec![role.clone()],
                None => places.iter().copied().map(lowered).collect(),
                rid if places.contains(&rid) || places.contains(&None) => vec![lowered(rid)],
                _ => vec![role.clone()],
            }
        };
        staff.roles = staff.roles.iter().flat_map(lower).collect();
    }
}
