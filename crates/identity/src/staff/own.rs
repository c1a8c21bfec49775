//! What a member of staff needs in order to see and change what is their own.

use maitre_engine::{Email, Rid};
use maitre_runtime::{Caller, Code, Error, Maitre, Result, WriteContext, current_powers};
use maitre_store::tables::staff;

use crate::keys::lock_access;

/// Refuses anybody but a person who works at the venue, and keeps their role from ending until the
/// write has. The write is audited at that venue.
pub fn lock_own_role(ctx: &mut WriteContext, rid: Rid) -> Result<()> {
    lock_access(ctx)?;
    let works_here = ctx.caller.is_staff()
        && ctx.caller.hosts(rid)
        && current_powers(ctx.tx, ctx.caller.id())?.is_some_and(|now| now.hosts(rid));
    if !works_here {
        return Err(Error::new(Code::Forbidden, "This is only for the restaurant's staff."));
    }
    ctx.audit.rid = Some(rid);
    Ok(())
}

pub async fn own_address(maitre: &Maitre, caller: &Caller) -> Result<Email> {
    let id = caller.id().clone();
    let found = maitre.read(move |tx| staff::get(tx, &id)).await?;
    found.map(|person| person.email).ok_or_else(|| Error::not_found("member of staff"))
}
