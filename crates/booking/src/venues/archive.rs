//! Venues that have closed for good, or that were made by mistake.

use maitre_engine::{Day, Flag, Rid, Slug, Venue, VenueFile};
use maitre_runtime::{
    Access, Code, Command, Effect, EnquiryChange, Error, Operation, Query, Reader, Result, Spec,
    VenueRef, WriteContext,
};
use maitre_store::{
    EnquiryFilter,
    tables::{enquiries, venues},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    venues::{
        apply::{Applied, MayStrand},
        lock_venues, store_venue,
    },
    views::venue::VenueSummary,
    waitlist::close_enquiry,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArchiveVenue {
    pub venue: VenueRef,
    /// Goes on even if it has bookings to come. They are kept: see cancel_stranded_reservations.
    #[serde(default)]
    pub force: Flag,
    /// Goes on only if it strands no booking but these, such as those that a refusal listed.
    pub may_strand: Option<MayStrand>,
}

impl Operation for ArchiveVenue {
    const SPEC: Spec = Spec {
        name: "archive_venue",
        description: "Close a venue from today on, and hide it from searches. Its book, guests and \
                      reports are kept. To close some days, use its closures.",
        access: Access::Admin,
        effect: Effect::Overwrites,
        errors: &[Code::WouldStrand],
        example: r#"{"venue": "harbor-table", "force": true}"#,
    };
    type Output = Applied;
}

impl Command for ArchiveVenue {
    fn run(self, ctx: &mut WriteContext) -> Result<Applied> {
        lock_venues(ctx)?;
        let venue = ctx.lock_named_venue(&self.venue)?;
        let open = EnquiryFilter { only_open: true, ..Default::default() };
        for enquiry in enquiries::list(ctx.tx, venue.rid, &open, i32::MAX as usize)? {
            if enquiry.state_at(venue.zone(), ctx.now).is_open() {
                let change = EnquiryChange::Declined(Some("We no longer take bookings."));
                close_enquiry(ctx, &venue, enquiry, change)?;
            }
        }
        let from = venue.file.archived_from.unwrap_or(venue.today(ctx.now));
        set_archived(ctx, &venue, Some(from))?
            .unless_stranded(self.force.0, self.may_strand.as_ref())
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReopenVenue {
    pub venue: VenueRef,
}

impl Operation for ReopenVenue {
    const SPEC: Spec = Spec {
        name: "reopen_venue",
        description: "Undo archive_venue. It brings back no booking that was cancelled.",
        errors: &[],
        example: r#"{"venue": "harbor-table"}"#,
        ..ArchiveVenue::SPEC
    };
    type Output = Applied;
}

impl Command for ReopenVenue {
    fn run(self, ctx: &mut WriteContext) -> Result<Applied> {
        lock_venues(ctx)?;
        let venue = ctx.lock_named_venue(&self.venue)?;
        set_archived(ctx, &venue, None)
    }
}

fn set_archived(
    ctx: &mut WriteContext,
    venue: &Venue,
    archived_from: Option<Day>,
) -> Result<Applied> {
    let file = VenueFile { archived_from, ..venue.file.clone() };
    let mut applied = Applied::default();
    applied.apply(ctx, Venue::new(venue.rid, file), true, false)?;
    Ok(applied)
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListArchivedVenues {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct ArchivedVenues {
    pub venues: Vec<VenueSummary>,
}

impl Operation for ListArchivedVenues {
    const SPEC: Spec = Spec {
        name: "list_archived_venues",
        description: "List those of your venues that are archived. For the rest, use search_venues.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = ArchivedVenues;
}

impl Query for ListArchivedVenues {
    fn run(&self, reader: &mut Reader) -> Result<ArchivedVenues> {
        let rids = reader.read(venues::archived)?.into_iter();
        let own = rids.filter(|&rid| reader.caller.hosts(rid));
        let summary = |rid| reader.venue_by_rid(rid).map(|venue| VenueSummary::new(&venue));
        Ok(ArchivedVenues { venues: own.map(summary).collect::<Result<_>>()? })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeleteVenue {
    pub venue: VenueRef,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct DeletedVenue {
    pub key: Slug,
    pub rid: Rid,
}

impl Operation for DeleteVenue {
    const SPEC: Spec = Spec {
        name: "delete_venue",
        description: "Delete a venue that has never had a booking, a request or a guest. Its key \
                      can then be used again. For any other, use archive_venue.",
        access: Access::Admin,
        effect: Effect::Overwrites,
        errors: &[Code::InvalidTransition],
        example: r#"{"venue": "corner"}"#,
    };
    type Output = DeletedVenue;
}

impl Command for DeleteVenue {
    fn run(self, ctx: &mut WriteContext) -> Result<DeletedVenue> {
        lock_venues(ctx)?;
        let venue = ctx.lock_named_venue(&self.venue)?;
        let (rid, VenueFile { key, name, timezone, .. }) = (venue.rid, venue.file.clone());
        if venues::has_been_used(ctx.tx, rid)? {
            let message = "The venue has bookings, requests, payments or guests on record.";
            return Err(Error::new(Code::InvalidTransition, message).hint("Use archive_venue."));
        }
        venues::clear(ctx.tx, rid)?;
        // An empty file keeps the rid taken, since keys and roles may still name it.
        let file = VenueFile { is_deleted: true, ..VenueFile::new(key.clone(), name, timezone) };
        store_venue(ctx, Venue::new(rid, file))?;
        Ok(DeletedVenue { key, rid })
    }
}
