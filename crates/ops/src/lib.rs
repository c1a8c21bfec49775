//! Maitre's operations. Each is declared once, and every door reaches it through [`Maitre::call`],
//! which decides who may, does it once, and records it.

mod caller;
mod cards;
mod catalogue;
mod clock;
mod concierge;
mod connecting;
mod error;
pub mod limits;
mod metering;
mod moving;
mod notices;
mod operations;
mod relay;
mod restoring;
mod runtime;
mod secret;
mod staffing;
mod staging;
mod views;

pub use caller::{Caller, Door};
pub use cards::{PayAct, PayPage, PaymentState, PaymentView};
pub use catalogue::{
    Access, Action, Effect, Params, Spec, action, actions, is_blank, read_input, read_object,
};
pub use clock::{Clock, Entropy, SetClock, SystemClock, SystemEntropy};
pub use concierge::{Answer, Order, OwnBook, Provider, Receipt, Slot, Unanswered};
pub use connecting::{
    Authorization, ConnectedAgent, Grant, HOST_SCOPES, Invitee, Registration, SCOPES, SESSION_LIFE,
    SignInAct, SignInPage,
};
pub use error::{Code, Error, Result};
pub use metering::{Billing, Metering};
pub use moving::{Export, ImportOptions, Imported, Progress, Purged, Retention};
pub use relay::OWN;
pub use restoring::{GuestRecord, MessageRecord, ReservationRecord};
pub use runtime::{Actor, Admission, Call, Checked, Maitre, Quota, Reply, Settings, Status, Token};
pub use secret::Secret;
pub use staging::{Interceptor, Inventory, hash_secret};
