//! What wraps every operation: who may call it, its transaction, its stored reply and its audit entry.
//! It knows no feature by name. Features join it through [`Hooks`], and tell each other what happened
//! through [`Event`]s.
//!
//! `maitre`, `call`, `operation`, `hooks`, `query`, `reader`, `searches`, `write_context` and
//! `commit_queue` refer to each other, since a hook is handed the runtime that calls it. The other
//! modules use none of them.

mod actor;
mod audit;
mod bounded_cache;
mod cache;
mod call;
mod caller;
mod clock;
mod commit_queue;
mod draft;
mod error;
mod events;
mod floor_changes;
mod hooks;
pub mod limits;
mod long_jobs;
mod maitre;
mod managed;
mod metrics;
mod operation;
mod outcome;
mod query;
mod queues;
mod reader;
mod rights;
mod searches;
mod secret;
mod spec;
mod venue_day;
mod venue_ref;
mod write_context;

pub use actor::{Actor, Door};
pub use audit::{AuditTarget, Audited};
pub use bounded_cache::cache_of;
pub use call::{
    Call,
    admission::{ACCESS_PREFIX, Admission, DEVICE_PREFIX, TOKEN_PREFIX},
    execution::Execution,
    limiter::Quota,
    payload::{Input, Output, Reply},
};
pub use caller::{
    ANONYMOUS_PREFIX, Caller, OPEN_PREFIX, STAFF_PREFIX, diner_id_of, each_venue, id_of_diner,
};
pub use clock::{Clock, Entropy, SetClock, SystemClock, SystemEntropy};
pub use commit_queue::WritePlan;
pub use draft::BookVersion;
pub use error::{
    Error, Result,
    code::Code,
    details::{PaymentState, PaymentView, Stranded},
};
pub use events::{Audience, ChargeChange, EnquiryChange, Event, ReservationEvent};
pub use hooks::{Billing, BoxFuture, GuestCheck, Hooks, Interceptor, Meter};
pub use long_jobs::VenueJob;
pub use maitre::{Abilities, Config, Core, Maitre, register_memory_metrics};
pub use managed::{Managed, Subject, check_recipient};
pub use metrics::register_call_metrics;
pub use operation::{
    Action, Operation, Params, find_action,
    input::read_input,
    kinds::{Command, ExternalCommand, Finish, Prepared, Query, Runnable},
    listing::{Cursor, Fields, Limit, Listing, Paging},
    tidy::{is_blank, read_object},
};
pub use outcome::Outcome;
pub use reader::{Lookups, Reader};
pub use rights::{current_powers, joined_powers};
pub use secret::{Secret, digest, hash_secret, random_id};
pub use spec::{Access, Effect, Spec};
pub use venue_ref::{VenueRef, check_own_book, no_venue};
pub use write_context::WriteContext;
