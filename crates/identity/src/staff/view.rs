//! A member of staff, as the operations show them.

use std::{cmp::Reverse, collections::BTreeMap};

use maitre_engine::{CallerId, Email, Name, Rid};
use maitre_runtime::{Caller, Result, each_venue};
use maitre_store::{
    Key, Role, Scope, Staff, Tx,
    tables::{keys, webhooks},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::staff::roles::inviter_has_left;

/// One person in one role.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Staff")]
pub struct StaffView {
    /// For revoke_key, and as it appears in the audit log. It is the same in all of a person's roles.
    pub id: CallerId,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Option<Name>,
    pub email: Email,
    pub scope: Scope,
    /// Null for every venue.
    pub venues: Option<Vec<Rid>>,
    pub has_joined: bool,
    /// Their password was chosen by a link that somebody saw who no longer manages these venues.
    /// Check that the account is really theirs. Choosing a password by a mailed link clears this.
    pub inviter_has_left: bool,
    /// The ids of the keys and webhooks that they made for these venues, and that end with the role.
    pub made: Vec<String>,
    /// Where they choose their password. It is given only on inviting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

impl StaffView {
    /// A view for each of the person's scopes at the venues that the caller manages, highest first.
    pub(crate) fn all(tx: &mut Tx, caller: &Caller, staff: &Staff) -> Result<Vec<StaffView>> {
        let mut groups: BTreeMap<_, Vec<Role>> = BTreeMap::new();
        for role in staff.roles.iter().filter(|role| caller.governs_at(role.scope, role.rid)) {
            let group = (Reverse(role.scope), staff.has_joined(role));
            groups.entry(group).or_default().push(role.clone());
        }
        let mut made = Vec::new();
        if !groups.is_empty() {
            let keys = keys::held_by(tx, &staff.key.id)?.into_iter().filter(|held| !held.is_agent);
            made.extend(keys.map(|held| (held.key.id.to_string(), held.key.venues)));
            let webhooks = webhooks::of_key(tx, &staff.key.id)?.into_iter();
            made.extend(webhooks.map(|webhook| (webhook.id.to_string(), webhook.venues)));
        }
        let view = |((_, has_joined), roles): ((_, bool), Vec<Role>)| {
            let Key { id, name, scope, venues, .. } = staff.key.clone().with_access_of(&roles);
            let is_covered = |&rid: &Option<Rid>| roles.iter().any(|role| role.covers(rid));
            let made =
                made.iter().filter(|(_, at)| each_venue(at.as_deref()).iter().any(is_covered));
            Ok(StaffView {
                id,
                name,
                email: staff.email.clone(),
                scope,
                venues,
                has_joined,
                inviter_has_left: has_joined && inviter_has_left(tx, staff, &roles)?,
                made: made.map(|(id, _)| id.clone()).collect(),
                link: None,
            })
        };
        groups.into_iter().map(view).collect()
    }
}
