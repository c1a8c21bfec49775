//! Reading who did what.

use std::borrow::Cow;

use maitre_engine::*;
use maitre_store::{AuditEntry, AuditFilter};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::VenueRef;
use crate::{
    Access, Effect, Result, Spec,
    catalogue::{Operation, Query},
    runtime::Reader,
    views::{Cursor, Fields, Limit, Listing, Paging},
};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "AuditEntry")]
struct EntryView {
    at: Instant,
    request_id: String,
    /// A key's id, `operator`, or `ip_` and a hash.
    caller: CallerId,
    door: Cow<'static, str>,
    operation: Cow<'static, str>,
    rid: Option<Rid>,
    /// The confirmation number, guest, block or key.
    subject: Option<String>,
    /// `ok`, `replayed`, or an error's code.
    outcome: Cow<'static, str>,
}

impl From<AuditEntry> for EntryView {
    fn from(entry: AuditEntry) -> EntryView {
        let AuditEntry { at, request_id, caller, door, operation, rid, subject, outcome } = entry;
        EntryView { at: Instant(at), request_id, caller, door, operation, rid, subject, outcome }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListAudit {
    venue: Option<VenueRef>,
    /// A confirmation number, a gpid or a key's id.
    #[serde(default)]
    subject: OrBlank<Line<64>>,
    /// Leaves out the reads.
    #[serde(default)]
    only_writes: Flag,
    limit: Limit,
    #[serde(default)]
    cursor: Cursor,
    #[serde(default)]
    fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct AuditList {
    entries: Listing<EntryView>,
    next_cursor: Option<String>,
}

impl Operation for ListAudit {
    const SPEC: Spec = Spec {
        name: "list_audit",
        description: "List the writes, private reads and refusals at your venues, newest first. \
                      Reads and refusals appear within a second.",
        access: Access::Host,
        effect: Effect::Reads,
        errors: &[],
        example: r#"{"venue": "harbor-table", "subject": "100001"}"#,
    };
    type Output = AuditList;
}

impl Query for ListAudit {
    fn run(&self, reader: &mut Reader) -> Result<AuditList> {
        let reads: Vec<_> = crate::actions()
            .iter()
            .filter(|action| action.is_read_only())
            .map(|action| action.spec.name)
            .collect();
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let named = self.venue.as_ref().map(|venue| reader.own_venue(venue)).transpose()?;
        let named = named.map(|venue| [venue.rid]);

        let filter = AuditFilter {
            except: self.only_writes.0.then_some(&reads),
            among: named.as_ref().map(|rid| &rid[..]).or(reader.caller.venues()),
            only_venues: !reader.caller.is_admin(),
            subject: self.subject.0.as_deref(),
            before: paging.after()?,
        };
        let is_wide = filter.among.is_none() && filter.subject.is_some();
        let mut found = reader.scan(is_wide, |tx| tx.audit(&filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |(place, _)| *place);
        let entries = paging.listing(found.into_iter().map(|(_, entry)| entry.into()).collect())?;
        Ok(AuditList { entries, next_cursor })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListRecentSearches {}

#[derive(Serialize, JsonSchema)]
pub(crate) struct SearchList {
    entries: Vec<EntryView>,
}

impl Operation for ListRecentSearches {
    const SPEC: Spec = Spec {
        name: "list_recent_searches",
        description: "List this node's last 1,000 public searches, newest first. They are kept in \
                      memory only, and are not in the audit log.",
        access: Access::Admin,
        effect: Effect::Reads,
        errors: &[],
        example: "{}",
    };
    type Output = SearchList;
}

impl Query for ListRecentSearches {
    fn run(&self, reader: &mut Reader) -> Result<SearchList> {
        reader.be_patient()?;
        let entries = reader.core.journal.searches().into_iter().map(EntryView::from);
        Ok(SearchList { entries: entries.collect() })
    }
}
