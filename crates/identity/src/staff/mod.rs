//! The operations that invite staff, list them and change their roles. Removal is in `revoke`.

pub(crate) mod calendar_feeds;
pub(crate) mod links;
pub(crate) mod own;
pub(crate) mod roles;
pub(crate) mod sign_in;
pub(crate) mod view;

use std::collections::BTreeSet;

use maitre_engine::{CallerId, Email, Flag, List, Rid};
use maitre_runtime::{
    Access, Code, Command, Effect, Error, Operation, Query, Reader, Result, Spec, VenueRef,
    WriteContext, digest, each_venue, limits::INVITATIONS_A_DAY,
};
use maitre_store::{
    Role, Scope, Staff, StaffLink,
    tables::{staff, tallies},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    handover::{Handover, hand_over_roles},
    keys::{grantable_venues, lock_access},
    staff::{
        links::{create_staff_link, mail_staff},
        roles::{caller_as_inviter, give_roles, lower_roles},
        sign_in::find_or_add_staff,
        view::StaffView,
    },
};

/// Checks that the caller may give this role, and counts it against their invitations for the day.
/// Returns the role's venues, or None for every venue.
fn role_venues(
    ctx: &mut WriteContext,
    scope: Scope,
    venues: &[VenueRef],
) -> Result<Option<Vec<Rid>>> {
    if scope == Scope::Book {
        return Err(Error::invalid("scope", "must be host, manager or admin"));
    }
    let venues = grantable_venues(ctx, scope, venues)?;
    let name = digest(&[b"invitations", ctx.caller.id().as_bytes()]);
    let (count, _) = tallies::add(ctx.tx, &name, ctx.now, jiff::SignedDuration::from_hours(24))?;
    if count > INVITATIONS_A_DAY {
        let message = format!("One may send {INVITATIONS_A_DAY} invitations a day.");
        return Err(Error::new(Code::RateLimited, message).retry_after(3600));
    }
    Ok(venues)
}

