//! What wraps every operation: who may call it, its transaction, its stored reply and its audit entry.
//! It knows no feature by name. Features join it through [`Hooks`], and tell each other what happened
//! through [`Event`]s.

mod actor;
mod audit;
mod cache;
mod call;
mod caller;
mod clock;
mod commit_queue;
mod error;
mod events;
mod hooks;
pub mod limits;
mod maitre;
mod managed;
mod metrics;
mod operation;
mod outcome;
mod reader;
mod rights;
mod secret;
mod venue_ref;
mod write_context;

pub use actor::{Actor, Door};
pub use audit::{AuditTarget, Audited};
pub use call::{
    Call,
    admission::{ACCESS_PREFIX, TOKEN_PREFIX},
    execution::Execution,
    limiter::Quota,
    payload::{Input, Output, Reply},
};
pub use caller::{ANONYMOUS_PREFIX, Caller, OPEN_PREFIX, STAFF_PREFIX, diner_id_of};
pub use clock::{Clock, Entropy, SetClock, SystemClock, SystemEntropy};
pub use error::{
    Error, Result,
    code::Code,
    details::{PaymentState, PaymentView, Stranded},
};
pub use events::{Audience, ChargeChange, EnquiryChange, Event, ReservationEvent};
pub use hooks::{Billing, BoxFuture, GuestCheck, Hooks, Interceptor, Meter};
pub use maitre::{Abilities, Config, Core, Maitre};
pub use managed::{Managed, Subject, check_recipient};
pub use metrics::{register_call_metrics, register_memory_metrics};
pub use operation::{
    Access, Action, Effect, Operation, Params, Spec, find_action,
    input::read_input,
    kinds::{Command, ExternalCommand, Finish, Prepared, Query, Runnable},
    listing::{Cursor, Fields, Limit, Listing, Paging},
    tidy::{is_blank, read_object},
};
pub use outcome::Outcome;
pub use reader::{Lookups, Reader};
pub use rights::{current_powers, each_venue, joined_powers};
pub use secret::{Secret, digest, hash_secret, random_id};
pub use venue_ref::{VenueRef, check_own_book, no_venue};
pub use write_context::{BookVersion, WriteContext};
