//! A venue's members. A member is known by an email address, which counts once a diner has proved
//! it.

use maitre_engine::{Email, Slug};
use maitre_runtime::{
    Access, Command, Cursor, Effect, Error, Fields, Limit, Listing, Operation, Paging, Query,
    Reader, Result, Spec, VenueRef, WriteContext,
};
use maitre_store::tables::members;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, JsonSchema)]
pub struct Member {
    #[schemars(extend("x-untrusted" = true))]
    pub email: Email,
    pub membership: Slug,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AddMember {
    pub venue: VenueRef,
    /// The id of one of the venue's memberships.
    pub membership: Slug,
    pub email: Email,
}

impl Operation for AddMember {
    const SPEC: Spec = Spec {
        name: "add_member",
        description: "Let whoever proves an email address book a membership's times. It sends no mail.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"venue": "harbor-table", "membership": "club", "email": "ada@example.com"}"#,
    };
    type Output = Member;
}

impl Command for AddMember {
    fn run(self, ctx: &mut WriteContext) -> Result<Member> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        if !venue.file.memberships.iter().any(|known| known.id == self.membership) {
            return Err(Error::not_found("membership")
                .at("membership")
                .hint("Add it to the venue's file."));
        }
        members::set(ctx.tx, venue.rid, &self.email, &self.membership, true)?;
        Ok(Member { email: self.email, membership: self.membership })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RemoveMember {
    pub venue: VenueRef,
    /// The id of one of the venue's memberships.
    pub membership: Slug,
    pub email: Email,
}

impl Operation for RemoveMember {
    const SPEC: Spec = Spec {
        name: "remove_member",
        description: "End a membership. The bookings that were made with it stand.",
        effect: Effect::Overwrites,
        ..AddMember::SPEC
    };
    type Output = Member;
}

impl Command for RemoveMember {
    fn run(self, ctx: &mut WriteContext) -> Result<Member> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        members::set(ctx.tx, venue.rid, &self.email, &self.membership, false)?;
        Ok(Member { email: self.email, membership: self.membership })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListMembers {
    pub venue: VenueRef,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

impl Operation for ListMembers {
    const SPEC: Spec = Spec {
        name: "list_members",
        description: "List a venue's members. For other guests, use search_guests.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = MemberList;
}

impl Query for ListMembers {
    fn run(&self, reader: &mut Reader) -> Result<MemberList> {
        let rid = reader.own_venue(&self.venue)?.rid;
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let after = paging.after()?;
        let mut found =
            reader.read(|tx| members::list(tx, rid, after.as_ref(), paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, Clone::clone);
        let members = found.into_iter().map(|(email, membership)| Member { email, membership });
        Ok(MemberList { members: paging.listing(members.collect())?, next_cursor })
    }
}

#[derive(Serialize, JsonSchema)]
pub struct MemberList {
    pub members: Listing<Member>,
    pub next_cursor: Option<String>,
}
