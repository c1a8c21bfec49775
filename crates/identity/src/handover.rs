//! What becomes of the keys, agents and webhooks of a person or a key that loses access.

use maitre_engine::{CallerId, Name, Rid};
use maitre_runtime::{Caller, Code, Error, Result, WriteContext, joined_powers};
use maitre_store::{
    HeldKey, Key, Scope, Staff, Webhook,
    tables::{keys, webhooks},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::keys::make_key;

#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct Handover {
    /// The ids of their keys and webhooks that have ended, or have lost a venue.
    pub ended: Vec<String>,
    /// The ids of those that are now yours. Rotate such a key if they may have kept its secret.
    pub taken_over: Vec<String>,
}

impl Handover {
    pub(crate) fn lists(&self, id: &String) -> bool {
        self.ended.contains(id) || self.taken_over.contains(id)
    }
}

/// The rights of a person or a key before and after a change. `after` is None if none are left.
struct Change<'a> {
    before: &'a Caller,
    after: Option<&'a Caller>,
}

impl Change<'_> {
    /// The venues that one of the holder's keys or webhooks keeps after the change. None if it
    /// loses no venue.
    fn narrow(&self, scope: Scope, venues: Option<&[Rid]>) -> Option<Vec<Rid>> {
        let keeps = |rid: Option<Rid>| {
            // Only a manager can make a key, so a manager who becomes a host keeps none.
            let needed = self.before.scope_at(rid).min(Some(Scope::Manager)).max(Some(scope));
            self.after.is_some_and(|after| after.scope_at(rid) >= needed)
        };
        let candidates = match venues {
            Some(venues) if venues.iter().all(|&rid| keeps(Some(rid))) => return None,
            None if keeps(None) => return None,
            Some(venues) => venues.to_vec(),
            None => self.after.map(Caller::named_venues).unwrap_or_default(),
        };
        Some(candidates.into_iter().filter(|&rid| keeps(Some(rid))).collect())
    }
}

/// [`hand_over`] for a change to a person's roles.
pub(crate) fn hand_over_roles(
    ctx: &mut WriteContext,
    before: &Staff,
    after: &Staff,
    takes_over: bool,
) -> Result<Handover> {
    // In database format 1 an invitation could wipe a password, so a person with no password may
    // still hold keys.
    let has_joined = joined_powers(before).is_some();
    let powers = |staff: &Staff| match has_joined {
        true => joined_powers(staff),
        false => Caller::with_roles(staff.key.clone(), staff.roles.clone()),
    };
    let Some(before) = powers(before) else { return Ok(Handover::default()) };
    hand_over(ctx, &before, powers(after).as_ref(), takes_over)
}

/// Ends the keys and webhooks that `before` made, at the venues that `after` has lost. With
/// `takes_over`, those that the caller could have made become the caller's instead.
pub(crate) fn hand_over(
    ctx: &mut WriteContext,
    before: &Caller,
    after: Option<&Caller>,
    takes_over: bool,
) -> Result<Handover> {
    let (change, mut handover) = (Change { before, after }, Handover::default());
    let (holder, held) = (before.id(), keys::held_by(ctx.tx, before.id())?);
    let is_caller = |id: &CallerId| id == ctx.caller.id();
    if takes_over && (is_caller(holder) || held.iter().any(|held| is_caller(&held.key.id))) {
        let message = "This key ends with them, so it cannot take over what they made.";
        return Err(Error::new(Code::Forbidden, message).at("take_over"));
    }
    for HeldKey { key, is_agent } in held {
        let Some(left) = change.narrow(key.scope, key.venues.as_deref()) else { continue };
        if takes_over && !is_agent && ctx.caller.governs(key.scope, key.venues.as_deref()) {
            keys::remove_holder(ctx.tx, &key.id, holder)?;
            keys::add_holder(ctx.tx, &key.id, ctx.caller.id(), false)?;
            handover.taken_over.push(key.id.to_string());
            continue;
        }
        handover.ended.push(key.id.to_string());
        if left.is_empty() {
            keys::revoke(ctx.tx, &key.id, ctx.now)?;
        } else {
            keys::update(ctx.tx, &Key { venues: Some(left), ..key })?;
        }
    }
    for webhook in webhooks::of_key(ctx.tx, holder)? {
        let venues = webhook.venues.as_deref();
        let Some(left) = change.narrow(Scope::Book, venues) else { continue };
        let id = webhook.id.to_string();
        webhooks::delete(ctx.tx, &webhook)?;
        // A book key's webhook gets only that key's bookings. It cannot be taken over, since it
        // would then get every booking.
        if takes_over && before.is_host() && ctx.caller.governs(Scope::Host, venues) {
            let key_id = webhook_owner(ctx, &webhook)?;
            webhooks::insert(ctx.tx, &Webhook { key_id, ..webhook })?;
            handover.taken_over.push(id);
            continue;
        }
        if !left.is_empty() {
            webhooks::insert(ctx.tx, &Webhook { venues: Some(left), ..webhook })?;
        }
        handover.ended.push(id);
    }
    Ok(handover)
}

/// The key that will own a webhook that is taken over: the caller's. The operator has no key, so
/// one is made for the webhook alone.
fn webhook_owner(ctx: &mut WriteContext, webhook: &Webhook) -> Result<CallerId> {
    if let Some(key) = keys::get_working(ctx.tx, ctx.caller.id())? {
        keys::raise_revision(ctx.tx, &key.id)?;
        return Ok(key.id);
    }
    let name = Some(Name::stored(format!("Webhook {}", webhook.id)));
    Ok(make_key(ctx, "key_", name, Scope::Host, false, webhook.venues.clone())?.0.id)
}
