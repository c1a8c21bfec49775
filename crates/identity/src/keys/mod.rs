//! Creating, listing and rotating API keys, and the checks on who may grant what.

pub(crate) mod tokens;

use maitre_engine::{CallerId, Flag, Instant, List, Name, Rid};
use maitre_runtime::{
    Access, Caller, Code, Command, Effect, Error, Operation, Query, Reader, Result, STAFF_PREFIX,
    Secret, Spec, VenueRef, WriteContext, current_powers, digest, random_id,
};
use maitre_store::{
    Key, Scope, Tx,
    tables::{books, keys},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const KEY_PREFIX: &str = "mk_";

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Key")]
pub struct KeyView {
    /// The `client_id` for a token.
    pub id: CallerId,
    pub name: Option<Name>,
    pub scope: Scope,
    pub read_only: bool,
    /// The rids that it is limited to, or null for every venue.
    pub venues: Option<Vec<Rid>>,
    pub created_at: Instant,
    pub revoked_at: Option<Instant>,
    /// The upgrade from 0.1.0 revoked it, because its maker no longer had the access that it gave.
    pub ended_by_upgrade: bool,
    /// The people and keys that made or rotated it. It ends when one of them is removed.
    pub held_by: Vec<Holder>,
    /// Given once, when it is made or rotated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Secret>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "KeyHolder")]
pub struct Holder {
    pub id: CallerId,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Option<Name>,
    /// They were removed, and may still know its secret.
    pub has_left: bool,
}

impl KeyView {
    /// Whether this key still works, and would end if `holder`'s access did.
    pub fn ends_with(&self, holder: &CallerId) -> bool {
        self.revoked_at.is_none() && self.held_by.iter().any(|one| one.id == *holder)
    }

    pub fn new(stored: Key, key: Option<Secret>) -> KeyView {
        let Key { id, name, scope, read_only, venues, created_at, revoked_at } = stored;
        let (created_at, revoked_at) = (Instant(created_at), revoked_at.map(Instant));
        let (held_by, ended_by_upgrade) = Default::default();
        KeyView {
            id,
            name,
            scope,
            read_only,
            venues,
            created_at,
            revoked_at,
            ended_by_upgrade,
            held_by,
            key,
        }
    }

    fn with_holders(self, tx: &mut Tx) -> Result<KeyView> {
        let holder =
            |Key { id, name, revoked_at, .. }| Holder { id, name, has_left: revoked_at.is_some() };
        let held_by = keys::holders_of(tx, &self.id)?.into_iter().map(holder).collect();
        Ok(KeyView { held_by, ended_by_upgrade: keys::was_ended_by_upgrade(tx, &self.id)?, ..self })
    }
}

pub(crate) fn no_such_key() -> Error {
    Error::not_found("working key").hint("List the keys for their ids.")
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateKey {
    pub scope: Scope,
    /// Limits any but an admin key to these venues.
    #[serde(default)]
    #[schemars(extend("x-refuses-blank" = true))]
    pub venues: List<VenueRef, 1000>,
    #[serde(default)]
    #[schemars(extend("x-refuses-blank" = true))]
    pub read_only: Flag,
    /// What it is for.
    pub name: Option<Name>,
}

impl Operation for CreateKey {
    const SPEC: Spec = Spec {
        name: "create_key",
        description: "Make an API key. The key is shown only in this reply.",
        access: Access::Manager,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"scope": "host", "venues": ["harbor-table"]}"#,
    };
    type Output = KeyView;
}

impl Command for CreateKey {
    fn run(self, ctx: &mut WriteContext) -> Result<KeyView> {
        let venues = grantable_venues(ctx, self.scope, &self.venues)?;
        let (key, secret) = make_key(ctx, "key_", self.name, self.scope, self.read_only.0, venues)?;
        keys::add_holder(ctx.tx, &key.id, ctx.caller.id(), false)?;
        record_key_change(ctx, key, Some(secret))
    }
}

/// Takes the lock that makes changes to keys and staff run one at a time.
pub(crate) fn lock_access(ctx: &mut WriteContext) -> Result<()> {
    Ok(ctx.tx.lock(&digest(&[b"staff"]))?)
}

/// Audits a change to a key at each of its venues, and makes this node drop its cached credentials.
pub(crate) fn record_key_change(
    ctx: &mut WriteContext,
    key: Key,
    secret: Option<Secret>,
) -> Result<KeyView> {
    ctx.audit_at(key.venues.as_deref());
    (ctx.audit.subject, ctx.revokes_access) = (Some(key.id.to_string()), true);
    KeyView::new(key, secret).with_holders(ctx.tx)
}

/// Whether the caller may grant this scope at these venues. The caller's rights are read again
/// under the lock: a caller that was revoked during this call must not leave a working key behind.
fn may_grant(ctx: &mut WriteContext, scope: Scope, venues: Option<&[Rid]>) -> Result<bool> {
    lock_access(ctx)?;
    let governs = |caller: &Caller| caller.governs(scope, venues);
    Ok(governs(ctx.caller)
        && current_powers(ctx.tx, ctx.caller.id())?.as_ref().is_some_and(governs))
}

/// Resolves the venues of a new key or account, and checks that the caller may grant them. None
/// means every venue.
pub(crate) fn grantable_venues(
    ctx: &mut WriteContext,
    scope: Scope,
    venues: &[VenueRef],
) -> Result<Option<Vec<Rid>>> {
    if scope == Scope::Admin && !venues.is_empty() {
        return Err(Error::invalid("venues", "cannot limit an admin key: use the scope manager"));
    }
    let mut rids = Vec::new();
    for venue in venues {
        let rid = ctx.rid(venue)?;
        rids.push(books::get(ctx.tx, rid)?.map(|_| rid).ok_or_else(|| Error::not_found("venue"))?);
    }
    let rids = Some(rids).filter(|rids| !rids.is_empty());
    if !may_grant(ctx, scope, rids.as_deref())? {
        return Err(Error::new(Code::Forbidden, "That is more than your own scope and venues."));
    }
    ctx.audit_at(rids.as_deref());
    Ok(rids)
}

pub fn make_key(
    ctx: &mut WriteContext,
    prefix: &str,
    name: Option<Name>,
    scope: Scope,
    read_only: bool,
    venues: Option<Vec<Rid>>,
) -> Result<(Key, Secret)> {
    let (id, secret) =
        (CallerId::stored(random_id::<12>(prefix, &*ctx.core.entropy)), ctx.secret(KEY_PREFIX));
    let key = Key { id, name, scope, read_only, venues, created_at: ctx.now, revoked_at: None };
    keys::insert(ctx.tx, &key, &secret.digest())?;
    Ok((key, secret))
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListKeys {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct KeyList {
    pub keys: Vec<KeyView>,
}

impl Operation for ListKeys {
    const SPEC: Spec = Spec {
        name: "list_keys",
        description: "List all the API keys within your scope and venues, revoked ones too. It cannot show their secrets.",
        access: Access::Manager,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = KeyList;
}

impl Query for ListKeys {
    fn run(&self, reader: &mut Reader) -> Result<KeyList> {
        let mut keys = reader.read(|tx| match reader.caller.venues() {
            Some(venues) => keys::within(tx, venues),
            None => keys::list(tx),
        })?;
        keys.retain(|key| {
            !key.id.starts_with(STAFF_PREFIX)
                && reader.caller.governs(key.scope, key.venues.as_deref())
        });
        let views = keys.into_iter().map(|key| KeyView::new(key, None));
        let keys =
            reader.read(|tx| views.map(|view| view.with_holders(tx)).collect::<Result<_>>())?;
        Ok(KeyList { keys })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RotateKey {
    pub id: CallerId,
}

impl Operation for RotateKey {
    const SPEC: Spec = Spec {
        name: "rotate_key",
        description: "Give a key a new secret. The old secret and its tokens stop working. The key \
                      keeps its id and its bookings.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"id": "key_..."}"#,
    };
    type Output = KeyView;
}

impl Command for RotateKey {
    fn run(self, ctx: &mut WriteContext) -> Result<KeyView> {
        let secret = ctx.secret(KEY_PREFIX);
        lock_access(ctx)?;
        // If a check below fails, the transaction rolls this back.
        let key = keys::rotate(ctx.tx, &self.id, &secret.digest())?;
        let key = key.filter(|key| !key.id.starts_with(STAFF_PREFIX)).ok_or_else(no_such_key)?;
        if !may_grant(ctx, key.scope, key.venues.as_deref())? {
            return Err(no_such_key());
        }
        keys::add_holder(ctx.tx, &key.id, ctx.caller.id(), false)?;
        record_key_change(ctx, key, Some(secret))
    }
}
