//! Staff accounts. To remove one, revoke its key.

use maitre_engine::*;
use maitre_store::{Key, Scope, Staff};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::VenueRef;
use crate::{
    Access, Caller, Code, Effect, Error, Result, Spec,
    catalogue::{Command, Operation, Query},
    limits::INVITATIONS_A_DAY,
    runtime::{Desk, Reader},
    secret::digest,
};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Staff")]
pub(crate) struct StaffView {
    /// For revoke_key, and as it appears in the audit log.
    id: CallerId,
    #[schemars(extend("x-untrusted" = true))]
    name: Option<Name>,
    email: Email,
    scope: Scope,
    /// Null for every venue.
    venues: Option<Vec<Rid>>,
    has_joined: bool,
    /// Where they choose their password. It is given only on inviting.
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

impl From<Staff> for StaffView {
    fn from(
        Staff { key: Key { id, name, scope, venues, .. }, email, password }: Staff,
    ) -> StaffView {
        StaffView { id, name, email, scope, venues, has_joined: password.is_some(), link: None }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct InviteStaff {
    email: Email,
    /// A host works the book, a manager also changes the venue, and an admin is an owner of all.
    scope: Scope,
    #[serde(default)]
    venues: List<VenueRef, 1000>,
}

impl Operation for InviteStaff {
    const SPEC: Spec = Spec {
        name: "invite_staff",
        description: "Invite somebody to the host stand, or replace the role and venues of one who is on the \
                      staff. For a program, use create_key.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"email": "sam@example.com", "scope": "host", "venues": ["harbor-table"]}"#,
    };
    type Output = StaffView;
}

impl Command for InviteStaff {
    fn run(self, desk: &mut Desk) -> Result<StaffView> {
        if self.scope == Scope::Book {
            return Err(Error::invalid("scope", "must be host, manager or admin"));
        }
        desk.lock_staff()?;
        let name = digest(&[b"invitations", desk.caller.id().as_bytes()]);
        if desk.tx.tally(&name, desk.now, jiff::SignedDuration::from_hours(24))?.0
            > INVITATIONS_A_DAY
        {
            return Err(Error::new(
                Code::RateLimited,
                format!("One may send {INVITATIONS_A_DAY} invitations a day."),
            )
            .retry_after(3600));
        }
        let (venues, mut staff) =
            (desk.grantable(self.scope, &self.venues)?, desk.staff_for(self.email)?);
        if staff.key.id == *desk.caller.id()
            || !desk.caller.governs(staff.key.scope, staff.key.venues.as_deref())
        {
            return Err(Error::new(Code::Forbidden, "Only another owner can change that account.")
                .at("email"));
        }
        // Whoever invited them may have chosen their password, and must not gain by their promotion.
        if !Caller::with_key(staff.key.clone()).has_all(self.scope, venues.as_deref()) {
            staff.password = None;
        }
        (staff.key.scope, staff.key.venues) = (self.scope, venues);
        desk.tx.put_staff(&staff)?;
        (desk.about.subject, desk.about.revokes) = (Some(staff.key.id.to_string()), true);
        if staff.password.is_none() {
            // Whoever was given an earlier link must not get the new role with it.
            desk.tx.end_sessions(&staff.key.id)?;
            desk.mail_staff_link(&staff)?;
        }
        // With a link to an account that is in use, one could act in its holder's name.
        let link = (staff.password.is_none() || desk.caller.is_admin())
            .then(|| desk.staff_link(Some(&staff)))
            .transpose()?;
        Ok(StaffView { link, ..staff.into() })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListStaff {}

#[derive(Serialize, JsonSchema)]
pub(crate) struct StaffList {
    staff: Vec<StaffView>,
}

impl Operation for ListStaff {
    const SPEC: Spec = Spec {
        name: "list_staff",
        description: "List all the staff accounts that you may change. For programs' keys, use list_keys.",
        access: Access::Manager,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = StaffList;
}

impl Query for ListStaff {
    fn run(&self, reader: &mut Reader) -> Result<StaffList> {
        let mut all = reader.read(|tx| tx.all_staff())?;
        all.retain(|staff| reader.caller.governs(staff.key.scope, staff.key.venues.as_deref()));
        Ok(StaffList { staff: all.into_iter().map(Into::into).collect() })
    }
}
