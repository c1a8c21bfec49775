//! Reading who did what.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use maitre_engine::{CallerId, Flag, Instant, Line, OrBlank, Rid};
use maitre_runtime::{
    Access, Cursor, Effect, Fields, Limit, Listing, Operation, Paging, Query, Reader, Result, Spec,
    VenueRef,
};
use maitre_store::{
    AuditEntry, AuditFilter, EVERY_VENUE, Scope, Tx,
    tables::{audit, keys},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "AuditEntry")]
pub struct EntryView {
    pub at: Instant,
    pub request_id: String,
    /// A key's id, `operator`, or `ip_` and a hash.
    pub caller: CallerId,
    pub door: Cow<'static, str>,
    pub operation: Cow<'static, str>,
    pub rid: Option<Rid>,
    /// The confirmation number, guest, block or key.
    pub subject: Option<String>,
    /// `ok`, `replayed`, or an error's code.
    pub outcome: Cow<'static, str>,
}

impl From<AuditEntry> for EntryView {
    fn from(entry: AuditEntry) -> EntryView {
        let AuditEntry { at, request_id, caller, door, operation, rid, subject, outcome } = entry;
        let rid = rid.filter(|&rid| rid != EVERY_VENUE);
        EntryView { at: Instant(at), request_id, caller, door, operation, rid, subject, outcome }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListAudit {
    pub venue: Option<VenueRef>,
    /// A confirmation number, a gpid or a key's id.
    #[serde(default)]
    pub subject: OrBlank<Line<64>>,
    /// Leaves out the reads.
    #[serde(default)]
    pub only_writes: Flag,
    pub limit: Limit,
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default)]
    pub fields: Fields,
}

#[derive(Serialize, JsonSchema)]
pub struct AuditList {
    pub entries: Listing<EntryView>,
    /// For a manager, the names of the keys and staff in these entries, by id.
    #[schemars(extend("x-untrusted" = true))]
    pub names: BTreeMap<String, String>,
    pub next_cursor: Option<String>,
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

fn key_names(tx: &mut Tx, entries: &[(i64, AuditEntry)]) -> Result<BTreeMap<String, String>> {
    let ids =
        entries.iter().flat_map(|(_, entry)| [Some(&*entry.caller), entry.subject.as_deref()]);
    let mut names = BTreeMap::new();
    for id in ids.flatten().filter(|id| id.starts_with("key_")).collect::<BTreeSet<_>>() {
        names.extend(keys::name_of(tx, id)?.map(|name| (id.to_owned(), name)));
    }
    Ok(names)
}

impl Query for ListAudit {
    fn run(&self, reader: &mut Reader) -> Result<AuditList> {
        let reads: Vec<_> = reader
            .core
            .catalogue
            .iter()
            .filter(|action| action.is_read_only())
            .map(|action| action.spec.name)
            .collect();
        let paging = Paging { limit: self.limit, cursor: &self.cursor, fields: &self.fields };
        let named = self.venue.as_ref().map(|venue| reader.own_venue(venue)).transpose()?;
        // Entries about keys and owners of every venue concern this venue too. They are shown to
        // callers who may see such keys.
        let everywhere = reader.caller.governs_at(Scope::Manager, None).then_some(EVERY_VENUE);
        let named = named.map(|venue| Vec::from_iter(everywhere.into_iter().chain([venue.rid])));
        let filter = AuditFilter {
            except: self.only_writes.0.then_some(&reads),
            among: named.as_deref().or(reader.caller.venues()),
            only_venues: !reader.caller.is_admin(),
            subject: self.subject.0.as_deref(),
            before: paging.after()?,
            ids: None,
        };
        let mut found = reader.read(|tx| audit::list(tx, &filter, paging.wanted()))?;
        let next_cursor = paging.cut(&mut found, |(place, _)| *place);
        let names = reader.caller.is_manager().then(|| reader.read(|tx| key_names(tx, &found)));
        let names = names.transpose()?.unwrap_or_default();
        let entries = paging.listing(found.into_iter().map(|(_, entry)| entry.into()).collect())?;
        Ok(AuditList { entries, names, next_cursor })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListRecentSearches {}

#[derive(Clone, Serialize, JsonSchema)]
pub struct SearchList {
    pub entries: Vec<EntryView>,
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
        reader.require_blocking_thread()?;
        let entries = reader.core.journal.searches().into_iter().map(EntryView::from);
        Ok(SearchList { entries: entries.collect() })
    }
}
