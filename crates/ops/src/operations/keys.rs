//! API keys.

use maitre_engine::*;
use maitre_store::{Key, Scope};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::VenueRef;
use crate::{
    Access, Effect, Error, Result, Spec,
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
    let key =
        key.ok_or_else(|| Error::not_found("working key").hint("List the keys for their ids."))?;
    (desk.about.subject, desk.about.revokes) = (Some(key.id.to_string()), true);
    Ok(KeyView::new(key, secret))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CreateKey {
    scope: Scope,
    /// Limits a book or host key to these venues.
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
        access: Access::Admin,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"scope": "host", "venues": ["harbor-table"]}"#,
    };
    type Output = KeyView;
}

impl Command for CreateKey {
    fn run(self, desk: &mut Desk) -> Result<KeyView> {
        if self.scope == Scope::Admin && !self.venues.is_empty() {
            return Err(Error::invalid("venues", "cannot limit an admin key: use the scope host"));
        }
        let mut rids = Vec::new();
        for venue in self.venues.iter() {
            let rid = desk.rid(venue)?;
            rids.push(desk.tx.stamp(rid)?.map(|_| rid).ok_or_else(|| Error::not_found("venue"))?);
        }
        let key = Key {
            id: CallerId::stored(random_id::<12>("key_", &*desk.core.entropy)),
            name: self.name,
            scope: self.scope,
            read_only: self.read_only.0,
            venues: Some(rids).filter(|rids| !rids.is_empty()),
            created_at: desk.now,
            revoked_at: None,
        };
        let secret = desk.secret(KEY_PREFIX);
        desk.tx.insert_key(&key, &secret.digest())?;
        changed(desk, Some(key), Some(secret))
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
        description: "List all API keys, revoked ones too. It cannot show their secrets.",
        access: Access::Admin,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = KeyList;
}

impl Query for ListKeys {
    fn run(&self, reader: &mut Reader) -> Result<KeyList> {
        let keys = reader.read(|tx| tx.keys())?;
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
        access: Access::Admin,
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
        changed(desk, key, Some(secret))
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
        access: Access::Admin,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"id": "key_..."}"#,
    };
    type Output = KeyView;
}

impl Command for RevokeKey {
    fn run(self, desk: &mut Desk) -> Result<KeyView> {
        let key = desk.tx.revoke_key(&self.id, desk.now)?;
        changed(desk, key, None)
    }
}
