//! Giving and lowering roles.
//!
//! Whoever is shown an invitation's link can choose the password themselves. So a password opens
//! a new role only if it was chosen by a mailed link, or if the inviter could give that role too.

use maitre_engine::Rid;
use maitre_runtime::{Result, WriteContext, current_powers, each_venue, random_id};
use maitre_store::{Inviter, Password, PasswordId, Role, Scope, Staff, Tx};

/// Whether the password of one of these roles may be known to a former manager of its venue.
pub(crate) fn inviter_has_left(tx: &mut Tx, staff: &Staff, roles: &[Role]) -> Result<bool> {
    for role in roles {
        let password = staff.passwords.iter().find(|password| password.id == role.password);
        // Database format 1 may not have recorded the inviter, and the operator cannot be removed.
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

/// The caller, recorded as the person who is shown an invitation's link.
pub(crate) fn caller_as_inviter(ctx: &WriteContext) -> Inviter {
    Inviter { id: ctx.caller.id().clone(), venues: ctx.caller.venues().map(Vec::from) }
}

pub(crate) fn new_password_id(ctx: &WriteContext) -> PasswordId {
    PasswordId::stored(random_id::<16>("pw_", &*ctx.core.entropy))
}

/// Raises the person to `scope` at each of `places` where they have less. A place is a venue, or
/// None for every venue. Returns the id of a password that they must choose, if a new role cannot
/// use one that they have.
pub(crate) fn give_roles(
    ctx: &mut WriteContext,
    staff: &mut Staff,
    scope: Scope,
    places: &[Option<Rid>],
) -> Result<Option<PasswordId>> {
    let to_choose = new_password_id(ctx);
    for &rid in places {
        let (joined, waiting): (Vec<_>, Vec<_>) =
            staff.roles.iter().cloned().partition(|role| staff.has_joined(role));
        // This invitation replaces an earlier one to the same place, and offers no less.
        let earlier = waiting.iter().filter(|role| role.rid == rid);
        let scope = (earlier.clone().map(|role| role.scope))
            .filter(|&offered| ctx.caller.governs_at(offered, rid))
            .fold(scope, Scope::max);
        if joined.iter().any(|role| role.covers(rid) && role.scope >= scope) {
            continue;
        }
        let password = trusted_password(ctx, staff, scope, rid)?;
        let new = Role { rid, scope, password: password.unwrap_or_else(|| to_choose.clone()) };
        staff.roles.retain(|old| {
            let is_replaced = old.password == new.password || waiting.contains(old);
            !(is_replaced && new.covers(old.rid) && old.scope <= scope)
        });
        staff.roles.push(new);
    }
    let shown_to = Some(caller_as_inviter(ctx));
    staff.passwords.push(Password { id: to_choose.clone(), hash: None, shown_to });
    Ok(Some(to_choose).filter(|id| staff.roles.iter().any(|role| role.password == *id)))
}

/// One of the person's passwords that may open this role: nobody who may know it would gain access
/// by that.
fn trusted_password(
    ctx: &mut WriteContext,
    staff: &Staff,
    scope: Scope,
    rid: Option<Rid>,
) -> Result<Option<PasswordId>> {
    for password in staff.passwords.iter().filter(|password| password.hash.is_some()) {
        let is_trusted = match &password.shown_to {
            None => true,
            Some(Inviter { id, venues }) => {
                let managed = each_venue(venues.as_deref());
                (managed.contains(&None) || managed.contains(&rid))
                    && current_powers(ctx.tx, id)?.is_some_and(|by| by.governs_at(scope, rid))
            }
        };
        if is_trusted {
            return Ok(Some(password.id.clone()));
        }
    }
    Ok(None)
}

/// Lowers the person to `scope` at each of `places` where they have more, if the caller manages
/// that role. A role at every venue is narrowed to `places`.
pub(crate) fn lower_roles(
    ctx: &WriteContext,
    staff: &mut Staff,
    scope: Scope,
    places: &[Option<Rid>],
) {
    let lower = |role: &Role| {
        let lowered = |rid| Role { rid, scope: role.scope.min(scope), ..role.clone() };
        match role.rid {
            _ if !ctx.caller.governs_at(role.scope, role.rid) => vec![role.clone()],
            None => places.iter().copied().map(lowered).collect(),
            rid if places.contains(&rid) || places.contains(&None) => vec![lowered(rid)],
            _ => vec![role.clone()],
        }
    };
    staff.roles = staff.roles.iter().flat_map(lower).collect();
}
