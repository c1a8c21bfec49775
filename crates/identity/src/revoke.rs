//! Ending a key, or removing somebody from the staff.

use maitre_engine::{CallerId, Flag, List, Name};
use maitre_runtime::{
    Access, Caller, Code, Command, Effect, Error, Operation, Result, Spec, VenueRef, WriteContext,
};
use maitre_store::{
    Key, Role, Staff,
    tables::{keys, staff},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    handover::{Handover, hand_over, hand_over_roles},
    keys::{KeyView, lock_access, no_such_key, record_key_change},
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RevokeKey {
    /// A key, or a member of staff.
    pub id: CallerId,
    /// Removes a member of staff only from these venues. By default, from all that you manage.
    #[serde(default)]
    #[schemars(extend("x-refuses-blank" = true))]
    pub venues: List<VenueRef, 1000>,
    /// Makes yours the keys and webhooks that they made, which would otherwise end.
    #[serde(default)]
    pub take_over: Flag,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Revoked {
    #[serde(flatten)]
    pub key: KeyView,
    #[serde(flatten)]
    pub handover: Handover,
}

impl Operation for RevokeKey {
    const SPEC: Spec = Spec {
        name: "revoke_key",
        description: "End a key for good, or remove a member of staff. The keys and webhooks that \
                      they made end too. Bookings stand. If a key only leaked, use rotate_key.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"id": "key_..."}"#,
    };
    type Output = Revoked;
}

impl Command for RevokeKey {
    fn run(self, ctx: &mut WriteContext) -> Result<Revoked> {
        lock_access(ctx)?;
        let (key, handover) = match staff::get(ctx.tx, &self.id)? {
            Some(staff) => self.remove_staff(ctx, staff)?,
            None => self.end_key(ctx)?,
        };
        Ok(Revoked { key: record_key_change(ctx, key, None)?, handover })
    }
}

impl RevokeKey {
    fn end_key(&self, ctx: &mut WriteContext) -> Result<(Key, Handover)> {
        // If a check below fails, the transaction rolls this back.
        let key = keys::revoke(ctx.tx, &self.id, ctx.now)?;
        let key = key.filter(|key| ctx.caller.governs(key.scope, key.venues.as_deref()));
        let key = key.ok_or_else(no_such_key)?;
        if !self.venues.is_empty() {
            return Err(Error::invalid(
                "venues",
                "is only for staff: a key ends at all its venues",
            ));
        }
        let handover = hand_over(ctx, &Caller::with_key(key.clone()), None, self.take_over.0)?;
        Ok((key, handover))
    }

    /// Removes a person's roles. The returned key has the scope and venues that the person lost.
    fn remove_staff(&self, ctx: &mut WriteContext, mut staff: Staff) -> Result<(Key, Handover)> {
        if self.id == *ctx.caller.id() {
            return Err(Error::new(Code::Forbidden, "You cannot remove your own account."));
        }
        let named = self.venues.iter().map(|venue| ctx.rid(venue).map(Some));
        let (named, before) = (named.collect::<Result<Vec<_>>>()?, staff.clone());
        let is_lost = |role: &mut Role| {
            ctx.caller.governs_at(role.scope, role.rid)
                && (named.is_empty() || named.contains(&role.rid))
        };
        let lost: Vec<_> = staff.roles.extract_if(.., is_lost).collect();
        if lost.is_empty() {
            let is_everywhere =
                |role: &Role| role.rid.is_none() && ctx.caller.governs_at(role.scope, None);
            if staff.roles.iter().any(is_everywhere) {
                let problem = "must be left out, since this person's role covers every venue";
                return Err(Error::invalid("venues", problem));
            }
            return Err(no_such_key());
        }
        if staff.roles.is_empty() {
            staff::delete(ctx.tx, &self.id)?;
            // An invitee who never gave a name is known by their address, which the audit log must
            // still be able to show.
            staff.key.name.get_or_insert_with(|| Name::stored(&*staff.email));
            keys::update(ctx.tx, &staff.key)?;
            keys::revoke(ctx.tx, &self.id, ctx.now)?;
        } else {
            staff::put(ctx.tx, &staff)?;
        }
        let handover = hand_over_roles(ctx, &before, &staff, self.take_over.0)?;
        let key = Key { revoked_at: Some(ctx.now), ..staff.key.with_access_of(&lost) };
        Ok((key, handover))
    }
}