/// Gives the person at least this role, saves them, and mails them if anything is new to them.
fn appoint(
    ctx: &mut WriteContext,
    staff: &mut Staff,
    scope: Scope,
    places: &[Option<Rid>],
) -> Result<StaffView> {
    let refusal = || Error::new(Code::Forbidden, "Only another owner can change that account.");
    if staff.key.id == *ctx.caller.id() {
        return Err(refusal());
    }
    let had = staff.roles.clone();
    let to_choose = give_roles(ctx, staff, scope, places)?;
    staff::put(ctx.tx, staff)?;
    (ctx.audit.subject, ctx.revokes_access) = (Some(staff.key.id.to_string()), true);
    let is_asked_about = |view: &StaffView| {
        view.venues.as_ref().is_none_or(|at| at.iter().any(|&rid| places.contains(&Some(rid))))
    };
    let views = StaffView::all(ctx.tx, ctx.caller, staff)?;
    let mut view = views.into_iter().find(is_asked_about).ok_or_else(refusal)?;
    if let Some(password) = to_choose {
        mail_staff(ctx, "password", staff)?;
        // An owner may enter every venue already, so their link can set all the passwords.
        let password = Some(password).filter(|_| !ctx.caller.is_admin());
        let link = StaffLink { password, shown_to: Some(caller_as_inviter(ctx)), staff: None };
        view.link = Some(create_staff_link(ctx, Some(staff), link)?);
    } else if staff.roles != had {
        mail_staff(ctx, "new_role", staff)?;
    }
    Ok(view)
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InviteStaff {
    pub email: Email,
    /// A host works the book, a manager also changes the venue, and an admin is an owner of all.
    pub scope: Scope,
    #[serde(default)]
    #[schemars(extend("x-refuses-blank" = true))]
    pub venues: List<VenueRef, 1000>,
}

impl Operation for InviteStaff {
    const SPEC: Spec = Spec {
        name: "invite_staff",
        description: "Give somebody a role at the host stand of these venues. It takes away no role \
                      that they have: for that, use change_staff_role. For a program, use create_key.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"email": "sam@example.com", "scope": "host", "venues": ["harbor-table"]}"#,
    };
    type Output = StaffView;
}

impl Command for InviteStaff {
    fn run(self, ctx: &mut WriteContext) -> Result<StaffView> {
        let venues = role_venues(ctx, self.scope, &self.venues)?;
        let mut staff = find_or_add_staff(ctx, self.email)?;
        let mut view = appoint(ctx, &mut staff, self.scope, &each_venue(venues.as_deref()))?;
        // With no mail server, an owner invites a person again to get them a link for a forgotten
        // password.
        if view.link.is_none() && ctx.caller.is_admin() {
            let link = StaffLink { shown_to: Some(caller_as_inviter(ctx)), ..StaffLink::default() };
            view.link = Some(create_staff_link(ctx, Some(&staff), link)?);
        }
        Ok(view)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChangeStaffRole {
    pub id: CallerId,
    pub scope: Scope,
    /// By default, those of theirs that you manage. Somebody who has a role at every venue keeps
    /// it only at these.
    #[serde(default)]
    #[schemars(extend("x-refuses-blank" = true))]
    #[schemars(with = "List<VenueRef, 1000>")]
    pub venues: List<VenueOrBlank, 1000>,
    /// Makes yours the keys and webhooks that would end with their old role.
    #[serde(default)]
    pub take_over: Flag,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "must be a venue's id or rid")]
pub enum VenueOrBlank {
    Venue(VenueRef),
    Blank(Blank),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Blank {
    #[serde(rename = "")]
    Blank,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct ChangedRole {
    #[serde(flatten)]
    pub staff: StaffView,
    #[serde(flatten)]
    pub handover: Handover,
}

impl Operation for ChangeStaffRole {
    const SPEC: Spec = Spec {
        name: "change_staff_role",
        description: "Raise or lower somebody's role at these venues. If it is lowered, the keys, \
                      agents and webhooks that they made there end. To remove them, use revoke_key.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"id": "key_staff_...", "scope": "host", "venues": ["harbor-table"]}"#,
    };
    type Output = ChangedRole;
}

impl ChangeStaffRole {
    /// The venues that were named, or else those of the person's `roles`. Empty for every venue.
    fn venues(&self, roles: &[&Role]) -> Result<Vec<VenueRef>> {
        let named = self.venues.iter().filter_map(|item| match item {
            VenueOrBlank::Venue(venue) => Some(venue.clone()),
            VenueOrBlank::Blank(_) => None,
        });
        let named: Vec<_> = named.collect();
        if !named.is_empty() {
            return Ok(named);
        }
        if !self.venues.is_empty() && roles.iter().any(|role| role.scope < self.scope) {
            return Err(Error::invalid("venues", "must not be blank when a role is raised"));
        }
        let own: Option<BTreeSet<Rid>> = roles.iter().map(|role| role.rid).collect();
        let own = own.filter(|_| self.scope != Scope::Admin).unwrap_or_default();
        Ok(own.into_iter().map(VenueRef::Rid).collect())
    }
}

impl Command for ChangeStaffRole {
    fn run(self, ctx: &mut WriteContext) -> Result<ChangedRole> {
        lock_access(ctx)?;
        let found = staff::get(ctx.tx, &self.id)?;
        let roles = found.iter().flat_map(|staff| &staff.roles);
        let roles: Vec<_> = roles.filter(|r| ctx.caller.governs_at(r.scope, r.rid)).collect();
        let places = each_venue(role_venues(ctx, self.scope, &self.venues(&roles)?)?.as_deref());
        let before = (found.as_ref().filter(|_| !roles.is_empty()))
            .ok_or_else(|| Error::not_found("member of staff").hint("Call list_staff for ids."))?;
        let mut staff = before.clone();
        lower_roles(ctx, &mut staff, self.scope, &places);
        let view = appoint(ctx, &mut staff, self.scope, &places)?;
        let handover = hand_over_roles(ctx, before, &staff, self.take_over.0)?;
        let made = view.made.into_iter().filter(|id| !handover.lists(id)).collect();
        Ok(ChangedRole { staff: StaffView { made, ..view }, handover })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListStaff {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct StaffList {
    pub staff: Vec<StaffView>,
}

impl Operation for ListStaff {
    const SPEC: Spec = Spec {
        name: "list_staff",
        description: "List the staff of the venues that you manage, once for each role that a person \
                      has. For programs' keys, use list_keys.",
        access: Access::Manager,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = StaffList;
}

impl Query for ListStaff {
    fn run(&self, reader: &mut Reader) -> Result<StaffList> {
        reader.read(|tx| {
            let mut staff = Vec::new();
            let people = match reader.caller.venues() {
                Some(venues) => staff::at_venues(tx, venues)?,
                None => staff::list(tx)?,
            };
            for person in people {
                staff.extend(StaffView::all(tx, reader.caller, &person)?);
            }
            Ok::<_, Error>(StaffList { staff })
        })
    }
}
