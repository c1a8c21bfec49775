//! A manager's changes to their own venue.

use maitre_engine::{Flag, Invalid, List, Revision, VenueFile};
use maitre_runtime::{
    Access, Code, Command, Effect, Error, Operation, Query, Reader, Result, Spec, VenueRef,
    WriteContext, no_venue,
};
use maitre_store::tables::{books, venues};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::venues::{
    apply::{Applied, ApplyVenues, MayStrand},
    lock_venues,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetVenueFile {
    pub venue: VenueRef,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct StoredVenue {
    pub file: VenueFile,
    pub revision: i64,
}

impl Operation for GetVenueFile {
    const SPEC: Spec = Spec {
        name: "get_venue_file",
        description: "Read all of a venue's settings, as update_venue takes them. For what a diner sees, use get_venue.",
        access: Access::Manager,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
    };
    type Output = StoredVenue;
}

impl Query for GetVenueFile {
    fn run(&self, reader: &mut Reader) -> Result<StoredVenue> {
        let rid = reader.own_venue(&self.venue)?.rid;
        let (venue, stamp) = reader
            .read(|tx| {
                Ok::<_, Error>(
                    venues::get(tx, rid)?.zip(books::get(tx, rid)?.map(|book| book.stamp)),
                )
            })?
            .ok_or_else(no_venue)?;
        let file = venue.file.with_status_of(None);
        Ok(StoredVenue { file, revision: stamp.edition })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UpdateVenue {
    /// The whole file. Its key says which venue it is.
    pub file: VenueFile,
    pub expected_revision: Option<Revision>,
    /// Goes on even if bookings are stranded. They are kept.
    #[serde(default)]
    pub force: Flag,
    /// Goes on only if it strands no booking but these, such as those that a refusal listed.
    pub may_strand: Option<MayStrand>,
}

impl Operation for UpdateVenue {
    const SPEC: Spec = Spec {
        name: "update_venue",
        description: "Replace the settings of one of your venues, as apply_venues does. It cannot create one.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[Code::WouldStrand, Code::RevisionConflict],
        example: r#"{"file": {"key": "corner", "name": "The Corner", "timezone": "Europe/Paris", "tables": [{"id": "1", "max": 4}],
                     "shifts": [{"first_seating": "19:00", "last_seating": "22:00"}]}}"#,
    };
    type Output = Applied;
}

impl Command for UpdateVenue {
    fn run(mut self, ctx: &mut WriteContext) -> Result<Applied> {
        lock_venues(ctx)?;
        let old = ctx.lock_named_venue(&VenueRef::Key(self.file.key.clone()))?;
        let edition = books::get(ctx.tx, old.rid)?.map(|book| Revision(book.stamp.edition));
        if self.expected_revision.is_some_and(|expected| Some(expected) != edition) {
            let error = Error::new(
                Code::RevisionConflict,
                "Somebody else has changed the settings since they were read.",
            );
            return Err(error.hint("Read them again, and make your change to that."));
        }
        if self.file.group != old.file.group && !ctx.caller.is_admin() {
            return Err(Error::new(
                Code::Forbidden,
                "Only an owner may change whose guests a venue shares.",
            )
            .at("file.group"));
        }
        if self.file.stripe_account != old.file.stripe_account && !ctx.caller.is_admin() {
            let message = "Only an owner may change the account that a venue is paid into.";
            return Err(Error::new(Code::Forbidden, message).at("file.stripe_account"));
        }
        self.file.check().map_err(|Invalid { field, problem }| {
            Error::invalid(format!("file.{field}"), problem)
        })?;
        let apply = ApplyVenues { venues: List(vec![self.file]), force: self.force };
        apply.apply_all(ctx)?.unless_stranded(self.force.0, self.may_strand.as_ref())
    }
}
