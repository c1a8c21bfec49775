//! The features put together: the catalogue of operations, the wiring and the background jobs, with
//! the few operations that span features, such as erasure.

mod audit_log;
mod calendar_file;
mod catalogue;
mod jobs;
mod list_actions;
mod metrics;
mod privacy;
mod sandbox_hooks;
mod service_day;
mod start;
mod status;
mod table_use;

pub use audit_log::{AuditList, EntryView, ListAudit, ListRecentSearches, SearchList};
pub use calendar_file::{CalendarFile, GetCalendarFile};
pub use catalogue::{action_named, actions, all_limits, possible_errors};
pub use jobs::{flush_audit, run_due_jobs, with_background_jobs};
pub use list_actions::{ActionList, ActionView, ListActions};
pub use metrics::render_metrics;
pub use privacy::{
    erase::{EraseGuest, Erased},
    export::{Dossier, ExportGuest},
    retention::{Purged, Retention, purge_old},
};
pub use sandbox_hooks::{Inventory, inventory, lapse_hold, local_mailbox, next_due, store_image};
pub use service_day::{GetService, Interval, ServiceView, book_version, in_the_evening, time_on};
pub use start::{Settings, start};
pub use status::{Component, Outage, Status, record_status, server_status, try_database};
pub use table_use::{SOON_MINUTES, TableUse};
