//! What a person or a key may do now, which may be less than when they were admitted.

use maitre_engine::{CallerId, Rid};
use maitre_store::{
    Scope, Staff, Tx,
    tables::{keys, staff},
};

use crate::{caller::Caller, error::Result};

/// A staff member as a caller, with every role that they have joined under any password. None if
/// they have joined none.
pub fn joined_powers(staff: &Staff) -> Option<Caller> {
    let roles = staff.roles.iter().filter(|role| staff.has_joined(role));
    Caller::with_roles(staff.key.clone(), roles.cloned().collect())
}

/// What a person, a key or the operator may do at this moment.
pub fn current_powers(tx: &mut Tx, id: &CallerId) -> Result<Option<Caller>> {
    if id == Caller::operator().id() {
        return Ok(Some(Caller::operator()));
    }
    Ok(match staff::get(tx, id)? {
        Some(staff) => joined_powers(&staff),
        None => keys::get_working(tx, id)?.map(Caller::with_key),
    })
}

/// Whether `id` is a person, an agent or a key that had at least a host's scope, and has lost it at
/// this venue. With no venue, whether it has lost all access. Always false for guests and `book`
/// keys.
pub(crate) fn has_lost_access(tx: &mut Tx, id: &CallerId, rid: Option<Rid>) -> Result<bool> {
    Ok(keys::scope_of(tx, id)? >= Some(Scope::Host)
        && !current_powers(tx, id)?.is_some_and(|now| rid.is_none_or(|rid| now.hosts(rid))))
}
