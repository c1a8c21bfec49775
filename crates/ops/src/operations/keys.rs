//! API keys.

use maitre_engine::*;
use maitre_store::{Key, Scope};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::VenueRef;
use crate::{
    Access, Code, Effect, Error, Result, Spec,
    caller::STAFF_PREFIX,
    catalogue::{Command, Operation, Query},
    runtime::{Desk, Reader},
    secret::{Secret, random_id},
};

const KEY_PREFIX: &str = "mk_";

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Key")]
pub(crate) struct KeyView {
    /// The `client_id` for a token.
    id: CallerId,
    name: Option<Name>,
    scope: Scope,
    read_only: bool,
    /// The rids that it is limited to, or null for every venue.
    venues: Option<Vec<Rid>>,
    created_at: Instant,
    revoked_at: Option<Instant>,
    /// Given once, when it is made or rotated.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Secret>,
}

impl KeyView {
    pub fn new(stored: Key, key: Option<Secret>) -> KeyView {
        let Key { id, name, scope, read_only, venues, created_at, revoked_at } = stored;
        let (created_at, revoked_at) = (Instant(created_at), revoked_at.map(Instant));
        KeyView { id, name, scope, read_only, venues, created_at, revoked_at, key }
    }
}

fn changed(desk: &mut Desk, key: Option<Key>, secret: Option<Secret>) -> Result<KeyView> {
    // The refusal undoes the change.
    let key = key
        .filter(|key| desk.caller.governs(key.scope, key.venues.as_deref()))
        .ok_or_else(|| Error::not_found("working key").hint("List the keys for their ids."))?;
    (desk.about.subject, desk.about.revokes) = (Some(key.id.to_string()), true);
    Ok(KeyView::new(key, secret))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CreateKey {
    scope: Scope,
    /// Limits any but an admin key to these venues.
    #[serde(default)]
    venues: List<VenueRef, 1000>,
    #[serde(default)]
    read_only: Flag,
    /// What it is for.
    name: Option<Name>,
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
    fn run(self, desk: &mut Desk) -> Result<KeyView> {
        let venues = desk.grantable(self.scope, &self.venues)?;
        let (key, secret) =
            desk.make_key("key_", self.name, self.scope, self.read_only.0, venues)?;
        changed(desk, Some(key), Some(secret))
    }
}

impl Desk<'_, '_> {
    /// The venues for a new key or account, if the caller may give it them. None is all of them.
    pub(super) fn grantable(
        &mut self,
        scope: Scope,
        venues: &[VenueRef],
    ) -> Result<Option<Vec<Rid>>> {
        if scope == Scope::Admin && !venues.is_empty() {
            return Err(Error::invalid(
                "venues",
                "cannot limit an admin key: use the scope manager",
            ));
        }
        let mut rids = Vec::new();
        for venue in venues {
            let rid = self.rid(venue)?;
            rids.push(self.tx.stamp(rid)?.map(|_| rid).ok_or_else(|| Error::not_found("venue"))?);
        }
        let rids = Some(rids).filter(|rids| !rids.is_empty());
        let refusal =
            || Error::new(Code::Forbidden, "That is more than your own scope and venues.");
        self.caller.governs(scope, rids.as_deref()).then_some(rids).ok_or_else(refusal)
    }

    pub(crate) fn make_key(
        &mut self,
        prefix: &str,
        name: Option<Name>,
        scope: Scope,
        read_only: bool,
        venues: Option<Vec<Rid>>,
    ) -> Result<(Key, Secret)> {
        let (id, secret) = (
            CallerId::stored(random_id::<12>(prefix, &*self.core.entropy)),
            self.secret(KEY_PREFIX),
        );
        let key =
            Key { id, name, scope, read_only, venues, created_at: self.now, revoked_at: None };
        self.tx.insert_key(&key, &secret.digest())?;
        Ok((key, secret))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListKeys {}

#[derive(Serialize, JsonSchema)]
pub(crate) struct KeyList {
    keys: Vec<KeyView>,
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
        let mut keys = reader.read(|tx| tx.keys())?;
        keys.retain(|key| {
            !key.id.starts_with(STAFF_PREFIX)
                && reader.caller.governs(key.scope, key.venues.as_deref())
        });
        Ok(KeyList { keys: keys.into_iter().map(|key| KeyView::new(key, None)).collect() })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RotateKey {
    id: CallerId,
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
    fn run(self, desk: &mut Desk) -> Result<KeyView> {
        let secret = desk.secret(KEY_PREFIX);
        let key = desk.tx.rotate_key(&self.id, &secret.digest())?;
        changed(desk, key.filter(|key| !key.id.starts_with(STAFF_PREFIX)), Some(secret))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RevokeKey {
    id: CallerId,
}

impl Operation for RevokeKey {
    const SPEC: Spec = Spec {
        name: "revoke_key",
        description: "End a key and its tokens for good. Its bookings stand. If it only leaked, \
                      use rotate_key.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"id": "key_..."}"#,
    };
    type Output = KeyView;
}

impl Command for RevokeKey {
    fn run(self, desk: &mut Desk) -> Result<KeyView> {
        if desk.caller.is_staff() && self.id == *desk.caller.id() {
            return Err(Error::new(Code::Forbidden, "You cannot remove your own account."));
        }
        desk.tx.delete_staff(&self.id)?;
        let key = desk.tx.revoke_key(&self.id, desk.now)?;
        changed(desk, key, None)
    }
}
